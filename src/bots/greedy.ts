import type { Tuning } from '../engine/rules/evaluator';
import type { Bot } from './bot';
import { RUN } from './paired-dice';
import { Rollouts, highest } from './rollouts';
import { specialChoice } from './special-choices';

/** A decision with very many choices gets fewer samples. */
const MOST_STEPS = 20_000;

/** The choice that does best on average once its own fight or move is over. */
export function bestByTrial(rollouts: Rollouts, samples: number): number {
  const totals = rollouts.choices.map((_, choice) => rollouts.whim(choice));
  for (let sample = 0; sample < samples && rollouts.steps < MOST_STEPS; sample++) {
    for (const choice of totals.keys()) totals[choice]! += rollouts.outcome(choice, sample, 0);
    if (rollouts.hurried) break;
  }
  return highest(totals);
}

/** Looks one step ahead, by the odds and the ruleset's value of a position. */
export function greedyBy(tuning?: Tuning): Bot {
  return {
    choose(choices, seat) {
      const rollouts = new Rollouts(seat, choices, tuning);
      const { promises } = rollouts;
      return choices[promises ? highest(promises) : (specialChoice(rollouts, seat) ?? bestByTrial(rollouts, RUN))]!;
    },
  };
}

/** It goes by the game's first guesses, so that it stays a yardstick whatever training finds. */
export const greedy = greedyBy();
