const spare: Marks[] = [];

/**
 * The places that a search has met: hexes, or other small numbers. It is emptied in no time and used again, where a
 * new `Set` would be costly.
 */
class Marks {
  private stamps = new Float64Array(0);
  private stamp = 0;

  clear(places: number): void {
    if (this.stamps.length < places) this.stamps = new Float64Array(places);
    this.stamp++;
  }

  has(place: number): boolean {
    return this.stamps[place] === this.stamp;
  }

  /** Marks a place, and says whether that is news. */
  mark(place: number): boolean {
    if (this.has(place)) return false;
    this.stamps[place] = this.stamp;
    return true;
  }

  giveBack(): void {
    spare.push(this);
  }
}

/** Empty marks for one search over so many places. It may start others while it has them. */
export function borrowMarks(places: number): Marks {
  const marks = spare.pop() ?? new Marks();
  marks.clear(places);
  return marks;
}
