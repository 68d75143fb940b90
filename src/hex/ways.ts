import type { Grid, HexId } from './grid';

/** Distances are remembered for this many hexes in all, so that the largest map cannot fill the memory. */
const MOST_REMEMBERED = 1_000_000;

/** What it takes to step into a hex from its neighbour: a whole number from 1, or `Infinity`. */
export type StepCost = (hex: HexId, from: HexId) => number;

/**
 * The length of the way from each hex to the nearest goal: what a plan goes by. Where there is no way at all, it is
 * longer than any way, and still shrinks towards the first goal.
 */
export function waysToGoals(grid: Grid, goals: readonly HexId[], cost: StepCost): Int32Array {
  const unreached = 2 ** 30;
  const ways = new Int32Array(grid.size).fill(goals.length > 0 ? unreached : 0);
  for (const goal of goals) ways[goal] = 0;
  const rings: (HexId[] | undefined)[] = [[...goals]];
  for (const [length, ring] of rings.entries()) {
    for (const hex of ring ?? []) {
      for (const from of ways[hex] === length ? grid.around(hex) : []) {
        const longer = length + cost(hex, from);
        if (longer >= ways[from]!) continue;
        ways[from] = longer;
        (rings[longer] ??= []).push(from);
      }
    }
  }
  for (const hex of grid.hexes) if (ways[hex] === unreached) ways[hex] = rings.length + grid.distance(hex, goals[0]!);
  return ways;
}

/** Keeps the ways that have been worked out, as far as memory allows. */
export class WayBook<Key> {
  private readonly pages = new Map<Key, Int32Array>();

  find(key: Key): Int32Array | undefined {
    return this.pages.get(key);
  }

  keep(key: Key, ways: Int32Array): Int32Array {
    if (this.pages.size * ways.length > MOST_REMEMBERED) this.pages.clear();
    this.pages.set(key, ways);
    return ways;
  }
}
