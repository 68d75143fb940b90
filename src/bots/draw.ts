import { enemyOf, type SideId } from '../engine/board';
import { NO_CHANCE } from '../engine/chance';
import { copyState, Play } from '../engine/play';
import type { Setting, State } from '../engine/ruleset';
import { plainValue } from './plain-value';

/** In units destroyed. */
const CLEAR_LEAD = 0.5;

/** The computer takes a draw unless its view shows it clearly ahead. */
export function acceptsDraw(setting: Setting, view: State, side: SideId): boolean {
  const evaluator = setting.ruleset.value ?? plainValue;
  const at = new Play(setting, copyState(view), NO_CHANCE);
  return (evaluator.of(at, side) - evaluator.of(at, enemyOf(side))) / 2 < CLEAR_LEAD;
}
