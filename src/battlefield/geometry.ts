import type { Direction } from '../hex/directions';
import { columnDrop, type Grid, type GridStyle, type HexId } from '../hex/grid';
import type { Cell } from '../hex/labels';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A hex in world units: across the flats, centre to corner, and row to row. */
export const HEX = { width: 90, radius: 52, row: 78 } as const;

/** Corners about the centre. Side `d` runs from corner `d` to corner `d + 1`. */
const CORNERS: readonly Point[] = [
  { x: 45, y: -26 },
  { x: 45, y: 26 },
  { x: 0, y: 52 },
  { x: -45, y: 26 },
  { x: -45, y: -26 },
  { x: 0, y: -52 },
];

const FLAT_CORNERS: readonly Point[] = [
  { x: 52, y: 0 },
  { x: 26, y: 45 },
  { x: -26, y: 45 },
  { x: -52, y: 0 },
  { x: -26, y: -45 },
  { x: 26, y: -45 },
];

export const ORIGIN: Point = { x: 0, y: 0 };

/** The centre of a hex, which knows how the hex lies. */
export interface Centre extends Point {
  flat?: boolean;
}

/** The angle of a direction, on a map that is not turned. */
export function angleOf({ flat }: Pick<Centre, 'flat'>, direction: Direction): number {
  return ((direction + (flat ? 0.5 : 0)) * Math.PI) / 3;
}

/** World units to a step of a grid's `easting` and `southing`. */
export function pitchOf({ flat }: GridStyle): Point {
  return flat ? { x: HEX.row, y: HEX.width / 2 } : { x: HEX.width / 2, y: HEX.row };
}

/** Where a column and row would lie, on the map or off it. */
export function placeOf(style: GridStyle, { column, row }: Cell): Point {
  const { x, y } = pitchOf(style);
  return style.flat
    ? { x: column * x, y: (2 * row + columnDrop(style, column)) * y }
    : { x: (2 * column + (row & 1)) * x, y: row * y };
}

/** The column and row under a point, on the map or off it. */
export function cellAt(style: GridStyle, point: Point): Cell {
  const first = Math.floor((style.flat ? point.x : point.y) / HEX.row);
  const [one, other] = [first, first + 1].map((line): Cell =>
    style.flat
      ? { column: line, row: Math.round(point.y / HEX.width - columnDrop(style, line) / 2) + 0 }
      : { column: Math.round(point.x / HEX.width - (line & 1) / 2) + 0, row: line },
  ) as [Cell, Cell];
  return gap(placeOf(style, one), point) <= gap(placeOf(style, other), point) ? one : other;
}

export function corners(centre: Centre, size = 1): Point[] {
  return (centre.flat ? FLAT_CORNERS : CORNERS).map(({ x, y }) => ({ x: centre.x + x * size, y: centre.y + y * size }));
}

export function sideOf(centre: Centre, direction: Direction, size = 1): [Point, Point] {
  const all = corners(centre, size);
  return [all[direction] ?? centre, all[(direction + 1) % 6] ?? centre];
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function gap(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function stepped(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

/** The point a share of the way along a line, counting each leg alike. */
export function along(line: readonly Point[], share: number): Point {
  const at = clamp(share, 0, 1) * (line.length - 1);
  const from = line[Math.floor(at)] ?? ORIGIN;
  return between(from, line[Math.floor(at) + 1] ?? from, at % 1);
}

/** A curve from one point to another that leans towards a third, as a line of points. */
export function spline(from: Point, via: Point, to: Point, legs = 8): Point[] {
  return Array.from({ length: legs + 1 }, (_, leg) =>
    between(between(from, via, leg / legs), between(via, to, leg / legs), leg / legs),
  );
}

export function grown(box: Box, by: number): Box {
  return { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return grown({ x: left, y: top, width: right - left, height: bottom - top }, margin);
}

export function middleOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** How far a point lies outside a box. */
export function distanceFrom({ x: left, y: top, width, height }: Box, x: number, y: number): number {
  return Math.hypot(Math.max(0, left - x, x - left - width), Math.max(0, top - y, y - top - height));
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Where a grid's hexes lie in the world. A1 is at the origin, and turning the map negates every point. */
export class Layout {
  readonly bounds: Box;
  readonly sign: 1 | -1;

  constructor(
    readonly grid: Grid,
    readonly turned = false,
  ) {
    this.sign = turned ? -1 : 1;
    const box = boxAround((grid.hexes.length > 0 ? grid.hexes : [0]).map((hex) => this.centre(hex)));
    const [across, down] = grid.flat ? [HEX.radius, HEX.width / 2] : [HEX.width / 2, HEX.radius];
    this.bounds = { x: box.x - across, y: box.y - down, width: box.width + 2 * across, height: box.height + 2 * down };
  }

  centre(hex: HexId): Point {
    const { grid, sign } = this;
    const { x, y } = pitchOf(grid);
    return { x: sign * grid.easting(hex) * x, y: sign * grid.southing(hex) * y };
  }

  /** The hex under a point, or `NOWHERE`. */
  hexAt({ x, y }: Point): HexId {
    const { column, row } = cellAt(this.grid, { x: x * this.sign, y: y * this.sign });
    return this.grid.at(column + 0, row + 0);
  }

  /** The angle on screen of one of the map's directions. */
  angle(direction: Direction): number {
    return angleOf(this.grid, direction + (this.turned ? 3 : 0));
  }
}
