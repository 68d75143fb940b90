import type { Board, HexMap, Look } from '../../engine';
import type { Mark } from '../art/marks';
import type { Direction } from '../../hex/directions';
import { styleOf, type GridStyle, type HexId } from '../../hex/grid';
import type { Box, Layout, Point } from '../geometry';

export interface Scene {
  /** Pieces are drawn as their symbols, however near. */
  blocks?: boolean;
  map: HexMap;
  look: Look;
  board: Board;
  marks?: readonly Mark[];
}

/** In `Plan.cells`, a hole in the map. */
export const HOLE = 0;

/** All that painting the ground needs, in a form that is cheap to post to a worker. */
export interface Plan extends GridStyle {
  theme: string;
  columns: number;
  rows: number;
  /** -1 when the map is turned. */
  sign: 1 | -1;
  bounds: Box;
  brushes: string[];
  /** For each hex, its place in `brushes`. */
  cells: Uint16Array;
  levels: Int8Array;
  hexsides: Map<HexId, { direction: Direction; brush: string }[]>;
  /** With the centre of each hex in the world. */
  scenery: { brush: string; points: Point[]; name?: string }[];
  /** Each at an `easting`. */
  dividers: readonly number[];
}

export function planOf({ map, look, board }: Scene, layout: Layout): Plan {
  const { sign, bounds } = layout;
  const { columns, rows, size, hexes } = map.grid;
  const brushes = [''];
  const cells = new Uint16Array(size).fill(HOLE);
  for (const hex of hexes) {
    const terrain = board.hexes[hex]?.terrain ?? map.terrain[hex] ?? '';
    const brush = look.terrain[terrain] ?? terrain;
    const known = brushes.indexOf(brush, 1);
    cells[hex] = known < 0 ? brushes.push(brush) - 1 : known;
  }
  const hexsides: Plan['hexsides'] = new Map();
  for (const [hex, sides] of map.hexsides) {
    const brushed = sides.map(({ direction, feature }) => ({ direction, brush: look.hexsides[feature] ?? feature }));
    hexsides.set(hex, brushed);
  }
  const levels = Int8Array.from(map.levels);
  const scenery = (look.scenery ?? []).map((it) => ({ ...it, points: it.hexes.map((hex) => layout.centre(hex)) }));
  const { theme, dividers } = look;
  const ground = { brushes, cells, levels, hexsides, scenery, dividers };
  return { theme, columns, rows, ...styleOf(map.grid), sign, bounds, ...ground };
}

/** The hexes whose brush, level or sides differ between two plans of the same size. */
export function replanned(before: Plan, after: Plan): HexId[] {
  const sides = (plan: Plan, hex: HexId): string | undefined => JSON.stringify(plan.hexsides.get(hex));
  return [...after.cells.keys()].filter(
    (hex) =>
      before.brushes[before.cells[hex]!] !== after.brushes[after.cells[hex]!] ||
      before.levels[hex] !== after.levels[hex] ||
      sides(before, hex) !== sides(after, hex),
  );
}

/** The hexes whose terrain differs between two boards. */
export function changedHexes(map: HexMap, before: Board, after: Board): HexId[] {
  const terrain = (board: Board, hex: HexId): string | undefined => board.hexes[hex]?.terrain ?? map.terrain[hex];
  const touched = Object.keys({ ...before.hexes, ...after.hexes }).map(Number);
  return touched.filter((hex) => terrain(before, hex) !== terrain(after, hex));
}
