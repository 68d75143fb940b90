import { STEPS, type Direction } from './directions';
import type { Grid, HexId } from './grid';

/** What lies between two hex centres. Space off the map appears as `NOWHERE`. */
export interface SightLine {
  /** Hexes whose inside the line crosses. */
  crossed: HexId[];
  /** Hexes whose edge the line runs along. `left[i]` and `right[i]` share that edge. */
  left: HexId[];
  right: HexId[];
}

type Offset = readonly [across: number, down: number];
/** Each hex as two numbers, its offset across and down, packed so that a long line is quick to read. */
type Shape = Record<keyof SightLine, readonly number[]>;

const shapes = new Map<number, Shape>();

function span(across: number, down: number): number {
  return Math.max(Math.abs(down), (Math.abs(across) + Math.abs(down)) / 2);
}

function traceShape(toAcross: number, toDown: number): Shape {
  const shape: Record<keyof SightLine, Offset[]> = { crossed: [], left: [], right: [] };
  const length = span(toAcross, toDown);
  // How far to one side of its centre a hex's top corner lies, and the farther of its other corners.
  const [top, flank] = [2 * Math.abs(toAcross), Math.abs(toAcross) + 3 * Math.abs(toDown)];
  const widest = Math.max(top, flank);
  const alongEdges = toAcross === 0 || top === flank;
  for (let down = Math.min(0, toDown) - 1; down <= Math.max(0, toDown) + 1; down++) {
    // No corner lies farther than this from its centre, along the row.
    const slack = toDown === 0 ? Math.abs(toAcross) : 2 + Math.abs(toAcross / toDown);
    const middle = toDown === 0 ? 0 : (toAcross * down) / toDown;
    for (let across = Math.floor(middle - slack); across <= middle + slack; across++) {
      if ((across + down) & 1) continue;
      if (span(across, down) >= length || span(toAcross - across, toDown - down) >= length) continue;
      // With centres at (across, 3 · down) every corner is a whole number, so the test is exact.
      const off = 3 * (toAcross * down - toDown * across);
      if (Math.abs(off) < widest) shape.crossed.push([across, down]);
      else if (Math.abs(off) === widest && alongEdges) shape[off < 0 ? 'left' : 'right'].push([across, down]);
    }
  }
  const packed = (offsets: Offset[]): number[] => {
    const numbers: number[] = [];
    for (const [across, down] of offsets.sort((a, b) => span(a[0], a[1]) - span(b[0], b[1])))
      numbers.push(across, down);
    return numbers;
  };
  return { crossed: packed(shape.crossed), left: packed(shape.left), right: packed(shape.right) };
}

/** A sight line as offsets from its start, for a caller who may not need to place them all. */
export function sightShape(grid: Grid, from: HexId, to: HexId): Shape {
  const across = grid.across(to) - grid.across(from);
  const down = grid.down(to) - grid.down(from);
  const key = down * 4096 + across;
  let shape = shapes.get(key);
  if (!shape) shapes.set(key, (shape = traceShape(across, down)));
  return shape;
}

/** The exact line from centre to centre (A6.5), nearest hexes first. A hex touched only at a corner is left out. */
export function sightLine(grid: Grid, from: HexId, to: HexId): SightLine {
  const shape = sightShape(grid, from, to);
  const place = (offsets: readonly number[]): HexId[] => {
    const hexes: HexId[] = [];
    for (let at = 0; at < offsets.length; at += 2) hexes.push(grid.offset(from, offsets[at]!, offsets[at + 1]!));
    return hexes;
  };
  return { crossed: place(shape.crossed), left: place(shape.left), right: place(shape.right) };
}

/** The side of `to` through which a line from `from` enters it: two sides if it enters at a corner. */
export function sidesEntered(grid: Grid, from: HexId, to: HexId): Direction[] {
  const across = grid.across(from) - grid.across(to);
  const down = grid.down(from) - grid.down(to);
  const alignment = STEPS.map(([x, y]) => x * across + 3 * y * down);
  const best = Math.max(...alignment);
  return [0, 1, 2, 3, 4, 5].filter((direction) => alignment[direction] === best);
}
