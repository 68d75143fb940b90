import type { Tuning } from '../engine/rules/evaluator';
import type { Bot, Seat } from './bot';
import { RUN } from './paired-dice';
import { highest } from './ranking';
import { Rollouts } from './rollouts';
import { bestByTrial } from './greedy';
import { moveIn } from './guide';
import { doubtOf, race, type Plan } from './race';
import { byTurnPlan } from './turn-plan';
import { specialChoice } from './special-choices';
import { bestTested, triedPromises } from './trials';
import { tunedFor } from './tuning';

/** How hard a search thinks about one decision. */
export interface Budget {
  /** Steps of the rules run, and choices weighed. */
  steps: number;
  /** The most choices that it plays out. */
  width: number;
  /** The steps for planning a whole turn at once, in a game that says which steps are its moves. Also for testing a rule of thumb. */
  turn?: number;
  /** It values where each line ends by the game's detailed net, if that has one. */
  inDetail?: boolean;
}

/** A choice that promises less than the best, by this many times the ruleset's doubt, is not played out. */
const HOPELESS = 4;
/** The say of a promise between plans that come to the same. */
const TIE = 0.01;
/** With less to spend, a race would tell nothing. */
const FEWEST_STEPS = 1000;
/** How many choices are tried singly for each that is played out. */
const TRIED = 5;

/**
 * Where a game foresees the end of the turn before any die falls, one sample tells all, so as many plans are tried as there
 * are steps for. It gives nothing if the two most promising both turn on luck.
 */
function bestForeseen(rollouts: Rollouts, plans: readonly Plan[], steps: number): Plan | undefined {
  const isSure = ({ choice }: Plan): boolean => rollouts.isSure(choice);
  if (!rollouts.evaluator.foresee || !plans.slice(0, 2).some(isSure)) return undefined;
  const worths: number[] = [];
  for (const { choice, promise } of plans) {
    if (worths.length > 1 && (rollouts.steps >= steps || rollouts.hurried)) break;
    let worth = 0;
    for (let sample = 0; sample < RUN; sample++) worth += rollouts.forecast(choice, sample) / RUN;
    worths.push(worth + TIE * promise);
  }
  return plans[highest(worths)];
}

/** Plays the most promising choices out to the horizon. */
function bestPlayedOut(rollouts: Rollouts, promises: readonly number[], { steps, width }: Budget): number {
  const ranked = promises.map((promise, choice): Plan => ({ choice, promise, outcomes: [] }));
  ranked.sort((a, b) => (a.promise === b.promise ? 0 : b.promise - a.promise));
  const least = ranked[0]!.promise - HOPELESS * doubtOf(rollouts);
  const hopeful = ranked.filter((plan, at) => at === 0 || plan.promise > least);
  const foreseen = hopeful.length > 1 && bestForeseen(rollouts, hopeful, steps);
  if (foreseen) return foreseen.choice;
  return race(rollouts, hopeful.slice(0, width), steps, (choice, sample) => rollouts.forecast(choice, sample));
}

function bestChoice(rollouts: Rollouts, seat: Seat, budget: Budget): number {
  const steps = budget.steps * rollouts.effort;
  const planned = rollouts.planned(steps);
  if (planned) return highest(planned);
  // With no promises and no race to come, the plain trial below does as well.
  const promises = (rollouts.promises ?? steps >= FEWEST_STEPS) && triedPromises(rollouts, TRIED * budget.width);
  if (promises)
    return steps < FEWEST_STEPS ? highest(promises) : bestPlayedOut(rollouts, promises, { ...budget, steps });
  return specialChoice(rollouts, seat) ?? bestByTrial(rollouts, RUN * Math.ceil(Math.log2(2 + steps / 6000)));
}

/** Plans whole orders and turns, over sampled dice and hidden cards. */
export function searcher(budget: Budget, tuning?: Tuning): Bot {
  return {
    choose(choices, seat) {
      const rollouts = new Rollouts(seat, choices, tuning ?? tunedFor(seat.setting.ruleset), budget.inDetail);
      const move = moveIn(rollouts);
      const alone = (): number => bestChoice(rollouts, seat, budget);
      if (!budget.turn) return choices[alone()]!;
      return choices[
        move ? byTurnPlan(rollouts, move, seat, budget.turn, alone) : (bestTested(rollouts, budget.turn) ?? alone())
      ]!;
    },
  };
}
