import type { Box } from '../../geometry';

/** A smooth quantity over a patch of ground. It is worked out on a coarse lattice, and read anywhere between. */
export class Field {
  readonly values: Float32Array;
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  private readonly rows: number;

  /** The lattice is fixed to the world, so neighbouring patches agree. */
  constructor(
    box: Box,
    private readonly step: number,
  ) {
    this.left = Math.floor(box.x / step) * step;
    this.top = Math.floor(box.y / step) * step;
    this.columns = Math.ceil(box.width / step) + 3;
    this.rows = Math.ceil(box.height / step) + 3;
    this.values = new Float32Array(this.columns * this.rows);
  }

  /** Works out each value afresh, within a box if one is given. */
  update(value: (x: number, y: number, was: number) => number, box?: Box): this {
    const { left, top, columns, rows, step, values } = this;
    const first = box ? Math.max(0, Math.ceil((box.x - left) / step)) : 0;
    const end = box ? Math.min(columns, (box.x + box.width - left) / step) : columns;
    const bottom = box ? Math.min(rows, (box.y + box.height - top) / step) : rows;
    for (let row = box ? Math.max(0, Math.ceil((box.y - top) / step)) : 0; row < bottom; row++) {
      for (let column = first; column < end; column++) {
        const index = row * columns + column;
        values[index] = value(left + column * step, top + row * step, values[index] ?? 0);
      }
    }
    return this;
  }

  at(x: number, y: number): number {
    const { values, columns } = this;
    const u = (x - this.left) / this.step;
    const v = (y - this.top) / this.step;
    const index = (v | 0) * columns + (u | 0);
    const across = u - (u | 0);
    const upper = (values[index] ?? 0) * (1 - across) + (values[index + 1] ?? 0) * across;
    const lower = (values[index + columns] ?? 0) * (1 - across) + (values[index + columns + 1] ?? 0) * across;
    return upper + (lower - upper) * (v - (v | 0));
  }

  /** Taken as a height: its rise per unit away from the light, which is positive on a lit slope. */
  light(x: number, y: number): number {
    const reach = this.step * 0.7;
    return (this.at(x + reach * 0.6, y + reach * 0.8) - this.at(x - reach * 0.6, y - reach * 0.8)) / (2 * reach);
  }
}
