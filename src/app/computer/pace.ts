import type { GameEvent, HexId } from '../../engine';

/** How long to leave what has just happened on show, in milliseconds at the usual speed. */
export function lingerAfter(events: readonly GameEvent[]): number {
  const has = (kind: GameEvent['kind']): boolean => events.some((event) => event.kind === kind);
  const shown = events.some((it) => it.kind === 'card' && it.card.seenBy === 'all' && it.was.seenBy !== 'all');
  if (has('roll')) return 800;
  // A battle without dice is read from its cards and sums, which go when play moves on.
  if (has('combatEnd')) return 2500;
  if (shown) return 1100;
  if (has('move') || has('add') || has('card') || has('turn')) return 350;
  return has('cue') ? 220 : 0;
}

/** Where some events took place, to keep them in view on a map that is zoomed in. */
export function placesOf(events: readonly GameEvent[]): HexId[] {
  return events.flatMap((event) => {
    if (event.kind === 'combat' || event.kind === 'strike') return [event.from, event.to];
    return event.kind === 'move' ? event.path : [];
  });
}
