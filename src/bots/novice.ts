import type { Bot } from './bot';
import { greedy } from './greedy';
import { Rollouts } from './rollouts';

/** It is sure of its best choice once in so many times, and otherwise takes one of the next few. */
const [SURE, NEXT_FEW] = [4, 12];

/**
 * Plays as a newcomer does. Whatever it does seems to gain something, so it never marches about for nothing or forgets
 * to fight; but it often has the wrong card, the wrong hex or the wrong target.
 */
export const novice: Bot = {
  choose(choices, seat) {
    const { generator } = seat;
    const promises = generator.below(SURE) > 0 ? new Rollouts(seat, choices).promises : undefined;
    if (!promises) return greedy.choose(choices, seat);
    const [best, ...others] = [...promises.keys()].sort((a, b) =>
      promises[a] === promises[b] ? 0 : promises[b]! - promises[a]!,
    );
    const tempting = others.slice(0, NEXT_FEW).filter((choice) => promises[choice]! > 0);
    return choices[tempting.length > 0 ? tempting[generator.below(tempting.length)]! : best!]!;
  },
};
