import type { Generator } from '../engine/chance/chance';
import { NEVER } from '../engine/rules/evaluator';
import type { Game } from '../engine/rules/ruleset';
import type { Board } from '../engine/state/board';
import { same } from '../engine/state/json';
import type { Intent } from './bot';
import { highest, type Guide, type Rollouts } from './rollouts';

/** A side's choices from now until the turn can be foreseen, and what they come to. */
export interface Draft {
  intents: Intent[];
  worth: number;
}

/** One later action in so many is left out of a changed draft, to be thought of again. */
const FORGOTTEN = 6;

export function positionOf({ turn, pieces }: Board): string {
  return `${turn.number} ${pieces.map(({ hex, strength }) => `${hex}:${strength}`).join()}`;
}

export function fraction(luck: Generator): number {
  return (1 + luck.below(1000)) / 1001;
}

/** Any choice that is not ruled out. The more it promises, the likelier it is. */
function fancied(promises: readonly number[], luck: Generator): number {
  const open = [...promises.keys()].filter((it) => promises[it]! > NEVER).sort((a, b) => promises[b]! - promises[a]!);
  return open[Math.floor(open.length * fraction(luck) ** 3.5)] ?? 0;
}

export function placeOf(action: Game['action'] | undefined, choices: readonly Game['action'][]): number | undefined {
  const place = action ? choices.findIndex((choice) => same(choice, action)) : -1;
  return place < 0 ? undefined : place;
}

export function following(intents: readonly Pick<Intent, 'action'>[]): Guide {
  let made = 0;
  return (choices) => placeOf(intents[made++]?.action, choices);
}

/** Follows a draft up to one place, does something else there, and then does what it still can of the rest. */
export function changing({ intents }: Draft, luck: Generator): Guide {
  const changed = luck.below(intents.length);
  // An action that names nothing ends a phase, and the change may have left something to do in it.
  const rest = intents
    .slice(changed + 1)
    .filter(({ action }) => Object.keys(action).length > 1 && luck.below(FORGOTTEN) > 0);
  let [made, whims] = [0, luck.below(2)];
  return (choices, promises) => {
    if (made++ < changed) return placeOf(intents[made - 1]!.action, choices);
    if (made === changed + 1) return fancied(promises(), luck);
    for (const [at, { action }] of rest.entries()) {
      const place = placeOf(action, choices);
      if (place === undefined) continue;
      rest.splice(at, 1);
      return place;
    }
    return whims-- > 0 ? fancied(promises(), luck) : undefined;
  };
}

/** Where a guide leads, if nothing on the way is left to luck. */
export function draftBy(rollouts: Rollouts, guide: Guide): Draft | undefined {
  const intents: Intent[] = [];
  const worth = rollouts.guided((choices, promises, board) => {
    const place = guide(choices, promises, board) ?? highest(promises());
    intents.push({ action: choices[place]!, position: positionOf(board) });
    return place;
  });
  return worth === undefined ? undefined : { intents, worth };
}
