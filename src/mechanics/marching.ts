import type { Grid, HexId } from '../hex/grid';
import { WayBook, waysToGoals } from '../hex/ways';

export * from '../hex/ways';

/** The way between two hexes round lasting obstacles, whoever stands on it. */
export class Marching {
  private readonly book = new WayBook<HexId>();

  constructor(
    private readonly grid: Grid,
    private readonly admits: (hex: HexId) => boolean,
  ) {}

  between(from: HexId, to: HexId): number {
    return this.to(to)[from]!;
  }

  /** The way from every hex to one. */
  to(goal: HexId): Int32Array {
    return this.book.find(goal) ?? this.survey(goal);
  }

  private survey(goal: HexId): Int32Array {
    const cost = (hex: HexId): number => (hex === goal || this.admits(hex) ? 1 : Infinity);
    return this.book.keep(goal, waysToGoals(this.grid, [goal], cost));
  }
}
