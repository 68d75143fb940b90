import { NOBODY, openingOf, SIDES } from '../engine';
import type { Board, Game, Pending, Position, Setting, State } from '../engine';
import { NO_CHANCE, seeded, subSeed } from '../engine/chance/chance';
import { act, pendingIn, startMatch } from '../engine/record/match';
import { copyState, Play, type EventSink } from '../engine/rules/runner';
import { eventsTo, type MatchRecord } from '../engine/record/record';
import { choiceBy, seatAt, type Bot } from '../bots/bot';

export const DEFAULT_MAX_TURNS = 2000;

/** A series of games. Each depends only on this and its own number, so they can be played in any order, anywhere. */
export interface Batch {
  setting: Setting;
  /** In side order. */
  bots: readonly Bot[];
  seed: number;
  maxTurns: number;
}

/** Totals over some games. */
export interface Tally {
  games: number;
  /** In side order. */
  wins: number[];
  draws: number;
  unfinished: number;
  /** Player turns. */
  turns: number;
  /** Decisions that had more than one choice. */
  actions: number;
}

export const NO_GAMES: Tally = { games: 0, wins: [0, 0], draws: 0, unfinished: 0, turns: 0, actions: 0 };

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    games: a.games + b.games,
    wins: SIDES.map((side) => a.wins[side]! + b.wins[side]!),
    draws: a.draws + b.draws,
    unfinished: a.unfinished + b.unfinished,
    turns: a.turns + b.turns,
    actions: a.actions + b.actions,
  };
}

function tallyOf({ outcome, turn }: Board, actions: number, maxTurns: number): Tally {
  return {
    games: 1,
    wins: SIDES.map((side) => Number(outcome?.winner === side)),
    draws: Number(outcome?.winner === NOBODY),
    unfinished: Number(!outcome),
    turns: outcome ? turn.number : maxTurns,
    actions,
  };
}

/** Looks on at a game: it is shown the position once, and then each event but the cues. */
export interface Onlooker extends EventSink {
  begin(at: Position): void;
  /** Before each decision, and at the end. */
  pause?(state: State): void;
}

/** A game in progress, however it is being run. */
interface Table {
  state(): State;
  pending(): Pending<Game> | undefined;
  answer(pending: Pending<Game>, action: Game['action']): void;
}

function playOut({ setting, bots, maxTurns }: Batch, seed: number, table: Table): Tally {
  const seats = SIDES.map((side) => seatAt(setting, side, seeded(subSeed(seed, side)), () => table.state()));
  let actions = 0;
  for (let pending = table.pending(); pending; pending = table.pending()) {
    if (table.state().board.turn.number > maxTurns) break;
    const { side } = pending;
    const action = choiceBy(bots[side]!, pending, seats[side]!);
    if (pending.hasAtLeast(2)) actions++;
    table.answer(pending, action);
  }
  return tallyOf(table.state().board, actions, maxTurns);
}

/** Plays one game of a batch in place, with no cues and no history: the fast way. */
export function playGame(batch: Batch, game: number, onlooker?: Onlooker): Tally {
  const { setting } = batch;
  const seed = subSeed(batch.seed, game);
  const play = new Play(setting, copyState(openingOf(setting)), seeded(seed), onlooker, true);
  onlooker?.begin(play);
  return playOut(batch, seed, {
    state: () => play.state,
    pending() {
      const pending = play.advance();
      onlooker?.pause?.(play.state);
      return pending;
    },
    answer: (pending, action) => play.answer(pending, action),
  });
}

/** Plays the very same game as `playGame`, as a match, and keeps its record. */
export function recordGame(batch: Batch, game: number, players?: string[]): { tally: Tally; record: MatchRecord } {
  const seed = subSeed(batch.seed, game);
  let match = startMatch(batch.setting, { seed, players });
  const tally = playOut(batch, seed, {
    state: () => match.state,
    pending: () => pendingIn(match),
    answer: (_, action) => void (match = act(match, action)),
  });
  return { tally, record: match.record };
}

/** Shows an onlooker a recorded game, as it would have seen it played. */
export function showRecord(setting: Setting, record: MatchRecord, onlooker: Onlooker): void {
  const play = new Play(setting, copyState({ board: record.start, vars: null, stack: [] }), NO_CHANCE, onlooker);
  onlooker.begin(play);
  for (const event of eventsTo(record)) {
    if (event.kind === 'roll') onlooker.push(event);
    else if (event.kind !== 'cue' && event.kind !== 'unseen') play.emit(event);
  }
}
