import type { Game, Offer, SideId, Text } from '../../engine';
import type { MoveId } from '../../engine/record/record';

export type Verdict = 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Judged {
  /** Its index in the record. */
  move: MoveId;
  side: SideId;
  /** The chance of winning that it gave up. It is 0 unless it exceeds the estimate's own error. */
  loss: number;
  verdict: Verdict;
  /** The action that would have been better, unless it was good. */
  better: Game['action'] | null;
  /** For each side's costliest decisions: both choices as they were offered, and why the one is better. */
  shown?: { made: Offer; better: Offer; reason: Text };
}

export interface Review {
  /** The first side's chance after each move, from the opening on. */
  chances: { move: MoveId; chance: number }[];
  decisions: Judged[];
  /** For each side, the chance that dice and cards brought it, and that its decisions gave up. */
  totals: { luck: number; error: number }[];
  /** The move at which today's rules part from the record, and the review ends. */
  stoppedAt?: MoveId;
}

const COSTLIEST = 3;

export function costliest({ decisions }: Review, side: SideId): Judged[] {
  const flagged = decisions.filter((it) => it.side === side && it.loss > 0);
  return flagged.sort((a, b) => b.loss - a.loss).slice(0, COSTLIEST);
}
