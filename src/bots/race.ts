import { RUN } from './paired-dice';
import type { Rollouts } from './rollouts';

const USUAL_DOUBT = 0.2;
/** Promises know things that lie beyond the horizon, so they keep a say however many samples there are. */
const LASTING = 0.15;
const MOST_SAMPLES = 40 * RUN;

export interface Plan {
  choice: number;
  promise: number;
  outcomes: number[];
}

/** How much better one plan is than another: their promises, corrected by how they did with the same luck. */
function lead(plan: Plan, over: Plan, doubt: number): { mean: number; error: number } {
  const expected = plan.promise - over.promise;
  const gaps = plan.outcomes.map((outcome, sample) => outcome - over.outcomes[sample]!);
  const count = gaps.length;
  if (count < 2) return { mean: expected, error: doubt };
  const seen = gaps.reduce((sum, gap) => sum + gap) / count;
  // A few samples that happen to agree prove little.
  const noise = gaps.reduce((sum, gap) => sum + (gap - seen) ** 2, doubt ** 2) / (count - 1) / count;
  const trust = doubt ** 2 / (doubt ** 2 + noise);
  return { mean: expected + (1 - LASTING) * trust * (seen - expected), error: Math.sqrt(trust * noise) };
}

function bestOf(plans: readonly Plan[], doubt: number): Plan {
  return plans.reduce((best, plan) => (lead(plan, best, doubt).mean > 0 ? plan : best));
}

/** Choices that only do the same things in another order come out the same every time. */
function distinct(plans: readonly Plan[]): Plan[] {
  const alike = (a: Plan, b: Plan): boolean =>
    a.outcomes.every((outcome, sample) => Math.abs(outcome - b.outcomes[sample]!) < 1e-9);
  return plans.filter((plan) => plans.find((other) => alike(plan, other)) === plan);
}

function contenders(plans: readonly Plan[], doubt: number): Plan[] {
  const best = bestOf(plans, doubt);
  return plans.filter((plan) => {
    const { mean, error } = lead(plan, best, doubt);
    return plan === best || mean + 1.3 * error > 0;
  });
}

/** How far wrong the ruleset's promises tend to be. */
export function doubtOf({ evaluator }: Rollouts): number {
  return evaluator.doubt ?? USUAL_DOUBT;
}

/** Plays plans out sample by sample, dropping those that fall behind, until one is left or the steps are spent. */
export function race(
  rollouts: Rollouts,
  entries: readonly Plan[],
  steps: number,
  outcomeOf: (choice: number, sample: number) => number,
  { samples = MOST_SAMPLES, doubt = doubtOf(rollouts) } = {},
): number {
  let plans = entries;
  for (let sample = 0; plans.length > 1 && sample < samples; sample++) {
    if (rollouts.steps >= steps || rollouts.hurried) break;
    for (const { choice, outcomes } of plans) outcomes.push(outcomeOf(choice, sample));
    if (sample === 1) plans = distinct(plans);
    if ((sample + 1) % RUN === 0) plans = contenders(plans, doubt);
  }
  return bestOf(plans, doubt).choice;
}
