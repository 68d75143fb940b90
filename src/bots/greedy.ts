import type { Bot } from './bot';
import { RUN } from './even-luck';
import { Foresight, highest } from './foresight';

/** A decision with very many choices gets fewer samples. */
const MOST_STEPS = 20_000;

/** The choice that does best on average once its own fight or move is over. */
export function bestByTrial(foresight: Foresight, samples: number): number {
  const totals = foresight.choices.map((_, choice) => foresight.whim(choice));
  for (let sample = 0; sample < samples && foresight.steps < MOST_STEPS; sample++) {
    for (const choice of totals.keys()) totals[choice]! += foresight.outcome(choice, sample, 0);
    if (foresight.hurried) break;
  }
  return highest(totals);
}

/** Looks one step ahead, by the odds and the ruleset's value of a position. */
export const greedy: Bot = {
  choose(choices, seat) {
    const foresight = new Foresight(seat, choices);
    const { promises } = foresight;
    return choices[promises ? highest(promises) : bestByTrial(foresight, RUN)]!;
  },
};
