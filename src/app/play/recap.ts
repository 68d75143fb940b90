import { NOBODY, type SideId } from '../../engine/board';
import type { GameEvent } from '../../engine/events';
import { logLines, type LogLine } from '../../engine/log';
import { lineTo, moveAt, type MatchRecord } from '../../engine/record';
import { eventFor } from '../../engine/view';

const NOTABLE: ReadonlySet<GameEvent['kind'] | undefined> = new Set(['move', 'strength', 'track', 'add']);

/** What has happened since a side last acted in a turn of its own, as both players know it: cards, moves, attacks and losses. */
export function recapFor(record: MatchRecord, side: SideId): LogLine[] {
  let events: GameEvent[] = [];
  let turnOf = NOBODY;
  for (const move of lineTo(record).map((id) => moveAt(record, id))) {
    if (move.side === side && (turnOf === side || turnOf === NOBODY)) events = [];
    else events.push(...move.events.map((event) => eventFor(NOBODY, event)));
    turnOf = move.events.findLast((event) => event.kind === 'turn')?.side ?? turnOf;
  }
  return logLines(events).filter(({ at, event }) => {
    const before = events[at - 1];
    const follows = before?.kind === 'combat' || (before?.kind === 'card' && !before.drawn);
    return event.kind === 'cue' && (follows || NOTABLE.has(events[at + 1]?.kind));
  });
}
