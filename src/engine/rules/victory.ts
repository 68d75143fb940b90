import { enemyOf, NOBODY, type SideId } from '../state/board';
import type { Turn } from './ruleset';
import type { Reason } from '../text/text';

/** Ends the battle. The reasons go into the log, and into the outcome. */
export function endBattle(turn: Pick<Turn, 'emit' | 'explain'>, winner: SideId, reasons: readonly Reason[]): void {
  for (const reason of reasons) turn.explain?.(reason);
  turn.emit({ kind: 'end', winner, reason: reasons.map(({ text }) => text) });
}

/** The side with the higher figure, or `NOBODY` if they are level. */
export function sideAhead([first = 0, second = 0]: readonly number[]): SideId {
  return first === second ? NOBODY : Number(second > first);
}

/** Who wins when these sides are beaten at once: nobody, if both are. */
export function winnerOver(beaten: readonly SideId[]): SideId {
  return beaten.length === 1 ? enemyOf(beaten[0]!) : NOBODY;
}
