import type { Tuning } from '../engine/rules/evaluator';
import type { Bot } from './bot';
import { RUN } from './paired-dice';
import { highest, Rollouts } from './rollouts';
import { bestByTrial } from './greedy';
import { specialChoice } from './special-choices';
import { triedPromises } from './trials';
import { tunedFor } from './tuning';

/** How hard a search thinks about one decision. */
export interface Budget {
  /** Steps of the rules run, and choices weighed. */
  steps: number;
  /** The most choices that it plays out. */
  width: number;
}

const USUAL_DOUBT = 0.2;
/** A choice that promises less than the best, by this many times the ruleset's doubt, is not played out. */
const HOPELESS = 4;
/** Promises know things that lie beyond the horizon, so they keep a say however many samples there are. */
const LASTING = 0.15;
/** The say of a promise between plans that come to the same. */
const TIE = 0.01;
/** With less to spend, a race would tell nothing. */
const FEWEST_STEPS = 1000;
const MOST_SAMPLES = 40 * RUN;
/** How many choices are tried singly for each that is played out. */
const TRIED = 5;

interface Plan {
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

/**
 * Where a game foresees the end of the turn before any die falls, one sample tells all, so as many plans are tried as there
 * are steps for. It gives nothing if the two most promising both turn on luck.
 */
function bestForeseen(rollouts: Rollouts, plans: readonly Plan[], steps: number): Plan | undefined {
  const isSure = ({ choice }: Plan): boolean => rollouts.isSure(choice);
  if (!rollouts.evaluator.describe || !rollouts.evaluator.foresee || !plans.slice(0, 2).some(isSure)) return undefined;
  const worths: number[] = [];
  for (const { choice, promise } of plans) {
    if (worths.length > 1 && (rollouts.steps >= steps || rollouts.hurried)) break;
    let worth = 0;
    for (let sample = 0; sample < RUN; sample++) worth += rollouts.forecast(choice, sample) / RUN;
    worths.push(worth + TIE * promise);
  }
  return plans[highest(worths)];
}

/** Plays the most promising choices out to the horizon, sample by sample, dropping those that fall behind. */
function race(rollouts: Rollouts, promises: readonly number[], { steps, width }: Budget): number {
  const { doubt = USUAL_DOUBT } = rollouts.evaluator;
  const ranked = promises.map((promise, choice): Plan => ({ choice, promise, outcomes: [] }));
  ranked.sort((a, b) => (a.promise === b.promise ? 0 : b.promise - a.promise));
  const hopeful = ranked.filter((plan, at) => at === 0 || plan.promise > ranked[0]!.promise - HOPELESS * doubt);
  const foreseen = hopeful.length > 1 && bestForeseen(rollouts, hopeful, steps);
  if (foreseen) return foreseen.choice;
  let plans = hopeful.slice(0, width);
  for (let sample = 0; plans.length > 1 && sample < MOST_SAMPLES; sample++) {
    if (rollouts.steps >= steps || rollouts.hurried) break;
    for (const { choice, outcomes } of plans) {
      outcomes.push(rollouts.forecast(choice, sample));
    }
    if (sample === 1) plans = distinct(plans);
    if ((sample + 1) % RUN === 0) plans = contenders(plans, doubt);
  }
  return bestOf(plans, doubt).choice;
}

/** Plans whole orders and turns, over sampled dice and hidden cards. */
export function searcher(budget: Budget, tuning?: Tuning): Bot {
  return {
    choose(choices, seat) {
      const rollouts = new Rollouts(seat, choices, tuning ?? tunedFor(seat.setting.ruleset));
      const steps = budget.steps * rollouts.effort;
      const planned = rollouts.planned(steps);
      if (planned) return choices[highest(planned)]!;
      // With no promises and no race to come, the plain trial below does as well.
      const promises = (rollouts.promises ?? steps >= FEWEST_STEPS) && triedPromises(rollouts, TRIED * budget.width);
      const samples = RUN * Math.ceil(Math.log2(2 + steps / 6000));
      if (promises)
        return choices[steps < FEWEST_STEPS ? highest(promises) : race(rollouts, promises, { ...budget, steps })]!;
      return choices[specialChoice(rollouts, seat) ?? bestByTrial(rollouts, samples)]!;
    },
  };
}
