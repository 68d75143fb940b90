import { NO_CHANCE } from '../engine/chance/chance';
import type { Position, Setting } from '../engine/rules/ruleset';
import { copyState, Play } from '../engine/rules/runner';
import { EXITED } from '../engine/special/state';
import type { PieceId, SideId } from '../engine/state/board';
import { rowsWorth } from '../engine/rules/net';
import { plainEvaluator } from './plain-evaluator';

/** What winning adds to a position's value, and losing takes from it. */
const VICTORY = 2;

/** How well a side stands: what its game counts, and what self-play has shown to follow from such a position. */
export function valueOf(at: Position, side: SideId, foreseen?: number, inDetail = false): number {
  const evaluator = at.ruleset.value ?? plainEvaluator;
  const counted = foreseen ?? evaluator.of(at, side);
  if (!evaluator.describe || at.board.outcome) return counted;
  const description = evaluator.describe(at, side);
  const { rows, due = 0, urge = 0 } = description;
  const { net, detailedNet } = evaluator.weights ?? {};
  const detailed = inDetail && detailedNet && description.detailedRows?.();
  const worth = rowsWorth(net, rows);
  // A search finds whatever one net overrates, and two seldom overrate the same thing.
  return counted + due + urge + (detailed ? (worth + rowsWorth(detailedNet, detailed)) / 2 : worth);
}

/** A side's value once the battle is won or lost. */
export function withVictory(value: number, wins: boolean): number {
  return wins ? Math.max(0, value) + VICTORY : Math.min(0, value) - VICTORY;
}

/** The same, if a piece had left by an exit. */
export function valueWithout(setting: Setting, at: Play, piece: PieceId, side: SideId, inDetail = false): number {
  const without = new Play(setting, copyState(at.state), NO_CHANCE);
  [without.aims, without.tuning] = [at.aims, at.tuning];
  without.emit({ kind: 'leave', piece, zone: EXITED });
  return valueOf(without, side, undefined, inDetail);
}
