import type { Tuning } from '../engine/rules/evaluator';
import type { Bot } from './bot';
import { RUN } from './paired-dice';
import { highest } from './ranking';
import { Rollouts } from './rollouts';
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
      const { promises, evaluator, step } = rollouts;
      if (!promises) return choices[specialChoice(rollouts, seat) ?? bestByTrial(rollouts, RUN)]!;
      const caprice = evaluator.caprice?.[step.kind];
      const fancied = (promise: number): number => promise + (caprice! * seat.generator.below(1000)) / 1000;
      return choices[highest(caprice ? promises.map(fancied) : promises)]!;
    },
  };
}

/** It goes by the figures that the game falls back on. */
export const greedy = greedyBy();
