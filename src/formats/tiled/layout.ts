import { LIMITS } from '../../engine/scenario/limits';
import { columnDrop, type GridStyle } from '../../hex/grid';
import { FileError } from '../file-error';
import { quote } from '../names';
import { wordOf, type Part } from './document';

export interface Stagger {
  /** Columns are staggered, not rows. */
  flatTop: boolean;
  /** Whether the even ones (0) or the odd ones (1) are pushed right, or down. */
  pushed: number;
}

/** Where a cell lies among point-up hexes: in half-hexes across, and rows down. Flat ones are those on their side. */
export interface Spot {
  across: number;
  down: number;
}

export interface Layout extends Pick<GridStyle, 'flat' | 'firstLow'> {
  columns: number;
  rows: number;
  /** The tile that decides each hex, at `row × columns + column`; 0 where there is no hex. */
  cells: number[];
}

export const SIZE_LIMIT = `the limit is ${LIMITS.mapSide} × ${LIMITS.mapSide} hexes`;

function oneOf(map: Part, key: string, usual: string, other: string): string {
  const word = wordOf(map, key) || usual;
  if (word === usual || word === other) return word;
  throw new FileError(`The map's ${key} is ${quote(word)}, where "${usual}" or "${other}" belongs.`);
}

export function staggerOf(map: Part): Stagger {
  return {
    flatTop: oneOf(map, 'staggeraxis', 'y', 'x') === 'x',
    pushed: oneOf(map, 'staggerindex', 'odd', 'even') === 'odd' ? 1 : 0,
  };
}

/** A quarter turn clockwise stands flat-top hexes on their points, and keeps a rectangle a rectangle. */
export function spotOf({ flatTop, pushed }: Stagger, x: number, y: number): Spot {
  if (flatTop) return { across: -2 * y - Number((x & 1) === pushed), down: x };
  return { across: 2 * x + Number((y & 1) === pushed), down: y };
}

function least(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => Math.min(a, b));
}

function laidFrom(tiles: readonly (Spot & { tile: number })[], top: number): Layout {
  // Without the half hex that every second row is pushed by, all spots are a whole number of hexes apart.
  const lefts = tiles.map(({ across, down }) => across - ((down - top) & 1));
  const left = least(lefts);
  const columns = (-least(lefts.map((across) => -across)) - left) / 2 + 1;
  const rows = -least(tiles.map(({ down }) => -down)) - top + 1;
  const cells = Array.from({ length: columns * rows }, () => 0);
  tiles.forEach(({ down, tile }, index) => (cells[(down - top) * columns + (lefts[index]! - left) / 2] = tile));
  return { columns, rows, cells };
}

/** The smallest of our maps that holds some tiles. */
export function layOut(tiles: readonly (Spot & { tile: number })[]): Layout {
  const top = least(tiles.map(({ down }) => down));
  const fits = ({ columns, rows }: Layout): boolean => Math.max(columns, rows) <= LIMITS.mapSide;
  const cropped = laidFrom(tiles, top);
  if (fits(cropped)) return cropped;
  // A first row that is pushed right costs a column, or else an empty row above it.
  const lowered = laidFrom(tiles, top - 1);
  if (fits(lowered)) return lowered;
  throw new FileError(`With this stagger the map needs ${cropped.columns} × ${cropped.rows} hexes: ${SIZE_LIMIT}.`);
}

/** The smallest flat-topped map that holds some tiles. It takes them a quarter turn back, so a flat map is as it was. */
export function layOutFlat(tiles: readonly (Spot & { tile: number })[]): Layout {
  const halves = tiles.map(({ across }) => 0 - across);
  const left = least(tiles.map(({ down }) => down));
  const laid = (firstLow: boolean): Layout => {
    const places = tiles.map(({ down }, index) => halves[index]! - columnDrop({ firstLow }, down - left));
    const top = least(places);
    const columns = -least(tiles.map(({ down }) => -down)) - left + 1;
    const rows = (-least(places.map((place) => -place)) - top) / 2 + 1;
    const cells = Array.from({ length: columns * rows }, () => 0);
    tiles.forEach(({ down, tile }, index) => (cells[((places[index]! - top) / 2) * columns + down - left] = tile));
    return { columns, rows, cells, flat: true, ...(firstLow && { firstLow }) };
  };
  const [usual, other] = [laid(false), laid(true)];
  return other.rows < usual.rows ? other : usual;
}
