import { because, NOWHERE, text, who, type HexId, type Offer, type Piece, type Question } from 'hexfield/game';
import { occupy, travel } from '../effects';
import { sightFrom, reveal, settleFog } from '../fog';
import type { Action, At, Counters, MoveStep, Now } from '../game';
import { pathOf, waysOf, wayTaken, type Way } from '../movement';
import { figure } from '../reckoning';
import { refuseMove } from '../refusals';
import { adjoinsEnemy, armyOf, is, isInPhase, labelOf, mark, pickedOf } from '../units';
import { asked, END } from './asking';

/** C4.1 */
function isReady(at: At, unit: Piece, step: MoveStep): boolean {
  return unit.hex !== NOWHERE && isInPhase(at, unit, step) && !is(unit, 'done');
}

/** What is picked and where it could go, kept until the board changes: every offer asks. */
class Reach {
  private known: { picked: Piece[]; ways: Map<HexId, Way> } | undefined = undefined;

  constructor(private readonly at: At) {}

  of({ rail }: MoveStep): NonNullable<Reach['known']> {
    if (this.known) return this.known;
    const picked = pickedOf(this.at);
    const ways = picked.length > 0 ? waysOf(this.at, picked, rail) : [];
    return (this.known = { picked, ways: new Map(ways.map((way) => [way.hex, way])) });
  }

  forget(): void {
    this.known = undefined;
  }
}

const newReach = (at: At): Reach => new Reach(at);

export function reachIn(at: At, step: MoveStep): ReturnType<Reach['of']> {
  return at.memo(newReach).of(step);
}

function march(turn: Now, step: MoveStep, units: readonly Piece[], planned: Way): void {
  const way = turn.rules.fog ? wayTaken(turn, units, step.rail ?? false, planned) : planned;
  const [path, from] = [pathOf(way), { hex: units[0]!.hex }];
  reveal(turn, units[0]!);
  for (const hidden of turn.explain && path.length > 0 ? [false, true] : []) {
    const some = units.filter((unit) => Boolean(unit.hidden) === hidden);
    const values = { units: some.map(who), from, to: { hex: way.hex } };
    const rule = step.rail ? 'C4.4' : some.length > 1 ? 'C4.3' : 'C4.1';
    if (some.length > 0) turn.explain?.(because(rule, step.rail ? 'log.railed' : 'log.moved', values));
  }
  if (path.length > 0) travel(turn, units, path, 'march');
  for (const hex of path) occupy(turn, step.side, hex);
  if (way.hex === planned.hex) return;
  turn.explain?.(because('C1.6', 'log.halted', { hex: { hex: way.hex } }));
  for (const hex of pathOf(planned).slice(path.length)) sightFrom(turn, units[0]!, hex);
}

function offerMove(at: At, step: MoveStep, to: HexId): Offer {
  const { picked, ways } = reachIn(at, step);
  const way = ways.get(to)!;
  return {
    label: text('do.move', { hex: { hex: to } }),
    picks: [{ hex: to }],
    tone: adjoinsEnemy(at, to, step.side) ? 'threat' : 'move',
    path: [picked[0]!.hex, ...pathOf(way)],
    // It would lie over a friend's factors.
    ...(at.piecesAt(to).length === 0 && {
      tags: [{ kind: 'cost', hex: to, text: text('verbatim', { text: figure(way.cost) }) }],
    }),
  };
}

/** C2.4, C4.1, C4.3: a unit is picked, others of its stack may join it, and then they move. */
export const move: Question<Counters, MoveStep> = {
  side: (_, { side }) => side,
  choices(at, step) {
    const { picked, ways } = reachIn(at, step);
    const listed: (Action | number)[] = [END];
    if (picked.length > 0) listed.push({ kind: 'stay' });
    for (const to of ways.keys()) listed.push({ kind: 'move', to });
    for (const unit of at.board.pieces) if (isReady(at, unit, step)) listed.push(unit.id);
    return listed;
  },
  actors: {
    choices(at, step, piece) {
      const [unit, { picked }] = [at.piece(piece), reachIn(at, step)];
      if (is(unit, 'picked')) return [{ kind: 'drop', piece }];
      if (waysOf(at, [unit], step.rail, 1).length === 0) return [];
      return [{ kind: unit.hex === picked[0]?.hex ? 'join' : 'pick', piece }];
    },
    of: (action) => ('piece' in action ? action.piece : undefined),
  },
  // The last move of a phase can still be undone.
  insists: (at, { side }) => at.rules.fog || armyOf(at, side).some((unit) => is(unit, 'done')),
  answer(turn, step, action) {
    if (action.kind === 'end') return;
    turn.next(step);
    if (action.kind === 'join' || action.kind === 'drop')
      return mark(turn, turn.piece(action.piece), 'picked', action.kind === 'join');
    const picked = pickedOf(turn);
    const way = action.kind === 'move' && reachIn(turn, step).ways.get(action.to);
    for (const unit of picked) mark(turn, unit, 'picked', false);
    if (action.kind === 'pick') return mark(turn, turn.piece(action.piece), 'picked');
    if (way) march(turn, step, picked, way);
    for (const unit of picked) mark(turn, unit, 'done');
    settleFog(turn);
  },
  prompt(at, step) {
    const { picked, ways } = reachIn(at, step);
    if (picked.length === 0) return asked(at, step.rail ? because('C4.4', 'ask.rail') : because('C4.1', 'ask.move'));
    const mates =
      !at.rules.fog && at.piecesAt(picked[0]!.hex).some((unit) => !is(unit, 'picked') && isReady(at, unit, step));
    const key = !at.rules.fog && ways.size === 0 ? 'ask.stuck' : mates ? 'ask.moveStack' : 'ask.moveTo';
    return { ...asked(at, because('C4.1', key)), kind: 'moveTo' };
  },
  offer(at, step, action) {
    if (action.kind === 'move') return offerMove(at, step, action.to);
    if (action.kind === 'stay') return { label: text('do.stay'), picks: [] };
    if (!('piece' in action)) {
      const idle = !armyOf(at, step.side).some((unit) => is(unit, 'done')) && !step.rail;
      return { label: text('do.endMove'), picks: [], main: true, ...(idle && { caution: text('caution.move') }) };
    }
    const unit = at.piece(action.piece);
    const label = text(`do.${action.kind}`, { unit: labelOf(at, unit) });
    // A click on a friend within reach could mean either, so it asks which.
    if (reachIn(at, step).ways.has(unit.hex) && at.piecesAt(unit.hex).length === 1)
      return { label, picks: [{ hex: unit.hex }], tone: 'move' };
    return { label, picks: [{ piece: unit.id }], tone: action.kind === 'drop' ? 'selected' : 'select' };
  },
  refuse: refuseMove,
};
