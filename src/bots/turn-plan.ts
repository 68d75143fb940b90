import type { Generator } from '../engine/chance/chance';
import type { Game } from '../engine/rules/ruleset';
import { same } from '../engine/state/json';
import type { Seat } from './bot';
import { changing, draftBy, following, fraction, placeOf, positionOf, type Draft } from './drafts';
import { race } from './race';
import type { Rollouts } from './rollouts';

/** How much worse a change may make a draft, and still be built on. */
const HEAT = 0.03;
/** The share of the steps that goes on drafting, and the most drafts that each choice in a turn deserves. */
const [DRAFTING, DRAFTS] = [0.4, 40];
const FINALISTS = 5;

/** Simulated annealing. It finds what no one choice shows, such as three moves that each look bad until the others are made. */
function draftsFrom(rollouts: Rollouts, first: Draft, luck: Generator, steps: number): Draft[] {
  const drafts = [first];
  let latest = first;
  for (let tried = 0; tried < DRAFTS * latest.intents.length; tried++) {
    if (rollouts.steps >= steps || rollouts.hurried) break;
    const draft = draftBy(rollouts, changing(latest, luck));
    if (!draft) continue;
    drafts.push(draft);
    if (draft.worth > latest.worth + HEAT * Math.log(fraction(luck))) latest = draft;
  }
  return drafts;
}

/** Drafts that differ in one choice would mostly meet the same reply. */
function differ(one: Draft, other: Draft): boolean {
  const own = one.intents.filter(({ action }) => !other.intents.some((it) => same(it.action, action)));
  const apart = 2 * own.length + other.intents.length - one.intents.length;
  return Math.abs(one.worth - other.worth) > 1e-6 && apart > 2;
}

function finalistsAmong(drafts: readonly Draft[]): Draft[] {
  const finalists: Draft[] = [];
  for (const draft of drafts.toSorted((a, b) => b.worth - a.worth)) {
    if (finalists.length < FINALISTS && finalists.every((it) => differ(it, draft))) finalists.push(draft);
  }
  return finalists;
}

/**
 * Plans all the choices up to the first die together, starting from the `best` for this one. The few best plans meet the
 * other side's reply over samples of the dice and cards, and the winner is kept in the seat.
 */
export function planTurn(rollouts: Rollouts, seat: Seat, best: number, steps: number): number {
  const { choices, evaluator } = rollouts;
  // With a value that is written by hand, it gained nothing over choosing one move at a time.
  const first = evaluator.describe && evaluator.foresee && draftBy(rollouts, following([{ action: choices[best]! }]));
  if (!first) return best;
  const finalists = finalistsAmong(draftsFrom(rollouts, first, seat.generator, DRAFTING * steps));
  const plans = finalists.map(({ worth }, choice) => ({ choice, promise: worth, outcomes: [] }));
  const winner = race(rollouts, plans, steps, (plan, sample) =>
    rollouts.answered(following(finalists[plan]!.intents), sample),
  );
  const [now, ...later] = finalists[winner]!.intents;
  seat.intents?.push(...later);
  return placeOf(now!.action, choices)!;
}

/** The next choice of a plan, if all has gone as was expected. */
export function intended({ choices, start }: Rollouts, { intents = [] }: Seat): Game['action'] | undefined {
  const next = intents.shift();
  const place = next && next.position === positionOf(start.board) ? placeOf(next.action, choices) : undefined;
  if (place !== undefined) return choices[place];
  intents.length = 0;
  return undefined;
}
