import type { Generator } from '../engine/chance/chance';
import { NEVER } from '../engine/rules/evaluator';
import { same } from '../engine/state/json';
import type { Intent } from './bot';
import { guided, type Guide, type Move } from './guide';
import { byPromise, highest } from './ranking';
import type { Rollouts } from './rollouts';

/** A side's moves from now until the turn can be foreseen, and what they promise. */
export interface Draft {
  intents: Intent[];
  worth: number;
}

/** How many drafts are kept: of those that are annealed, and of a game's own planner, which costs more. */
const [ANNEALED, PLANNED] = [32, 5];
/** The changes that are tried for each move of a draft, and how much worse one may make it and still be built on. */
const [CHANGES, HEAT] = [40, 0.03];
/** One later move in so many is left out of a changed draft, to be thought of again. */
const FORGOTTEN = 6;
/** What a game's own planner may spend on a move. More gives no better plans, only fewer. */
const THOUGHTS = 375;

function placeOf({ action, stage }: Intent, move: Move): number {
  return stage === move.stage ? move.choices.findIndex((choice) => same(choice, action)) : -1;
}

/** Takes the first of some intents that can be carried out, and drops those before it. */
export function takeNext(intents: Intent[], move: Move): number | undefined {
  const next = intents.findIndex((intent) => placeOf(intent, move) >= 0);
  return next < 0 ? undefined : placeOf(intents.splice(0, next + 1)[next]!, move);
}

export function following(intents: readonly Intent[]): Guide {
  const rest = [...intents];
  return (move) => takeNext(rest, move);
}

function fraction(luck: Generator): number {
  return (1 + luck.below(1000)) / 1001;
}

/** Any choice that is not ruled out. The more it promises, the likelier it is. */
function fancied(promises: readonly number[], luck: Generator): number {
  const open = byPromise(promises);
  return open[Math.floor(open.length * fraction(luck) ** 3.5)] ?? 0;
}

/** Follows a draft up to one place, does something else there, and then does what it still can of the rest. */
function changing({ intents }: Draft, luck: Generator): Guide {
  const changed = luck.below(intents.length);
  // An action that names nothing ends a phase, and the change may have left something to do in it.
  const rest = intents
    .slice(changed + 1)
    .filter(({ action }) => Object.keys(action).length > 1 && luck.below(FORGOTTEN) > 0);
  let [made, whims] = [0, luck.below(2)];
  return (move) => {
    if (made++ < changed) return placeOf(intents[made - 1]!, move);
    if (made === changed + 1) return fancied(move.promises(), luck);
    const next = rest.findIndex((intent) => placeOf(intent, move) >= 0);
    if (next >= 0) return placeOf(rest.splice(next, 1)[0]!, move);
    return whims-- > 0 ? fancied(move.promises(), luck) : undefined;
  };
}

/** The moves that a guide makes. Their worth is `NEVER` if it turns on luck. */
function draftBy(rollouts: Rollouts, guide: Guide): Draft {
  const intents: Intent[] = [];
  const worth = guided(rollouts, (move) => {
    const place = guide(move) ?? highest(move.promises());
    intents.push({ action: move.choices[place]!, stage: move.stage });
    return place;
  });
  return { intents, worth: worth ?? NEVER };
}

/**
 * The best drafts that simulated annealing finds from a `first` choice, unless that turns on luck. It finds what no
 * one choice shows, such as three moves that each look bad until the others are made.
 */
export function annealedDrafts(rollouts: Rollouts, first: number, luck: Generator, steps: number): Draft[] {
  const opening = [first];
  let latest = draftBy(rollouts, () => opening.pop());
  if (latest.worth === NEVER) return [];
  const drafts = [latest];
  for (let tried = 0; tried < CHANGES * latest.intents.length; tried++) {
    if (rollouts.steps >= steps || rollouts.hurried) break;
    const draft = draftBy(rollouts, changing(latest, luck));
    if (draft.worth === NEVER) continue;
    drafts.push(draft);
    if (draft.worth > latest.worth + HEAT * Math.log(fraction(luck))) latest = draft;
  }
  drafts.sort((a, b) => b.worth - a.worth);
  // Those that are worth the same only make the same moves in another order.
  return drafts.filter(({ worth }, at) => at === 0 || drafts[at - 1]!.worth - worth > 1e-6).slice(0, ANNEALED);
}

/**
 * A few drafts by the game's own planner, which finds another each time, and one by the promises alone, which is the least
 * like the rest. Dice fall among the moves, so none promises more than another.
 */
export function plannedDrafts(rollouts: Rollouts, luck: Generator, steps: number): Draft[] {
  const guide: Guide = (move) => highest(move.planned({ steps: THOUGHTS, luck }) ?? move.promises());
  const drafts: Draft[] = [];
  for (let tried = 0; tried < PLANNED && (tried === 0 || rollouts.steps < steps); tried++) {
    const { intents } = draftBy(rollouts, tried === 1 ? following([]) : guide);
    // One that was cut short is better than none, but no match for a whole one.
    if (tried > 0 && rollouts.hurried) break;
    if (!drafts.some((it) => same(it.intents, intents))) drafts.push({ intents, worth: 0 });
  }
  return drafts;
}
