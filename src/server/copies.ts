import { isConcession } from '../engine/record/concession';
import { act, concede, resume, type Match } from '../engine/record/match';
import { boardAfter, lineTo, moveAt, type MatchRecord, type Move } from '../engine/record/record';
import { CannotResume } from '../engine/record/verify';
import { IllegalAction } from '../engine/rules/reduce';
import type { Setting } from '../engine/rules/ruleset';
import { same } from '../engine/state/json';

// How a thread's copy of a match is brought to where the stored one is.

/** The match after moves that another thread made on it, if they follow on and come out the same here. */
export function playedOn(before: Match, moves: readonly Move[]): Match | undefined {
  let match = before;
  try {
    for (const move of moves) {
      if (move.parent !== match.record.head) return undefined;
      match = isConcession(move.action) ? concede(match, move.side, move.action) : act(match, move.action);
      if (!same(match.record.moves.at(-1), move)) return undefined;
    }
  } catch (error) {
    if (error instanceof IllegalAction) return undefined;
    throw error;
  }
  return match;
}

/** A finished match stays as it ended, whatever today's rules make of it: its dice's key is out. */
export function reopened(setting: Setting, record: MatchRecord, over: boolean): Match {
  try {
    const { match } = resume(setting, record);
    if (!over || match.record.head === record.head) return match;
  } catch (error) {
    if (!over || !(error instanceof CannotResume)) throw error;
  }
  const { snapshot } = lineTo(record)
    .map((id) => moveAt(record, id))
    .findLast((move) => move.snapshot)!;
  return { setting, record, state: { vars: snapshot!.vars, stack: [], board: boardAfter(record) } };
}
