import { STEPS, type Direction } from './directions';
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

/** Point-up hexes. The second row, the fourth and so on sit half a hex to the right. */
export class Grid {
  readonly size: number;
  readonly hexes: readonly HexId[];
  private readonly present: Uint8Array;
  /** Looked up, since every distance needs them and dividing is slow. */
  private readonly rowOf: Int32Array;
  private readonly acrossOf: Int32Array;
  private readonly steps: Int32Array;
  private readonly rings: (readonly HexId[] | undefined)[];

  constructor(
    readonly columns: number,
    readonly rows: number,
    missing: readonly string[] = [],
  ) {
    this.size = columns * rows;
    this.rowOf = new Int32Array(this.size);
    this.acrossOf = new Int32Array(this.size);
    for (let hex = 0; hex < this.size; hex++) {
      this.rowOf[hex] = Math.floor(hex / columns);
      this.acrossOf[hex] = 2 * this.column(hex) + (this.row(hex) & 1);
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
    return this.rowOf[hex] ?? (hex / this.columns) | 0;
  }

  /** Half-hexes from the centre of A1. */
  across(hex: HexId): number {
    return this.acrossOf[hex] ?? 2 * this.column(hex) + (this.row(hex) & 1);
  }

  at(column: number, row: number): HexId {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return NOWHERE;
    const hex = row * this.columns + column;
    return this.has(hex) ? hex : NOWHERE;
  }

  /** The hex so many half-hexes across and rows down from another. */
  offset(hex: HexId, across: number, down: number): HexId {
    return this.at((this.across(hex) + across) >> 1, this.row(hex) + down);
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
    const down = Math.abs(this.row(from) - this.row(to));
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
    return labelOf({ column: this.column(hex), row: this.row(hex) });
  }

  parse(label: string | undefined): HexId {
    const cell = label === undefined ? undefined : parseLabel(label);
    return cell ? this.at(cell.column, cell.row) : NOWHERE;
  }
}
