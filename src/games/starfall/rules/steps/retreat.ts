import { because, enemyOf, text, type HexId, type PieceId, type SideId } from '../../../../engine';
import { amend, battleOf } from '../battle';
import { groundAt, roomAt, unitsAt } from '../field';
import type { Ask, StarfallPosition, StarfallTurn } from '../game';
import { idsOf, is, named, pickAmong, typeOf } from '../units';
import { ableToEnter, discardPlayed, fallBack, refuges, refuseRefuge, savedBy } from './losses';

function survivors(at: StarfallPosition, side: SideId): PieceId[] {
  return idsOf(unitsAt(at, battleOf(at).hex, side));
}

function driveOut(turn: StarfallTurn, side: SideId, units: readonly PieceId[]): void {
  turn.next({ kind: 'retreat', side, units }, { kind: 'stranded', units, rule: 'S8.4' });
}

/** S8.1, S8.2, S8.3 */
export function aftermath(turn: StarfallTurn): void {
  if (turn.options.immediateLosses) discardPlayed(turn, false);
  const { attacker } = battleOf(turn);
  const defender = enemyOf(attacker);
  const [attackers, defenders] = [survivors(turn, attacker), survivors(turn, defender)];
  if (attackers.length === 0) return;
  if (defenders.some((unit) => !is(turn, unit, 'assist'))) {
    turn.explain?.(because('S8.1', 'repulsed', { side: { side: attacker }, units: named(defenders) }));
    return driveOut(turn, attacker, attackers);
  }
  if (defenders.length > 0) {
    turn.explain?.(because('S8.2', 'assistsOnly', { side: { side: defender } }));
    driveOut(turn, defender, defenders);
  }
  turn.next({ kind: 'excess', leaving: [] });
}

function overLimit(at: StarfallPosition, leaving: readonly PieceId[]): number {
  const { hex, attacker } = battleOf(at);
  return -roomAt(at, hex, attacker) - leaving.length;
}

/** S8.3 */
export const excess: Ask<'excess', 'pick'> = {
  side: (at) => battleOf(at).attacker,
  choices(at, { leaving }) {
    if (overLimit(at, leaving) <= 0) return [];
    const staying = survivors(at, battleOf(at).attacker).filter((unit) => !leaving.includes(unit));
    return pickAmong(at, staying);
  },
  answer(turn, step, { piece }) {
    const leaving = [...step.leaving, piece];
    const { hex, attacker } = battleOf(turn);
    turn.explain?.(because('S8.3', 'excess', { unit: { piece }, hex: { hex }, count: groundAt(turn, hex).limit }));
    if (overLimit(turn, leaving) > 0) turn.next({ kind: 'excess', leaving });
    else driveOut(turn, attacker, leaving);
  },
  prompt: (at, { leaving }) => ({
    ...because(
      'S8.3',
      'ask.excess',
      { hex: { hex: battleOf(at).hex }, count: overLimit(at, leaving) },
      { pieces: leaving },
    ),
    routine: 'retreat',
  }),
  offer: (_, __, { piece }) => ({
    label: text('do.sendBack', { unit: { piece } }),
    picks: [{ piece }],
    tone: 'retreat',
  }),
  refuse: () => because('S8.3', 'no.excess'),
  assumes: text('assume.retreat'),
};

function retreatTo(turn: StarfallTurn, units: readonly PieceId[], to: HexId): void {
  turn.explain?.(because('S8.4', 'retreated', { units: named(units), to: { hex: to } }));
  fallBack(turn, units, to, 'retreated');
}

/** S8.4 */
export const retreat: Ask<'retreat', 'fallBack'> = {
  side: (_, { side }) => side,
  choices: (at, { units }) => refuges(at, units),
  answer(turn, { side, units }, { to }) {
    const able = ableToEnter(turn, units, to);
    if (able.length <= roomAt(turn, to, side)) retreatTo(turn, able, to);
    else turn.next({ kind: 'squeeze', side, units: able, to });
  },
  prompt: (_, { units }) => ({ ...because('S8.4', 'ask.retreat', { units: named(units) }), routine: 'retreat' }),
  offer(at, { units }, { to }) {
    const count = units.length - savedBy(at, units, to);
    return {
      label: text(count > 0 ? 'do.retreatLosing' : 'do.retreat', { to: { hex: to }, count }),
      picks: [{ hex: to }],
      path: [battleOf(at).hex, to],
      tone: 'retreat',
      ...(count > 0 && { caution: text('caution.retreat', { to: { hex: to }, count }) }),
    };
  },
  refuse: (at, { units }, picks) => refuseRefuge(at, 'S8.4', units, picks),
  assumes: text('assume.retreat'),
};

/** S8.4: where not all fit, their owner picks those that do. */
export const squeeze: Ask<'squeeze', 'pick'> = {
  side: (_, { side }) => side,
  choices: (at, { units, to }) => pickAmong(at, ableToEnter(at, units, to), (unit) => typeOf(at, unit).cost),
  answer(turn, step, { piece }) {
    retreatTo(turn, [piece], step.to);
    turn.next({ ...step, units: step.units.filter((unit) => unit !== piece) });
  },
  prompt: (at, { side, to }) => ({
    ...because('S8.4', 'ask.squeeze', { to: { hex: to }, count: roomAt(at, to, side) }),
    routine: 'retreat',
  }),
  offer: (_, __, { piece }) => ({ label: text('do.save', { unit: { piece } }), picks: [{ piece }], tone: 'retreat' }),
  refuse: () => because('S8.4', 'no.squeeze'),
  assumes: text('assume.retreat'),
};

export function closeBattle(turn: StarfallTurn): void {
  const { hex, attacker } = battleOf(turn);
  const side = turn.piecesAt(hex)[0]?.side;
  if (side === undefined) turn.explain?.(because('S1.2', 'battle.empty', { hex: { hex } }));
  else
    turn.explain?.(
      because('S1.2', side === attacker ? 'battle.taken' : 'battle.held', { side: { side }, hex: { hex } }),
    );
  amend(turn, (battle) => (battle.over = true));
  turn.emit({ kind: 'combatEnd' });
}
