import { LuckMismatch, repeating } from '../chance/chance';
import { conceded, isConcession } from './concession';
import { changesBoard, type GameEvent } from '../state/events';
import { same } from '../state/json';
import { boardAfter, lineTo, moveAt, type MatchRecord, type Move, type MoveId } from './record';
import { begin, decisionOf, IllegalAction, reduce } from '../rules/reduce';
import type { Setting, State } from '../rules/ruleset';

/** The first move that today's rules play differently. */
export interface Difference {
  move: MoveId;
  reason: string;
}

/** How far a record could be followed, the state there, and what stopped it going further. */
export interface Rerun {
  reached: MoveId;
  state: State;
  difference?: Difference;
}

/** What happened, leaving out how it was told. */
function factsOf(events: readonly GameEvent[]): unknown[] {
  return events.flatMap((event): unknown[] => {
    if (event.kind === 'roll') return [event.faces.map((face) => event.meanings[face])];
    if (event.kind === 'end') return [event.winner];
    if (event.kind === 'round' || event.kind === 'phase') return [];
    return changesBoard(event) ? [event] : [];
  });
}

/** The state after repeating a move with its own dice, or why it no longer goes the same way. */
function repeat(setting: Setting, state: State, move: Move): State | string {
  try {
    const chance = repeating(move.events);
    const { parent, side, action } = move;
    let result;
    if (parent === null) result = begin(setting, state, chance);
    else
      result = isConcession(action) ? conceded(setting, state, side, action) : reduce(setting, state, action, chance);
    return same(factsOf(result.events), factsOf(move.events)) ? result.state : 'the same dice now give another result';
  } catch (error) {
    if (error instanceof IllegalAction || error instanceof LuckMismatch) return error.message;
    throw error;
  }
}

function follow(setting: Setting, record: MatchRecord, from: Rerun, moves: readonly MoveId[]): Rerun {
  let { reached, state } = from;
  for (const id of moves) {
    const next = repeat(setting, state, moveAt(record, id));
    if (typeof next === 'string') return { reached, state, difference: { move: id, reason: next } };
    [reached, state] = [id, next];
  }
  return { reached, state };
}

/** A record that can be watched, but not played on. */
export class CannotResume extends Error {
  override name = 'CannotResume';
}

/** Why a record made by `recordFor` can only be watched. */
export function whyWatchOnly({ viewer, scenario }: MatchRecord): string | undefined {
  if (viewer === undefined) return undefined;
  const who = scenario.sides[viewer]?.name ?? 'a bystander';
  return `This record holds only what ${who} had seen, without the hidden cards or the luck to come, so it cannot be played on.`;
}

function demandWhole(record: MatchRecord): void {
  const reason = whyWatchOnly(record);
  if (reason) throw new CannotResume(reason);
}

/** No schema covers a ruleset's own part of a snapshot, so the rules are tried on it. */
function fromSnapshot(setting: Setting, record: MatchRecord, line: readonly MoveId[]): Rerun | undefined {
  const index = line.findLastIndex((id) => moveAt(record, id).snapshot);
  const reached = line[index]!;
  try {
    const state = { ...moveAt(record, reached).snapshot!, board: boardAfter(record, reached) };
    const rerun = follow(setting, record, { reached, state }, line.slice(index + 1));
    return rerun.state.board.outcome || decisionOf(setting, rerun.state) ? rerun : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The state after a move: the last snapshot before it, with the moves since then applied again.
 * If the rules cannot use that snapshot, the whole line is played again.
 */
export function stateAfter(setting: Setting, record: MatchRecord, last: MoveId): Rerun {
  demandWhole(record);
  const line = lineTo(record, last);
  const quick = fromSnapshot(setting, record, line);
  if (quick) return quick;
  const state = setting.ruleset.setup(setting);
  const whole = same(state.board, record.start) && follow(setting, record, { reached: 0, state }, line);
  if (whole && whole.difference?.move !== 0) return whole;
  throw new CannotResume(
    'This match cannot be played on: its saved position is damaged, or the rules no longer fit it.',
  );
}

/** Plays a whole line of a record again under a setting, and finds the first move that differs. */
export function verify(setting: Setting, record: MatchRecord, last: MoveId = record.head): Difference | undefined {
  demandWhole(record);
  const state = setting.ruleset.setup(setting);
  if (!same(state.board, record.start)) return { move: 0, reason: 'the game is now set up differently' };
  return follow(setting, record, { reached: 0, state }, lineTo(record, last)).difference;
}
