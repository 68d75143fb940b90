import type { Grid, HexId } from './grid';

const spare: Marks[] = [];

/** The hexes that a search has met. It is emptied in no time and used again, where a new `Set` would be costly. */
class Marks {
  private stamps = new Float64Array(0);
  private stamp = 0;

  clear(hexes: number): void {
    if (this.stamps.length < hexes) this.stamps = new Float64Array(hexes);
    this.stamp++;
  }

  /** Marks a hex, and says whether that is news. */
  mark(hex: HexId): boolean {
    if (this.stamps[hex] === this.stamp) return false;
    this.stamps[hex] = this.stamp;
    return true;
  }

  giveBack(): void {
    spare.push(this);
  }
}

/** Empty marks for one search, which may start others while it has them. */
export function borrowMarks(grid: Grid): Marks {
  const marks = spare.pop() ?? new Marks();
  marks.clear(grid.size);
  return marks;
}
