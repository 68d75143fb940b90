import { cornerNames, sideNames, STEPS, type CompassPoint, type Direction } from './directions';
import { labelOf, parseLabel } from './labels';

/** `row * columns + column`, both from 0. */
export type HexId = number;

/** Off the map, or a hole in it. */
export const NOWHERE: HexId = -1;

/** A list of one value. `Array.from` takes many times longer. */
export function filled<T>(length: number, value: T): T[] {
  // oxlint-disable-next-line no-new-array
  return new Array<T>(length).fill(value);
}

/** How a map's hexes lie, and what they are called. */
export interface GridStyle {
  /** They have flat tops, and the second column, the fourth and so on sit half a hex lower. */
  flat?: boolean;
  /** With flat tops, it is the first column, the third and so on that sit lower. */
  firstLow?: boolean;
  /** They are called 0101, by column and row, and not A1. */
  numbered?: boolean;
}

/** How many half-hexes a column of a flat-topped map sits below the first. */
export function columnDrop({ firstLow }: GridStyle, column: number): number {
  return firstLow ? 0 - (column & 1) : column & 1;
}

/**
 * A map's hexes. Unless its style says otherwise they are point-up, and the second row, the fourth and so on sit half a
 * hex to the right. `column` and `row` say where a hex is on the page; `across` and `down` are for geometry, and work
 * alike in every style.
 */
export class Grid implements GridStyle {
  readonly flat: boolean;
  readonly firstLow: boolean;
  readonly numbered: boolean;
  /** The names of the six directions, and of the corner clockwise of each. */
  readonly sides: readonly CompassPoint[];
  readonly corners: readonly CompassPoint[];
  readonly size: number;
  readonly hexes: readonly HexId[];
  private readonly present: Uint8Array;
  /** Looked up, since every distance needs them and dividing is slow. */
  private readonly downOf: Int32Array;
  private readonly acrossOf: Int32Array;
  private readonly steps: Int32Array;
  private readonly rings: (readonly HexId[] | undefined)[];

  constructor(
    readonly columns: number,
    readonly rows: number,
    missing: readonly string[] = [],
    { flat = false, firstLow = false, numbered = false }: GridStyle = {},
  ) {
    this.flat = flat;
    this.firstLow = flat && firstLow;
    this.numbered = numbered;
    this.sides = sideNames(flat);
    this.corners = cornerNames(flat);
    this.size = columns * rows;
    this.downOf = new Int32Array(this.size);
    this.acrossOf = new Int32Array(this.size);
    for (let hex = 0; hex < this.size; hex++) {
      const [column, row] = [this.column(hex), this.row(hex)];
      const down = flat ? row - ((column - columnDrop(this, column)) >> 1) : row;
      this.downOf[hex] = down;
      this.acrossOf[hex] = 2 * column + (flat ? down : row & 1);
    }
    this.present = new Uint8Array(this.size).fill(1);
    for (const label of missing) {
      const hex = this.parse(label);
      if (hex !== NOWHERE) this.present[hex] = 0;
    }
    const hexes: HexId[] = [];
    this.steps = new Int32Array(this.size * 6);
    for (let hex = 0; hex < this.size; hex++) {
      if (!this.has(hex)) continue;
      hexes.push(hex);
      for (let direction = 0; direction < 6; direction++) {
        const step = STEPS[direction]!;
        this.steps[hex * 6 + direction] = this.offset(hex, step[0], step[1]);
      }
    }
    this.hexes = hexes;
    this.rings = filled(this.size, undefined);
  }

  has(hex: HexId): boolean {
    return this.present[hex] === 1;
  }

  column(hex: HexId): number {
    return hex % this.columns;
  }

  row(hex: HexId): number {
    return (hex / this.columns) | 0;
  }

  /** Lines of hexes from the first hex, at right angles to direction 0. */
  down(hex: HexId): number {
    return this.downOf[hex] ?? this.row(hex);
  }

  /** Half-hexes from the centre of the first hex, in direction 0. */
  across(hex: HexId): number {
    return this.acrossOf[hex] ?? 2 * this.column(hex) + (this.row(hex) & 1);
  }

