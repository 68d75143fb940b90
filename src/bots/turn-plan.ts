import type { Generator } from '../engine/chance/chance';
import { answered, fought, withoutLuck } from './aftermath';
import type { Seat } from './bot';
import { annealedDrafts, plannedDrafts, takeNext, type Draft } from './drafts';
import type { Move } from './guide';
import { RUN } from './paired-dice';
import { doubtOf, race, type Plan } from './race';
import type { Rollouts } from './rollouts';

/** The share of the steps that may go on drafting. */
const DRAFTING = 0.4;
/** Drafts that so many samples cannot part are as good as each other. Half as many do, once their luck is taken out. */
const SAMPLES = 8 * RUN;
/** The annealed drafts that are played on for two more turns. */
const FINALISTS = 10;
/** Over those turns, how many times the steps are spent, and how many times further out a promise tends to be. */
const [LONGER, FURTHER] = [2.5, 1.7];

/** A plan holds until the turn ends, a piece is hurt, or an enemy moves or appears. */
function circumstancesOf({ at: { board }, seat: { side } }: Rollouts): string {
  const pieces = board.pieces.map((piece) => `${piece.strength} ${piece.side === side ? '' : piece.hex}`);
  return [board.turn.number, ...pieces].join();
}

/** Of a game's own planner's drafts, the one that does best against the reply. Dice fall among the moves, so a further turn would be mostly luck. */
function bestPlanned(rollouts: Rollouts, luck: Generator, steps: number): Draft {
  const drafts = plannedDrafts(rollouts, luck, DRAFTING * steps);
  const plans = drafts.map(({ worth }, choice) => ({ choice, promise: worth, outcomes: [] }));
  const outcomeOf = (draft: number, sample: number): number => answered(rollouts, drafts[draft]!, sample);
  return drafts[race(rollouts, plans, steps, outcomeOf, { samples: SAMPLES })]!;
}

/** Many drafts have their fights fought, and the best of them are played on into the side's next turn. */
function bestAnnealed(rollouts: Rollouts, first: number, luck: Generator, steps: number): Draft | undefined {
  const drafts = annealedDrafts(rollouts, first, luck, DRAFTING * steps);
  const plans: Plan[] = [];
  for (const [choice, draft] of drafts.entries()) {
    if (rollouts.hurried || rollouts.steps >= LONGER * steps) break;
    plans.push({ choice, promise: fought(rollouts, draft), outcomes: [] });
  }
  if (plans.length < 2) return drafts[0];
  const finalists = plans.sort((a, b) => b.promise - a.promise).slice(0, FINALISTS);
  const outcomeOf = (draft: number, sample: number): number => withoutLuck(rollouts, drafts[draft]!, sample);
  const doubt = FURTHER * doubtOf(rollouts);
  return drafts[race(rollouts, finalists, LONGER * steps, outcomeOf, { samples: SAMPLES / 2, doubt })];
}

/**
 * Plans all of a turn's moves at once, or goes on with the plan that the seat remembers. The best few drafts meet the
 * other side's reply over samples of the dice and cards. `bestAlone` makes this one choice with no plan.
 */
export function byTurnPlan(rollouts: Rollouts, move: Move, seat: Seat, steps: number, bestAlone: () => number): number {
  const { memory = {}, generator } = seat;
  const circumstances = circumstancesOf(rollouts);
  const meant = memory.plan?.circumstances === circumstances ? takeNext(memory.plan.intents, move) : undefined;
  if (meant !== undefined) return meant;
  delete memory.plan;

  const first = rollouts.evaluator.plan ? undefined : bestAlone();
  const best =
    first === undefined ? bestPlanned(rollouts, generator, steps) : bestAnnealed(rollouts, first, generator, steps);
  if (!best) return first!;
  memory.plan = { intents: best.intents, circumstances };
  return takeNext(memory.plan.intents, move)!;
}
