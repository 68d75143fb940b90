import { NEVER } from '../engine/rules/evaluator';

/** The place of the highest figure; the first, of equals. */
export function highest(figures: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < figures.length; at++) if (figures[at]! > figures[best]!) best = at;
  return best;
}

/** The places of the choices that are not ruled out, the most promising first. */
export function byPromise(promises: readonly number[]): number[] {
  return [...promises.keys()].filter((it) => promises[it]! > NEVER).sort((a, b) => promises[b]! - promises[a]!);
}