  at(column: number, row: number): HexId {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return NOWHERE;
    const hex = row * this.columns + column;
    return this.has(hex) ? hex : NOWHERE;
  }

  /** How far east a hex is on the page, in steps from one line of centres to the next. */
  easting(hex: HexId): number {
    return this.flat ? this.column(hex) : this.across(hex);
  }

  /** The same to the south. */
  southing(hex: HexId): number {
    return this.flat ? 2 * this.row(hex) + columnDrop(this, this.column(hex)) : this.row(hex);
  }

  /** The directions that lead towards an edge of the map. */
  towards(edge: CompassPoint): Direction[] {
    const sideways = edge === 'east' || edge === 'west';
    const leads = (name: string): boolean => (sideways && !this.flat ? name === edge : name.includes(edge));
    return [0, 1, 2, 3, 4, 5].filter((direction) => leads(this.sides[direction]!));
  }

  /** The first hex of each column or row, seen from an edge: a map need not be a rectangle. */
  edge(edge: CompassPoint): HexId[] {
    const outermost = new Map<number, HexId>();
    for (const hex of edge === 'south' || edge === 'east' ? this.hexes : this.hexes.toReversed()) {
      outermost.set(edge === 'east' || edge === 'west' ? this.row(hex) : this.column(hex), hex);
    }
    return [...outermost.values()];
  }

  /** The hex so far `across` and `down` from another. */
  offset(hex: HexId, across: number, down: number): HexId {
    const line = this.down(hex) + down;
    if (!this.flat) return this.at((this.across(hex) + across) >> 1, line);
    const column = (this.across(hex) + across - line) >> 1;
    return this.at(column, line + ((column - columnDrop(this, column)) >> 1));
  }

  neighbour(hex: HexId, direction: Direction): HexId {
    return this.steps[hex * 6 + direction] ?? NOWHERE;
  }

  /** The neighbours that are on the map. */
  around(hex: HexId): readonly HexId[] {
    return (this.rings[hex] ??= [...this.steps.subarray(hex * 6, hex * 6 + 6)].filter((next) => next !== NOWHERE));
  }

  /** The direction from a hex to its neighbour, or -1 if they do not touch. */
  direction(from: HexId, to: HexId): Direction {
    for (let direction = 0; direction < 6; direction++) if (this.steps[from * 6 + direction] === to) return direction;
    return -1;
  }

  distance(from: HexId, to: HexId): number {
    const down = Math.abs(this.down(from) - this.down(to));
    const across = Math.abs(this.across(from) - this.across(to));
    return across > down ? (across + down) >> 1 : down;
  }

  /** Every hex on the map up to `radius` away, the centre included. */
  within(centre: HexId, radius: number): HexId[] {
    const found: HexId[] = [];
    const reach = Math.min(radius, this.columns + this.rows);
    // Not `-reach`: one negative zero would turn hex numbers into floats, and slow every later distance.
    for (let down = 0 - reach; down <= reach; down++) {
      const span = 2 * reach - Math.abs(down);
      for (let across = 0 - span; across <= span; across += 2) {
        const hex = this.offset(centre, across, down);
        if (hex !== NOWHERE) found.push(hex);
      }
    }
    return found;
  }

  label(hex: HexId): string {
    return labelOf({ column: this.column(hex), row: this.row(hex) }, this.numbered);
  }

  parse(label: string | undefined): HexId {
    const cell = label === undefined ? undefined : parseLabel(label);
    return cell ? this.at(cell.column, cell.row) : NOWHERE;
  }
}

export function gridOf(map: { columns: number; rows: number; missing?: readonly string[] } & GridStyle): Grid {
  return new Grid(map.columns, map.rows, map.missing, map);
}

/** A map's style, with only what it sets. */
export function styleOf({ flat, firstLow, numbered }: GridStyle): GridStyle {
  return { ...(flat && { flat }), ...(flat && firstLow && { firstLow }), ...(numbered && { numbered }) };
}
