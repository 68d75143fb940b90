import { seeded, subSeed, type Generator } from '../engine/chance/chance';
import type { Range } from './recipe';

const USES = ['map', 'armies', 'first', 'places'] as const;

/** Each use of a seed has luck of its own, so that another country or army changes nothing else. */
export function luckFor(use: (typeof USES)[number], seed: number): Generator {
  return seeded(subSeed(seed, USES.indexOf(use)));
}

/** From 0 up to 1. */
export function fraction(luck: Generator): number {
  return luck.below(1024) / 1024;
}

export function between(luck: Generator, [least, most]: Range): number {
  return least + luck.below(most - least + 1);
}

/** The item that scores least, and the first of equals. Each is scored once, in order. */
export function lowest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

export function shuffled<T>(luck: Generator, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(luck.below(left.length), 1));
}
