import { enemyOf, type SideId } from '../engine/state/board';
import { NO_CHANCE } from '../engine/chance/chance';
import { copyState, Play } from '../engine/rules/runner';
import type { Setting, State } from '../engine/rules/ruleset';
import { settingFor } from '../engine/special/setting-now';
import { valueOf } from './value';

/** In units destroyed. */
const CLEAR_LEAD = 0.5;

/** The computer takes a draw unless its view shows it clearly ahead. */
export function acceptsDraw(setting: Setting, view: State, side: SideId): boolean {
  const at = new Play(settingFor(side, setting), copyState(view), NO_CHANCE);
  return (valueOf(at, side) - valueOf(at, enemyOf(side))) / 2 < CLEAR_LEAD;
}
