import { NEVER } from '../engine/rules/evaluator';
import { RUN } from './paired-dice';
import { byPromise, highest } from './ranking';
import type { Rollouts } from './rollouts';

/** The say that a promise keeps once its choice has been tried. */
const UNTRIED = 0.3;

/**
 * What the ruleset expects of each choice. Where each is a whole deed, the `most` promising, and any one `besides`, are
 * corrected by what they come to when tried, and the rest are ruled out.
 */
export function triedPromises(rollouts: Rollouts, most: number, besides?: number): number[] | undefined {
  const { evaluator, step, choices } = rollouts;
  if (!evaluator.weights?.net || !evaluator.singly?.includes(step.kind)) return rollouts.promises;
  const promises = rollouts.promises ?? choices.map(() => 0);
  const ranked = byPromise(promises);
  const corrected = promises.map(() => NEVER);
  for (const choice of ranked.filter((it, place) => place < most || it === besides)) {
    corrected[choice] = UNTRIED * promises[choice]! + (1 - UNTRIED) * rollouts.trial(choice, 2 * RUN);
    if (rollouts.hurried) break;
  }
  return corrected;
}

/** How many choices are tested, and in how many samples: singly, where thirty show each face of a d10 alike, and through whole turns. */
const [SINGLY, AT_LENGTH] = [
  { choices: 6, samples: 5 * RUN },
  { choices: 3, samples: 2 * RUN },
];
/** A promise counts for so many samples. */
const TRUST = 2 * RUN;

/** The choice that leaves the best position, where the ruleset's promises are only a rule of thumb. */
export function bestTested(rollouts: Rollouts, steps: number): number | undefined {
  const turns = rollouts.testedFor;
  if (turns === undefined) return undefined;
  const promises = rollouts.promises ?? rollouts.choices.map(() => 0);
  const { choices, samples } = turns === 0 ? SINGLY : AT_LENGTH;
  const tested = byPromise(promises).slice(0, choices);
  const totals = tested.map((choice) => TRUST * promises[choice]!);
  for (let sample = 0; sample < samples && tested.length > 1 && rollouts.steps < steps; sample++) {
    const outcomes = tested.flatMap((choice) => rollouts.outcomeInTime(choice, sample, turns) ?? []);
    if (outcomes.length < tested.length) break;
    outcomes.forEach((outcome, place) => (totals[place]! += outcome));
  }
  return tested[highest(totals)];
}
