import type { GameEvent } from '../../engine/state/events';
import type { Text } from '../../engine/text/text';

/** Why a match ended, where a record of version 1 gives no reason: its last run of cues. */
export function verdictOf(events: readonly GameEvent[]): Text[] {
  const told = events.slice(0, events.findLastIndex(({ kind }) => kind === 'cue') + 1);
  const start = told.findLastIndex(({ kind }) => kind !== 'cue') + 1;
  return told.slice(start).flatMap((event) => (event.kind === 'cue' ? [event.text] : []));
}
