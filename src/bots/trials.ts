import { NEVER } from '../engine/rules/evaluator';
import { RUN } from './paired-dice';
import { byPromise, type Rollouts } from './rollouts';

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
