import {
  because,
  text,
  type HexId,
  type Manner,
  type PieceId,
  type Refusal,
  type RuleId,
  type Target,
} from '../../../../engine';
import { amend, attackerFirst, battleOf, type Fate } from '../battle';
import { roomAt, takesIn } from '../field';
import type { ActionCalled, Ask, StarfallPosition, StarfallTurn, StepCalled } from '../game';
import { hexPicked, refuseHex } from '../picks';
import { discardFrom } from '../sides';
import { cloakOf } from '../sums';
import { bestFirst, pickAmong, typeOf } from '../units';
import { combatCardAt, LOST, reinforcementAt, startCardOf } from '../zones';

function befall(turn: StarfallTurn, units: readonly PieceId[], fate: Fate): void {
  amend(turn, ({ fates }) => {
    for (const unit of units) fates[unit] = fate;
  });
}

export function destroy(turn: StarfallTurn, unit: PieceId, fate: Fate): void {
  befall(turn, [unit], fate);
  turn.emit({ kind: 'strength', piece: unit, strength: 0, was: 1 });
  turn.emit({ kind: 'leave', piece: unit, zone: LOST });
}

export function fallBack(
  turn: StarfallTurn,
  units: readonly PieceId[],
  to: HexId,
  fate: 'withdrew' | 'retreated',
): void {
  const manner: Manner = fate === 'withdrew' ? 'evade' : 'retreat';
  befall(turn, units, fate);
  turn.emit({ kind: 'move', pieces: units, path: [to], manner });
}

/** S6.6, S6.8, S6.9 */
export const casualty: Ask<'casualty', 'pick'> = {
  side: (_, { side }) => side,
  choices: (at, step) =>
    pickAmong(at, step.among, (unit) =>
      cloakOf(at, battleOf(at), step, unit) === 'cloaked' ? 1 : -typeOf(at, unit).cost,
    ),
  answer(turn, seat, { piece }) {
    const cloak = cloakOf(turn, battleOf(turn), seat, piece);
    const rule = ({ none: 'S6.6', cloaked: 'S6.8', detected: 'S6.9' } as const)[cloak];
    turn.explain?.(because(rule, `defeated.${cloak}`, { unit: { piece } }));
    befall(turn, [piece], cloak === 'cloaked' ? 'vanishing' : 'defeated');
  },
  prompt: (_, { skirmish }) => ({ ...because('S6.6', 'ask.casualty', { number: skirmish + 1 }), routine: 'losses' }),
  offer: (_, __, { piece }) => ({ label: text('do.lose', { unit: { piece } }), picks: [{ piece }], tone: 'attack' }),
  refuse: () => because('S6.6', 'no.casualty'),
  assumes: text('assume.losses'),
};

/** S6.7: discards the cards of the skirmishes fought. S10.1: those whose splash is still to fall may have to wait. */
export function discardPlayed(turn: StarfallTurn, splashWaits: boolean): void {
  const battle = battleOf(turn);
  for (const [skirmish, { stage }] of battle.skirmishes.entries()) {
    for (const side of stage === 'fought' ? attackerFirst(battle) : []) {
      const hits = splashWaits ? battle.hits.filter((hit) => hit.side === side && hit.skirmish === skirmish) : [];
      const waiting = hits.map(({ card }) => card);
      discardFrom(turn, side, combatCardAt({ side, skirmish }), waiting);
      discardFrom(turn, side, reinforcementAt({ side, skirmish }), waiting);
    }
  }
}

/** S6.7, S6.8. The battle lists the attackers first, so they are the first to withdraw. */
export function losses(turn: StarfallTurn, { last }: StepCalled<'losses'>): void {
  const battle = battleOf(turn);
  for (const unit of battle.units) {
    if (battle.fates[unit] === 'vanishing') {
      turn.next({ kind: 'withdraw', unit }, { kind: 'stranded', units: [unit], rule: 'S6.8' });
    } else if (battle.fates[unit] === 'defeated') {
      turn.explain?.(because('S6.7', 'destroyed', { unit: { piece: unit } }));
      destroy(turn, unit, 'destroyed');
    }
  }
  discardPlayed(turn, turn.options.immediateLosses);
  if (last) for (const side of attackerFirst(battle)) discardFrom(turn, side, startCardOf(side));
}

/** The hexes beside the battle that can take at least one of some units: those that save most first, then homewards. */
export function refuges(at: StarfallPosition, units: readonly PieceId[]): ActionCalled<'fallBack'>[] {
  const { side } = at.piece(units[0]!);
  const { grid } = at.map;
  const saved = (hex: HexId): number => savedBy(at, units, hex);
  const open = grid.around(battleOf(at).hex).filter((hex) => saved(hex) > 0);
  const ranked = bestFirst(open, (hex) => saved(hex) * 1000 - grid.distance(hex, at.survey.homes[side]!));
  return ranked.map((to) => ({ kind: 'fallBack', to }));
}

export function ableToEnter(at: StarfallPosition, units: readonly PieceId[], hex: HexId): PieceId[] {
  return units.filter((unit) => takesIn(at, hex, at.piece(unit).side, typeOf(at, unit)));
}

export function savedBy(at: StarfallPosition, units: readonly PieceId[], hex: HexId): number {
  return Math.min(ableToEnter(at, units, hex).length, roomAt(at, hex, at.piece(units[0]!).side));
}

export function refuseRefuge(
  at: StarfallPosition,
  rule: RuleId,
  units: readonly PieceId[],
  picks: readonly Target[],
): Refusal {
  const hex = hexPicked(at, picks);
  const near = battleOf(at).hex;
  if (hex === undefined || hex === near) return because(rule, 'no.refuge', { near: { hex: near } });
  return refuseHex(
    at,
    rule,
    { side: at.piece(units[0]!).side, near, types: units.map((unit) => typeOf(at, unit)) },
    hex,
  );
}

/** S6.8 */
export const withdraw: Ask<'withdraw', 'fallBack'> = {
  side: (at, { unit }) => at.piece(unit).side,
  choices: (at, { unit }) => refuges(at, [unit]),
  answer(turn, { unit }, { to }) {
    turn.explain?.(because('S6.8', 'withdrew', { unit: { piece: unit }, to: { hex: to } }));
    fallBack(turn, [unit], to, 'withdrew');
  },
  prompt: (_, { unit }) => ({ ...because('S6.8', 'ask.withdraw', { unit: { piece: unit } }), routine: 'retreat' }),
  offer: (at, { unit }, { to }) => ({
    label: text('do.withdraw', { unit: { piece: unit }, to: { hex: to } }),
    picks: [{ hex: to }],
    path: [battleOf(at).hex, to],
    tone: 'retreat',
  }),
  refuse: (at, { unit }, picks) => refuseRefuge(at, 'S6.8', [unit], picks),
};

/** S6.8, S8.4: whoever had to leave, and is still there, is destroyed. */
export function stranded(turn: StarfallTurn, { units, rule }: StepCalled<'stranded'>): void {
  const { hex } = battleOf(turn);
  for (const unit of units.filter((id) => turn.piece(id).hex === hex)) {
    turn.explain?.(because(rule, 'stranded', { unit: { piece: unit } }));
    destroy(turn, unit, 'stranded');
  }
}
