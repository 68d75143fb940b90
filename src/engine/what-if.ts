import { repeating, type Chance } from './chance';
import type { GameEvent } from './events';
import { same } from './json';
import { act, type Match } from './match';
import { lineTo, moveAt, type MatchRecord, type Move, type MoveId } from './record';

function isDraw(event: GameEvent): boolean {
  return event.kind === 'card' && event.drawn === true;
}

/**
 * The luck that another line had from here on: its rolls and its draws in order, less as many as this line has used
 * since the two parted. Beyond that, `otherwise`.
 */
export function sameLuck(record: MatchRecord, other: MoveId, otherwise: Chance): Chance {
  const [mine, theirs] = [lineTo(record), lineTo(record, other)];
  const shared = mine.findLastIndex((id, index) => theirs[index] === id) + 1;
  const since = (line: MoveId[]): GameEvent[] => line.slice(shared).flatMap((id) => moveAt(record, id).events);
  const [used, had] = [since(mine), since(theirs)];
  const left = (test: (event: GameEvent) => boolean): GameEvent[] => had.filter(test).slice(used.filter(test).length);
  return repeating([...left((event) => event.kind === 'roll'), ...left(isDraw)], otherwise);
}

/** Plays an action without touching the match's own dice. If the tree already has just that move, it follows it. */
export function tryAction(match: Match, action: unknown, chance: Chance, luck: Move['luck'] = 'new'): Match {
  const { record } = match;
  const tried = act(match, action, () => chance);
  const made = moveAt(tried.record, tried.record.head);
  const twin = record.moves.findIndex(
    (move) => move.parent === record.head && same(move.action, made.action) && same(move.events, made.events),
  );
  if (twin >= 0) return { ...tried, record: { ...record, head: twin } };
  return { ...tried, record: { ...tried.record, moves: [...record.moves, { ...made, luck }] } };
}
