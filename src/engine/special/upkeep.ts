import { NOWHERE, type HexId } from '../../hex/grid';
import type { Position, Turn } from '../rules/ruleset';
import { endBattle, sideAhead } from '../rules/victory';
import { sideNamed } from '../scenario/scenario';
import { NOBODY, SIDES, type Piece, type SideId } from '../state/board';
import { same } from '../state/json';
import { because, who, type Reason } from '../text/text';
import { ownFields } from './changes';
import { holds, scoreOf } from './conditions';
import { hexesOf } from './hexes';
import { RULES } from './rule-ids';
import { EXITED, inForce, isNamed, prizeKey, type Clause, type Special } from './state';
import type { Changes, Effect } from './vocabulary';

// What lasting effects do between one action and the next. Doing any of it twice changes nothing.

export function note(turn: Turn, state: Partial<Special>): void {
  turn.emit({ kind: 'special', state });
}

/** X3.1 */
export function addScore(turn: Turn, side: SideId, points: number): void {
  if (points === 0) return;
  const [{ score }, value] = [turn.board.special!, scoreOf(turn, side) + points];
  note(turn, { score: score.with(side, score[side]! + points) });
  turn.emit({ kind: 'track', track: turn.ruleset.special!.score, side, value });
}

/** X3.4 */
export function endOnScore(turn: Turn, why: Reason): void {
  const [first = 0, second = 0] = SIDES.map((side) => scoreOf(turn, side));
  const scores = because(RULES.end, 'special.scores', { a: { side: 0 }, b: { side: 1 }, first, second });
  endBattle(turn, sideAhead([first, second]), [why, scores]);
}

/** X2.3 */
function leave(turn: Turn, { exit, side, for: name, points: count = 0 }: Effect): void {
  for (const hex of hexesOf(turn.map.grid, exit)) {
    for (const piece of turn.piecesAt(hex)) {
      const role = turn.ruleset.special!.roleOf(turn, piece);
      if (!(name === undefined ? role === 'unit' : role) || !isNamed(turn.scenario, piece, name, side)) continue;
      if (turn.ruleset.special!.mayExit?.(turn, piece) === false) continue;
      const values = { unit: who(piece), hex: { hex }, side: { side: piece.side }, count };
      turn.explain?.(because(RULES.exit, count === 0 ? 'special.left' : 'special.leftFor', values));
      turn.emit({ kind: 'leave', piece: piece.id, zone: EXITED });
      turn.ruleset.special!.depart?.(turn, piece);
      addScore(turn, piece.side, count);
    }
  }
}

/** The sets of hexes that an objective scores for. */
export function prizesOf(hexes: readonly HexId[], { need = 'each' }: Effect): (readonly HexId[])[] {
  return need === 'each' ? hexes.map((hex) => [hex]) : [hexes];
}

function holderOf(at: Position, hexes: readonly HexId[], { need, side }: Effect): SideId {
  const counts = SIDES.map((one) => hexes.filter((hex) => holds(at, one, hex)).length);
  const ahead = sideAhead(counts);
  const enough = need === 'most' || counts[ahead] === hexes.length;
  return enough && (side === undefined || sideNamed(at.scenario, side) === ahead) ? ahead : NOBODY;
}

/** X3.2. One that is no longer `inForce` gives up what was only held. */
export function scoreObjective(turn: Turn, effect: Effect, clause: Clause, stands = true): void {
  const { points: count = 1, keep } = effect;
  for (const [part, hexes] of prizesOf(hexesOf(turn.map.grid, effect.objective), effect).entries()) {
    const key = prizeKey(clause, part);
    const { holders } = turn.board.special!;
    const was = holders[key] ?? NOBODY;
    const now = stands ? holderOf(turn, hexes, effect) : NOBODY;
    if (now === was || (keep && was !== NOBODY)) continue;
    note(turn, { holders: { ...holders, [key]: now } });
    const tell = (message: string, side: SideId): void =>
      turn.explain?.(
        because(RULES.objective, message, { side: { side }, hexes: hexes.map((hex) => ({ hex })), count }),
      );
    if (was !== NOBODY) {
      tell('special.givenUp', was);
      addScore(turn, was, -count);
    }
    if (now !== NOBODY) {
      tell('special.taken', now);
      addScore(turn, now, count);
    }
  }
}

/** X4.1, X4.2: who an effect on units bears on, as things stand. */
export function bearsOn(at: Pick<Position, 'scenario' | 'board' | 'map'>, effect: Effect): (piece: Piece) => boolean {
  const { scenario, board, map } = at;
  const { for: name, side, near, within = 1 } = effect;
  const leaders = near && board.pieces.filter((it) => it.hex !== NOWHERE && isNamed(scenario, it, near, side));
  const places = effect.at && hexesOf(map.grid, effect.at);
  return (piece) =>
    piece.hex !== NOWHERE &&
    isNamed(scenario, piece, name, side) &&
    (!places || places.includes(piece.hex)) &&
    (!leaders ||
      leaders.some(
        (leader) =>
          leader !== piece &&
          (side !== undefined || name !== undefined || leader.side === piece.side) &&
          map.grid.distance(leader.hex, piece.hex) <= within,
      ));
}

export function fitAllUnits(turn: Turn, clauses = inForce(turn)): void {
  const { schema, rowOf } = turn.ruleset.special!.unit;
  const effects = clauses
    .filter(([{ unit }]) => unit)
    .map(([effect]) => ({ change: effect.unit!, fits: bearsOn(turn, effect) }));
  for (const piece of turn.board.pieces) {
    if (piece.hex === NOWHERE) continue;
    let changes: Changes[] | undefined;
    for (const { change, fits } of effects) if (fits(piece)) (changes ??= []).push(change);
    const row = changes && rowOf(turn, piece);
    const own = row && ownFields(schema, row, changes!);
    if (!same(own, piece.own)) turn.emit({ kind: 'own', piece: piece.id, ...(own && { own }) });
  }
}

export function keepUp(turn: Turn): void {
  const effects = inForce(turn);
  for (const [effect] of effects) if (effect.exit) leave(turn, effect);
  for (const [effect, clause] of effects) if (effect.objective) scoreObjective(turn, effect, clause);
  fitAllUnits(turn, effects);
}

/** X2.4: a side whose last units have left by an exit has fought its battle. */
export function endIfGone(turn: Turn): void {
  const { pieces, special } = turn.board;
  const hooks = turn.ruleset.special!;
  const gone = SIDES.find(
    (side) =>
      pieces.some((piece) => piece.side === side && piece.zone === EXITED) &&
      !special!.due.some((group) => group.side === side) &&
      !pieces.some((piece) => piece.side === side && piece.hex !== NOWHERE && hooks.roleOf(turn, piece) === 'unit'),
  );
  if (gone !== undefined && !hooks.rebuilds)
    endOnScore(turn, because(RULES.gone, 'special.gone', { side: { side: gone } }));
}
