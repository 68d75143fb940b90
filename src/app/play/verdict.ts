import type { GameEvent } from '../../engine/events';
import type { Text } from '../../engine/text';

/** Why a match ended: its last cue, after those just before it under the same rule, such as the other side's score. */
export function verdictOf(events: readonly GameEvent[]): Text[] {
  const told = events.slice(0, events.findLastIndex(({ kind }) => kind === 'cue') + 1);
  const last = told.at(-1);
  const rule = last?.kind === 'cue' && last.rule;
  const start = told.findLastIndex((event) => event.kind !== 'cue' || event.rule !== rule) + 1;
  return told.slice(start).flatMap((event) => (event.kind === 'cue' ? [event.text] : []));
}
