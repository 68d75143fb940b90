import type { Level } from '../../engine/record/seating';

/** In milliseconds: when a search must settle for what it has, on a device too slow for its budget of steps. */
export const HURRY = 1200;
/** Hard may do a whole turn's thinking at its first decision. */
const HARD_HURRY = 3000;
/** A large battle's turn holds hundreds of decisions. Once it has had this much thought, each gets only a glance. */
const A_TURN = 8000;
const GLANCE = 150;

/** The computer's time for thinking, turn by turn. */
export class Allowance {
  private readonly spent = new Map<number, number>();

  /** The milliseconds that the next decision of a turn may take. */
  next(turn: number, level: Level): number {
    if ((this.spent.get(turn) ?? 0) >= A_TURN) return GLANCE;
    return level === 'hard' ? HARD_HURRY : HURRY;
  }

  spend(turn: number, milliseconds: number): void {
    this.spent.set(turn, (this.spent.get(turn) ?? 0) + milliseconds);
  }
}
