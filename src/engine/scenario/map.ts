import type { Direction } from '../../hex/directions';
import { filled, gridOf, type Grid, type HexId } from '../../hex/grid';
import type { Props } from '../state/board';
import type { Picture, Scenario } from './scenario';

export interface Hexside {
  readonly direction: Direction;
  readonly feature: string;
}

/** The ground as the scenario drew it. Lists are indexed by hex. */
export interface HexMap {
  readonly grid: Grid;
  readonly terrain: readonly string[];
  readonly levels: readonly number[];
  readonly hexsides: ReadonlyMap<HexId, readonly Hexside[]>;
  readonly picture?: Picture;
  /** Set where special rules are in play: `terrain` is then as they have left it, and this is as it was drawn. */
  readonly drawn?: readonly string[];
  /** The fields of the terrain table that special rules have changed in a hex. Read them with `groundRow`. */
  readonly own?: ReadonlyMap<HexId, Props>;
}

function paint<T>(grid: Grid, blank: T, layers: [T, string[]][]): T[] {
  const values = filled(grid.size, blank);
  for (const [value, labels] of layers) {
    for (const hex of labels.map((label) => grid.parse(label))) if (grid.has(hex)) values[hex] = value;
  }
  return values;
}

export function buildMap(map: Scenario['map'], openGround: string): HexMap {
  const grid = gridOf(map);
  const hexsides = new Map<HexId, Hexside[]>();
  for (const [feature, hexes] of Object.entries(map.hexsides ?? {})) {
    for (const [label, sides] of Object.entries(hexes)) {
      const hex = grid.parse(label);
      const added = sides
        .map((side) => ({ direction: grid.sides.indexOf(side), feature }))
        .filter(({ direction }) => direction >= 0);
      if (grid.has(hex)) hexsides.set(hex, [...(hexsides.get(hex) ?? []), ...added]);
    }
  }
  const levels = Object.entries(map.levels ?? {}).map(([level, hexes]): [number, string[]] => [Number(level), hexes]);
  return {
    grid,
    terrain: paint(grid, openGround, Object.entries(map.terrain ?? {})),
    levels: paint(grid, 0, levels),
    hexsides,
    ...(map.picture && { picture: map.picture }),
  };
}
