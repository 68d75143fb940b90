import type { Board, SideId } from '../state/board';
import type { CommittedDice } from '../chance/keyed-dice';
import type { GameEvent } from '../state/events';
import { folded } from '../state/fold';
import type { State } from '../rules/ruleset';
import type { Scenario } from '../scenario/scenario';
import type { Wording } from '../text/wording';
import type { Players } from './seating';

/** A move's place in `record.moves`. */
export type MoveId = number;

/** What a reader wrote about one step. */
export interface Note {
  name?: string;
  text?: string;
}

/** One decision and all that followed from it. The first move is the opening, which has no parent and no action. */
export interface Move {
  parent: MoveId | null;
  side: SideId;
  action: unknown;
  events: GameEvent[];
  /** Kept where a turn began: with the folded board, it is a state to resume from. */
  snapshot?: Pick<State, 'vars' | 'stack'>;
  /** On a move made in a "what if": where its dice and draws came from. */
  luck?: 'same' | 'new' | 'chosen';
  /** With the same luck or chosen dice: the last move of the line whose luck it repeats. */
  luckOf?: MoveId;
  /** The name of the branch that started here when it was named. */
  name?: string;
  /** By the index of the event they are about. */
  notes?: Record<number, Note>;
}

export const RECORD_VERSION = 2;

/** A match, whole: enough to watch it without running a rule, and to resume it. */
export interface MatchRecord extends Players {
  format: 'hexfield-record';
  version: typeof RECORD_VERSION;
  /** The version of the game that the scenario names. A record of version 1 has none. */
  gameVersion?: string;
  scenario: Scenario;
  /** The tables in force. */
  rules: unknown;
  wording: Wording;
  /** Set on a record made by `recordFor`: it holds only what this side, or `NOBODY`, had seen. */
  viewer?: SideId;
  /** The dice come from a seed that was given, a key of 256 bits, or a key that a server committed to. */
  seed?: number;
  key?: string;
  dice?: CommittedDice;
  /** The dice generator's state after the last roll or draw. */
  generator: number[];
  /** The board before the opening. */
  start: Board;
  /** A tree: every move comes after its parent. */
  moves: Move[];
  /** The move that play has reached. */
  head: MoveId;
}

export function moveAt(record: Pick<MatchRecord, 'moves'>, id: MoveId): Move {
  const move = record.moves[id];
  if (!move) throw new Error(`The record has no move ${id}.`);
  return move;
}

/** The moves from the opening to one move. */
export function lineTo(record: Pick<MatchRecord, 'moves'> & { head?: MoveId }, last = record.head ?? 0): MoveId[] {
  const line: MoveId[] = [];
  for (let id: MoveId | null = last; id !== null; id = moveAt(record, id).parent) line.push(id);
  return line.reverse();
}

export function eventsTo(record: MatchRecord, last: MoveId = record.head): GameEvent[] {
  return lineTo(record, last).flatMap((id) => moveAt(record, id).events);
}

export function boardAfter(record: MatchRecord, last: MoveId = record.head): Board {
  return folded(record.start, eventsTo(record, last));
}
