import { NOWHERE, type Grid, type HexId } from './grid';
import { Marks } from './marks';

/** How a mover meets a hex: barred, may enter but must stop, may only pass through, or free. */
export type Entry = 'barred' | 'stop' | 'pass' | 'free';

/** A shortest route to a hex, kept as a chain so that listing destinations builds no paths. */
export interface Route {
  readonly hex: HexId;
  readonly steps: number;
  readonly previous: Route | undefined;
}

/** Every other hex where a move of up to `allowance` steps can end, nearest first. */
export function routesFrom(grid: Grid, start: HexId, allowance: number, entry: (hex: HexId) => Entry): Route[] {
  const ends: Route[] = [];
  const seen = Marks.borrow(grid.size);
  seen.mark(start);
  const frontier: Route[] = [{ hex: start, steps: 0, previous: undefined }];
  for (const route of frontier) {
    if (route.steps >= allowance) break;
    for (let direction = 0; direction < 6; direction++) {
      const hex = grid.neighbour(route.hex, direction);
      if (hex === NOWHERE || !seen.mark(hex)) continue;
      const met = entry(hex);
      if (met === 'barred') continue;
      const next = { hex, steps: route.steps + 1, previous: route };
      if (met !== 'pass') ends.push(next);
      if (met !== 'stop' && next.steps < allowance) frontier.push(next);
    }
  }
  seen.giveBack();
  return ends;
}

/** The hexes entered along a route, without its start. */
export function pathOf(route: Route): HexId[] {
  const path: HexId[] = [];
  for (let at = route; at.previous; at = at.previous) path.push(at.hex);
  return path.reverse();
}

/** The hexes joined to `start` through hexes that pass the test, `start` included. */
export function connected(grid: Grid, start: HexId, belongs: (hex: HexId) => boolean): Set<HexId> {
  const group = new Set([start]);
  for (const hex of group) {
    for (const next of grid.around(hex)) if (belongs(next)) group.add(next);
  }
  return group;
}
