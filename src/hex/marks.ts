const spare: Marks<never>[] = [];

/**
 * The places that a search has met, each with a note if it likes: hexes, or other small numbers. It is emptied in no
 * time and used again, where a new `Set` or `Map` would be costly.
 */
export class Marks<Note = never> {
  private stamps = new Float64Array(0);
  private notes: (Note | undefined)[] = [];
  private stamp = 0;

  /** Empty marks for one search over so many places. It may start others before it gives them back. */
  static borrow<Note = never>(places: number): Marks<Note> {
    const marks: Marks<Note> = spare.pop() ?? new Marks();
    if (marks.stamps.length < places) {
      marks.stamps = new Float64Array(places);
      marks.notes = Array.from({ length: places });
    }
    marks.stamp++;
    return marks;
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

  /** The note on a place. Use it with `set` alone, since `mark` leaves an old note lying. */
  get(place: number): Note | undefined {
    return this.has(place) ? this.notes[place] : undefined;
  }

  set(place: number, note: Note): Note {
    this.stamps[place] = this.stamp;
    return (this.notes[place] = note);
  }

  giveBack(): void {
    spare.push(this as unknown as Marks);
  }
}
