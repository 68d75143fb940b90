import type { SideId } from '../engine';
import type { GameRow } from './findings';
import { changeOf, type Estimate } from './intervals';

/** What a side's win rate owes to a piece, where the scenario at `which` is the first one without it. */
export function worthIn(rows: readonly GameRow[], which: number, side: SideId): Estimate {
  const wonOnlyIn = (one: number, other: number): number =>
    rows.filter(({ endings }) => endings[one]!.winner === side && endings[other]!.winner !== side).length;
  return changeOf(wonOnlyIn(0, which), wonOnlyIn(which, 0), rows.length);
}
