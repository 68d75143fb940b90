import type { HexId } from '../hex/grid';
import type { Entry } from '../hex/paths';

/** How a piece may give ground. Every step must lead farther away, so that no hex is met at two distances. */
export interface Withdrawal {
  from: HexId;
  steps: number;
  /** The hexes one step back from a hex. */
  behind(hex: HexId): readonly HexId[];
  /** A `stop` hex is a refuge: reaching it completes the withdrawal. */
  entry(hex: HexId): Entry;
  /** How dangerous a hex is to enter. Of two ways to one hex, the safer is kept. */
  danger?(hex: HexId): number;
}

export interface WayBack {
  /** The hexes entered. */
  readonly path: readonly HexId[];
  readonly end: HexId;
  readonly entry: Entry;
  readonly danger: number;
}

/** The safest way to every hex within reach, nearest first. The first is standing still. */
export function waysBack(withdrawal: Withdrawal): WayBack[] {
  let frontier: WayBack[] = [{ path: [], end: withdrawal.from, entry: 'free', danger: 0 }];
  const ways = [...frontier];
  for (let step = 0; step < withdrawal.steps && frontier.length > 0; step++) {
    const reached = new Map<HexId, WayBack>();
    for (const way of frontier) {
      if (way.entry === 'stop') continue;
      for (const end of withdrawal.behind(way.end)) {
        const entry = withdrawal.entry(end);
        if (entry === 'barred') continue;
        const danger = way.danger + (withdrawal.danger?.(end) ?? 0);
        if (danger < (reached.get(end)?.danger ?? Infinity))
          reached.set(end, { path: [...way.path, end], end, entry, danger });
      }
    }
    frontier = [...reached.values()];
    ways.push(...frontier);
  }
  return ways;
}

/** The steps a way leaves untaken. */
export function shortfall(way: WayBack, steps: number): number {
  return way.entry === 'stop' ? 0 : steps - way.path.length;
}

/** The complete ways if there are any, and otherwise the longest; the safest first. */
export function fullestWaysBack(withdrawal: Withdrawal): WayBack[] {
  const ways = waysBack(withdrawal).filter((way) => way.entry !== 'pass');
  const least = ways.reduce((best, way) => Math.min(best, shortfall(way, withdrawal.steps)), Infinity);
  return ways.filter((way) => shortfall(way, withdrawal.steps) === least).sort((a, b) => a.danger - b.danger);
}
