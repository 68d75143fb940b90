import { Grid, NOWHERE, type HexId } from '../hex/grid';
import type { Recipe, Size } from './recipe';

/** Armies, zones and colours are listed in this order, whoever moves first. */
export const EDGE_NAMES = ['south', 'north'] as const;
export type Edge = 0 | 1;
export const EDGES: readonly Edge[] = [0, 1];

/** An empty map that is the same after half a turn. */
export class Field {
  readonly grid: Grid;
  readonly centre: HexId;
  readonly missing: string[];
  /** Each edge's hexes to deploy on, the front row first. North's are the twins of South's, in the same order. */
  readonly zones: readonly [HexId[], HexId[]];
  /** The rows from the middle one to the front of a zone. */
  readonly front: number;

  constructor({ sizes, round }: Recipe, size: Size) {
    const { columns, rows, zone } = sizes[size];
    const whole = (this.grid = new Grid(columns, rows));
    const half = rows >> 1;
    this.centre = whole.at((columns - 1) >> 1, half);
    const cut = (hex: HexId): boolean => (round ? whole.distance(hex, this.centre) > half : this.twin(hex) === NOWHERE);
    this.missing = whole.hexes.filter(cut).map((hex) => whole.label(hex));
    this.grid = new Grid(columns, rows, this.missing);
    this.front = half + 1 - zone.rows;
    const south = this.grid.hexes.filter(
      (hex) => this.down(hex) >= this.front && Math.abs(this.right(hex)) <= zone.reach,
    );
    this.zones = [south, south.map((hex) => this.twin(hex))];
  }

  /** Hexes east of the centre. */
  right(hex: HexId): number {
    return (this.grid.across(hex) - this.grid.across(this.centre)) / 2;
  }

  /** Rows south of the centre. */
  down(hex: HexId): number {
    return this.grid.row(hex) - this.grid.row(this.centre);
  }

  /** The hex that half a turn of the map puts in this one's place. */
  twin(hex: HexId): HexId {
    return this.grid.offset(this.centre, 0 - 2 * this.right(hex), 0 - this.down(hex));
  }
}
