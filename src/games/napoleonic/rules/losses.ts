import {
  because,
  enemyOf,
  ownerOf,
  specialScore,
  trackOf,
  type Piece,
  type RuleId,
  type SideId,
} from '../../../engine';
import { LOST } from '../../../mechanics';
import { ELIMINATED, POINTS, type NapoleonicPosition, type NapoleonicTurn } from './game';
import { loseGeneral } from './generals';
import { attachedTo, is, mark, placed, unitsAround } from './pieces';

type Score = Pick<NapoleonicPosition, 'board' | 'survey' | 'rules'>;

export function objectivesOwned({ board, survey }: Score, side: SideId): number {
  return survey.objectives.filter((hex) => ownerOf(board, hex) === side).length;
}

/** N13.5: generals score nothing. */
export function pointsOf(at: Score, side: SideId): number {
  const { objective, unit } = at.rules.points;
  return (
    objective * objectivesOwned(at, side) + unit * trackOf(at.board, ELIMINATED, side) + specialScore(at.board, side)
  );
}

export function keepScore(turn: NapoleonicTurn, side: SideId): void {
  const value = pointsOf(turn, side);
  if (value !== trackOf(turn.board, POINTS, side)) turn.emit({ kind: 'track', track: POINTS, side, value });
}

/** N2.1. A unit at 0 has yet to rout. */
export function loseStrength(turn: NapoleonicTurn, unit: Piece, loss: number, rule: RuleId): void {
  const count = Math.min(loss, unit.strength);
  const left = unit.strength - count;
  turn.explain?.(because(rule, count > 0 ? 'loss' : 'loss.none', { ...placed(unit), count, left }));
  if (count > 0) turn.emit({ kind: 'strength', piece: unit.id, strength: left, was: unit.strength });
}

export function shake(turn: NapoleonicTurn, unit: Piece, rule: RuleId, key = 'shaken'): void {
  turn.explain?.(because(rule, is(unit, 'shaken') ? 'shaken.still' : key, placed(unit)));
  mark(turn, unit, 'shaken');
}

export function eliminate(turn: NapoleonicTurn, unit: Piece): void {
  const side = enemyOf(unit.side);
  if (unit.strength > 0) turn.emit({ kind: 'strength', piece: unit.id, strength: 0, was: unit.strength });
  turn.emit({ kind: 'leave', piece: unit.id, zone: LOST });
  turn.emit({ kind: 'track', track: ELIMINATED, side, value: trackOf(turn.board, ELIMINATED, side) + 1 });
  keepScore(turn, side);
}

/** N8.6, N9.6: it is gone at once, with its generals, and the friends beside it will have to test. */
export function rout(turn: NapoleonicTurn, unit: Piece, rule: RuleId, key = 'routed'): void {
  const { alarmed } = turn.vars;
  turn.explain?.(because(rule, key, placed(unit)));
  for (const general of attachedTo(turn, unit)) loseGeneral(turn, general, 'N9.6', 'general.sweptAway');
  for (const { id } of unitsAround(turn, unit.hex, unit.side)) if (!alarmed.includes(id)) alarmed.push(id);
  eliminate(turn, unit);
}

/** N8.6 */
export function routSpent(turn: NapoleonicTurn, units: readonly Piece[]): void {
  for (const unit of units.toSorted((a, b) => a.id - b.id)) {
    if (unit.strength === 0) rout(turn, unit, 'N8.6', 'routed.spent');
  }
}
