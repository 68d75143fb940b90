import { branchWith } from './branches';
import { repeating, seeded, subSeed, type Chance } from '../chance/chance';
import type { GameEvent } from '../state/events';
import { same } from '../state/json';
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

/** Luck for where the other line's runs out. It depends only on how far play has come, so a break does not change it. */
export function spareLuck(record: MatchRecord): Chance {
  return seeded(subSeed(record.seed ?? 0, lineTo(record).length));
}

/** The line whose luck to repeat in playing on from a move: the one that the move did, else the one that it left. */
export function luckLineAt(record: MatchRecord, id: MoveId): MoveId {
  const { luckOf } = moveAt(record, id);
  if (luckOf !== undefined) return luckOf;
  const { parent } = moveAt(record, branchWith(record, id).first);
  return branchWith(record, parent ?? 0).leaf;
}

/** Plays an action without touching the match's own dice. If the tree already has just that move, it follows it. */
export function tryAction(
  match: Match,
  action: unknown,
  chance: Chance,
  origin: Pick<Move, 'luck' | 'luckOf'> = { luck: 'new' },
): Match {
  const { record } = match;
  const tried = act(match, action, () => chance);
  const made = moveAt(tried.record, tried.record.head);
  const twin = record.moves.findIndex(
    (move) => move.parent === record.head && same(move.action, made.action) && same(move.events, made.events),
  );
  if (twin >= 0) return { ...tried, record: { ...record, head: twin } };
  return { ...tried, record: { ...tried.record, moves: [...record.moves, { ...made, ...origin }] } };
}
