import { NO_CHANCE, NOBODY, Play, settingFor, type Setting, type SideId, type State } from '../../engine';
import { copyState } from '../../engine/rules/runner';
import { stateFor } from '../../engine/view/view';
import { featuresOf, oddsGained } from './features';

/** For a game that has not been trained: a lead in value counts, and counts for more as the battle goes on. */
const UNTRAINED = [0.2, 0.3];

function logOdds(weights: readonly number[], features: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at]! * (features[at] ?? 0);
  return sum;
}

export function logistic(weights: readonly number[], features: readonly number[]): number {
  return 1 / (1 + Math.exp(-logOdds(weights, features)));
}

/** A side's chance in a position that it imagines. */
export function chanceIn(setting: Setting, at: Play, side: SideId): number {
  const { outcome } = at.board;
  if (outcome) return outcome.winner === NOBODY ? 0.5 : Number(outcome.winner === side);
  return logistic(setting.ruleset.value?.weights?.chance ?? UNTRAINED, featuresOf(setting, at, side));
}

/** The chance that a side gives up in a position, if it lets so much value slip. */
export function chanceLost(setting: Setting, at: Play, side: SideId, value: number): number {
  const chance = chanceIn(setting, at, side);
  return chance - chance / (chance + (1 - chance) * Math.exp(oddsGained(setting, at, value)));
}

/** A position with no more in it than a side may see. */
export function seenBy(side: SideId, whole: Setting, state: State): [Setting, Play] {
  const setting = settingFor(side, whole);
  return [setting, new Play(setting, copyState(stateFor(side, state)), NO_CHANCE)];
}

/** A side's chance to win, from 0 to 1 with a draw as half, judged from what it may see. */
export function winChance(setting: Setting, state: State, side: SideId): number {
  if (side !== 0 && side !== 1) throw new RangeError('A side is 0 or 1, its place in the scenario’s list.');
  return chanceIn(...seenBy(side, setting, state), side);
}

/** Both sides' views of the first side's chance, so that it favours neither. */
export function evenChance(setting: Setting, state: State): number {
  return (winChance(setting, state, 0) + 1 - winChance(setting, state, 1)) / 2;
}
