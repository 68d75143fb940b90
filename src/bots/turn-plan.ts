import type { Seat } from './bot';
import { annealedDrafts, following, plannedDrafts, takeNext } from './drafts';
import { answered, type Move } from './guide';
import { RUN } from './paired-dice';
import { race } from './race';
import type { Rollouts } from './rollouts';

/** The share of the steps that may go on drafting. */
const DRAFTING = 0.4;
/** Drafts that so many samples cannot part are as good as each other. */
const SAMPLES = 8 * RUN;

/** A plan holds until the turn ends, a piece is hurt, or an enemy moves or appears. */
function circumstancesOf({ at: { board }, seat: { side } }: Rollouts): string {
  const pieces = board.pieces.map((piece) => `${piece.strength} ${piece.side === side ? '' : piece.hex}`);
  return [board.turn.number, ...pieces].join();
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
  const drafts =
    first === undefined
      ? plannedDrafts(rollouts, generator, DRAFTING * steps)
      : annealedDrafts(rollouts, first, generator, DRAFTING * steps);
  if (drafts.length === 0) return first!;
  const plans = drafts.map(({ worth }, choice) => ({ choice, promise: worth, outcomes: [] }));
  // Where dice fall among the moves, a second turn would be mostly luck.
  const replies = first === undefined ? 1 : 2;
  const outcomeOf = (draft: number, sample: number): number =>
    answered(rollouts, following(drafts[draft]!.intents), sample, replies);
  const winner = race(rollouts, plans, replies * steps, outcomeOf, SAMPLES);
  memory.plan = { intents: drafts[winner]!.intents, circumstances };
  return takeNext(memory.plan.intents, move)!;
}
