/** Thrown, not returned, since it has to get out of the middle of a rule. */
export class OverBudget extends Error {}

/** A limit on work. It counts, and reads no clock, so an answer is the same on any machine. */
export class Budget {
  constructor(public left: number) {}

  spend(work: number): void {
    this.left -= work;
    this.expect(0);
  }

  /** Gives up now if this much work is sure to come. */
  expect(work: number): void {
    if (work > this.left) throw new OverBudget();
  }
}
