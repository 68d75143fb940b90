import type { Grid, HexId } from '../hex/grid';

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

/** The way between two hexes round lasting obstacles, whoever stands on it. */
export class Marching {
  private readonly book = new WayBook<HexId>();

  constructor(
    private readonly grid: Grid,
    private readonly admits: (hex: HexId) => boolean,
  ) {}

  between(from: HexId, to: HexId): number {
    return (this.book.find(to) ?? this.survey(to))[from]!;
  }

  private survey(goal: HexId): Int32Array {
    const cost = (hex: HexId): number => (hex === goal || this.admits(hex) ? 1 : Infinity);
    return this.book.keep(goal, waysToGoals(this.grid, [goal], cost));
  }
}

/** Works something out once for each object that it is asked about, such as a scenario's survey. */
export function oncePer<At, Result>(keyOf: (at: At) => object, work: (at: At) => Result): (at: At) => Result {
  const known = new WeakMap<object, Result>();
  return (at) => {
    const key = keyOf(at);
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(at)));
    return result;
  };
}
