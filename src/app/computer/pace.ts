import type { GameEvent, HexId, SideId } from '../../engine';

type Events = readonly GameEvent[];

function showsCard(events: Events): boolean {
  return events.some((it) => it.kind === 'card' && it.card.seenBy === 'all' && it.was.seenBy !== 'all');
}

function has(events: Events, kind: GameEvent['kind']): boolean {
  return events.some((event) => event.kind === kind);
}

/** With more fights than the first of these waiting, they are acted out together, up to the second. */
const [CROWD, MOST_AT_ONCE] = [3, 8];

/**
 * How many of the moves that are waiting make the next scene: all the marching, or a volley, or one fight.
 * Undefined if it may yet go on.
 */
export function sceneLength(moves: readonly Events[]): number | undefined {
  const kinds = moves.map((events) => {
    if (!has(events, 'combat')) return 'quiet';
    return events.some((it) => it.kind === 'strike' && it.style !== 'blow') ? 'shot' : 'fight';
  });
  const crowded = kinds.filter((kind) => kind === 'fight').length > CROWD;
  let fights = 0;
  for (const [index, events] of moves.entries()) {
    const kind = kinds[index];
    const joins = crowded ? fights < MOST_AT_ONCE : kind === 'shot' && kinds[0] === 'shot';
    if (index > 0 && kind !== 'quiet' && !joins) return index;
    if (kind === 'fight') fights++;
    // These must be read, or leave the screen when play goes on.
    if (
      showsCard(events) ||
      has(events, 'turn') ||
      (has(events, 'combatEnd') && !has(moves.slice(0, index + 1).flat(), 'roll'))
    )
      return index + 1;
  }
  return undefined;
}

/** How long to leave what has just happened on show, in milliseconds at the usual speed. */
export function lingerAfter(events: Events, watcher?: SideId): number {
  if (has(events, 'roll')) return 300;
  // A battle without dice is read from its cards and sums, which go when play moves on.
  if (has(events, 'combatEnd')) return 2000;
  // A player need not read his own card.
  if (showsCard(events.filter((it) => it.kind === 'card' && it.was.owner !== watcher))) return 750;
  return (['move', 'add', 'card', 'turn', 'cue'] as const).some((kind) => has(events, kind)) ? 150 : 0;
}

/** Where some events took place, to keep them in view on a map that is zoomed in. */
export function placesOf(events: readonly GameEvent[]): HexId[] {
  return events.flatMap((event) => {
    if (event.kind === 'combat' || event.kind === 'strike') return [event.from, event.to];
    return event.kind === 'move' ? event.path : [];
  });
}
