import type { Tuning } from '../engine/rules/evaluator';
import type { Ruleset } from '../engine/rules/ruleset';

/** What a game has learned to play by. A guess that is newer than its training stands as it is. */
export function tunedFor({ value }: Ruleset): Tuning | undefined {
  return value?.guesses && { ...value.guesses, ...value.weights?.tuning };
}
