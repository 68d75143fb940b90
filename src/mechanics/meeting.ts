import type { Grid, HexId } from '../hex/grid';

// Whether armies could ever come to blows, going by the ground alone. It errs towards saying that they could.

/** A piece as it starts. Those that share one `enters` are followed together, so make few of those. */
export interface Troop {
  hex: HexId;
  /** How far away it can strike. */
  range: number;
  enters: (hex: HexId) => boolean;
}

function spread(grid: Grid, starts: readonly HexId[], enters: Troop['enters'], steps = Infinity): Set<HexId> {
  const reached = new Set(starts);
  for (let [edge, left] = [starts, steps]; edge.length > 0 && left > 0; left--) {
    const next: HexId[] = [];
    for (const from of edge) {
      for (const hex of grid.around(from)) {
        if (reached.has(hex) || !enters(hex)) continue;
        reached.add(hex);
        next.push(hex);
      }
    }
    edge = next;
  }
  return reached;
}

/** For each way of going, the hexes where its troops could ever stand, and their longest range. */
function territories(grid: Grid, troops: readonly Troop[]): { hexes: HexId[]; range: number }[] {
  return [...new Set(troops.map(({ enters }) => enters))].map((enters) => {
    const alike = troops.filter((troop) => troop.enters === enters);
    const starts = alike.map(({ hex }) => hex);
    return { hexes: [...spread(grid, starts, enters)], range: Math.max(...alike.map(({ range }) => range)) };
  });
}

/** The hexes where any of these troops could ever stand. */
export function groundOpenTo(grid: Grid, troops: readonly Troop[]): Set<HexId> {
  return new Set(territories(grid, troops).flatMap(({ hexes }) => hexes));
}

/** Those of the enemy that these troops could ever strike, were both to go wherever they can. */
export function withinReach<T extends Troop>(grid: Grid, troops: readonly Troop[], enemy: readonly T[]): T[] {
  const struck = territories(grid, troops).flatMap(({ hexes, range }) => [...spread(grid, hexes, () => true, range)]);
  const ways = [...new Set(enemy.map(({ enters }) => enters))];
  const exposed = ways.map((enters) => spread(grid, struck.filter(enters), enters));
  const underFire = new Set(struck);
  return enemy.filter(({ hex, enters }) => underFire.has(hex) || exposed[ways.indexOf(enters)]!.has(hex));
}
