import { NOWHERE, type Grid, type HexId } from '../hex/grid';

// Whether armies could ever come to blows, going by the ground alone. It errs towards saying that they could.

/** A piece as it starts. Those that share one `enters` are followed together, so make few of those. */
export interface Troop {
  hex: HexId;
  /** How far away it can strike. */
  range: number;
  enters: (hex: HexId) => boolean;
}

/** A 1 for each hex that is in it. A `Set` would take a second on the largest map. */
type Region = Uint8Array;

function spread(grid: Grid, starts: readonly HexId[], enters: Troop['enters'], steps = Infinity): Region {
  const reached = new Uint8Array(grid.size);
  for (const hex of starts) reached[hex] = 1;
  for (let edge = starts, left = steps; edge.length > 0 && left > 0; left--) {
    const next: HexId[] = [];
    for (const from of edge) {
      for (let direction = 0; direction < 6; direction++) {
        const hex = grid.neighbour(from, direction);
        if (hex === NOWHERE || reached[hex] || !enters(hex)) continue;
        reached[hex] = 1;
        next.push(hex);
      }
    }
    edge = next;
  }
  return reached;
}

/** For each way of going, the hexes where its troops could ever stand, and their longest range. */
function territories(grid: Grid, troops: readonly Troop[]): { region: Region; range: number }[] {
  return [...new Set(troops.map(({ enters }) => enters))].map((enters) => {
    const alike = troops.filter((troop) => troop.enters === enters);
    const starts = alike.map(({ hex }) => hex);
    return { region: spread(grid, starts, enters), range: Math.max(...alike.map(({ range }) => range)) };
  });
}

/** The hexes where any of these troops could ever stand. */
export function groundOpenTo(grid: Grid, troops: readonly Troop[]): { has(hex: HexId): boolean } {
  const all = territories(grid, troops);
  return { has: (hex) => all.some(({ region }) => region[hex]) };
}

/** Those of the enemy that these troops could ever strike, were both to go wherever they can. */
export function withinReach<T extends Troop>(grid: Grid, troops: readonly Troop[], enemy: readonly T[]): T[] {
  const lands = territories(grid, troops);
  // On most fields they can simply walk up to everyone.
  if (enemy.every(({ hex }) => lands.some(({ region }) => region[hex]))) return [...enemy];
  const zones = lands.map(({ region, range }) =>
    spread(
      grid,
      grid.hexes.filter((hex) => region[hex]),
      () => true,
      range,
    ),
  );
  const isStruck = (hex: HexId): boolean => zones.some((zone) => zone[hex]);
  const struck = grid.hexes.filter(isStruck);
  const ways = [...new Set(enemy.map(({ enters }) => enters))];
  const exposed = ways.map((enters) => spread(grid, struck.filter(enters), enters));
  return enemy.filter(({ hex, enters }) => isStruck(hex) || exposed[ways.indexOf(enters)]![hex]);
}
