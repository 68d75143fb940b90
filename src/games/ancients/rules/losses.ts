import {
  because,
  endBattle,
  enemyOf,
  isSpared,
  NOBODY,
  SIDES,
  trackOf,
  who,
  type Piece,
  type RuleId,
  type SideId,
} from '../../../engine';
import { fall, fallUntilReplaced, LOST } from '../../../mechanics';
import { BANNERS, WITHDRAWN, type AncientsTurn } from './game';
import { armyHas, isUnit, leaderAt, placed } from './pieces';

/** A3.4 */
export function awardBanner(turn: AncientsTurn, side: SideId): void {
  const count = trackOf(turn.board, BANNERS, side) + 1;
  turn.emit({ kind: 'track', track: BANNERS, side, value: count });
  turn.explain?.(because('A3.4', 'banner', { side: { side }, count, goal: turn.scenario.sides[side]!.banners }));
}

/** A3.4: a win is immediate. Call this once losses that fall together have all been taken. */
export function checkVictory(turn: AncientsTurn): void {
  const bannered = (side: SideId): boolean => trackOf(turn.board, BANNERS, side) >= turn.scenario.sides[side]!.banners;
  const beaten = (side: SideId): boolean => !armyHas(turn, side, isUnit) && !isSpared(turn.board, side);
  const winners = SIDES.filter((side) => bannered(side) || beaten(enemyOf(side)));
  const [winner] = winners;
  if (winner === undefined) return;
  if (winners.length > 1) return endBattle(turn, NOBODY, [because('A10.6', 'victory.both')]);
  const reason = bannered(winner)
    ? because('A3.4', 'victory.banners', { side: { side: winner } })
    : because('A3.4', 'victory.noUnits', { side: { side: enemyOf(winner) } });
  endBattle(turn, winner, [reason]);
}

/** A16.1: only what falls in a combat shakes its friends. */
function noteFall(turn: AncientsTurn, { side, hex }: Piece): void {
  if (turn.options.morale && turn.vars.fresh) turn.vars.fallen.push({ side, hex });
}

/** Removes blocks, the surplus being lost (A7.2). Any loss puts an attached leader at risk (A11.1, A11.2). */
export function loseBlocks(turn: AncientsTurn, unit: Piece, blocks: number, rule: RuleId): void {
  if (blocks <= 0) return;
  const leader = leaderAt(turn, unit.hex);
  const count = Math.min(blocks, unit.strength);
  const left = unit.strength - count;
  turn.explain?.(because(rule, left > 0 ? 'loss' : 'loss.destroyed', { ...placed(unit), count, left }));
  turn.emit({ kind: 'strength', piece: unit.id, strength: left, was: unit.strength });
  if (left === 0) {
    noteFall(turn, unit);
    turn.emit({ kind: 'leave', piece: unit.id, zone: LOST });
    awardBanner(turn, enemyOf(unit.side));
  }
  if (leader) turn.next({ kind: 'leaderCheck', leader: leader.id, unitDestroyed: left === 0 });
}

export function killLeader(turn: AncientsTurn, leader: Piece, rule: RuleId): void {
  turn.explain?.(because(rule, 'leader.killed', placed(leader)));
  noteFall(turn, leader);
  if (turn.options.replaceLeaders) fallUntilReplaced(turn, leader);
  else fall(turn, leader);
  awardBanner(turn, enemyOf(leader.side));
}

/** A8.4, A11.5: out of the battle, and no banner for it. */
export function withdraw(turn: AncientsTurn, piece: Piece, rule: RuleId): void {
  turn.explain?.(because(rule, 'withdrawn', { unit: who(piece) }, { hexes: [piece.hex] }));
  turn.emit({ kind: 'leave', piece: piece.id, zone: WITHDRAWN });
  checkVictory(turn);
}
