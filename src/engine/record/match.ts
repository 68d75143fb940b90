import { copyBoard, NOBODY, SIDES, type SideId } from '../state/board';
import { withoutBranch } from './branches';
import { generatorAt, seeded, type Chance, type Generator } from '../chance/chance';
import { conceded, type Concession } from './concession';
import { keyedGenerator, newKey } from '../chance/keyed-dice';
import type { Pending } from '../rules/pending';
import { openingOf } from '../rules/position';
import { moveAt, RECORD_VERSION, type MatchRecord, type Move, type MoveId } from './record';
import { answer, begin, IllegalAction, pendingOf, waiting, type Result } from '../rules/reduce';
import { stateAfter, type Difference } from './verify';
import type { Setting, State } from '../rules/ruleset';
import { text, type Text } from '../text/text';
import { reveals } from '../view/view';
import { wordingToKeep } from '../text/wording';

/** A game in progress with its history. Immutable: each function here returns a new one. */
export interface Match {
  readonly setting: Setting;
  readonly record: MatchRecord;
  /** The state after the record's head. */
  readonly state: State;
}

/** With no `seed` or `dice`, the dice come from a new key. */
export type Seating = Partial<Pick<MatchRecord, 'seed' | 'dice' | 'hands' | 'players' | 'computers'>>;

/** How a match came from a record. An action adds to this, and the record is put together only when it is read. */
interface Progress extends Pick<MatchRecord, 'head' | 'generator'> {
  base: MatchRecord;
  /** Shared along a line of play, which only ever appends to it: the first `count` are this match's. */
  added: Move[];
  count: number;
  pending: Pending | undefined;
}

const progress = new WeakMap<Match, Progress>();

function progressOf(match: Match): Progress {
  const known = progress.get(match);
  if (known) return known;
  const { setting, state, record } = match;
  const { head, generator } = record;
  const fresh = { base: record, added: [], count: 0, head, generator, pending: pendingOf(setting, state) };
  progress.set(match, fresh);
  return fresh;
}

/** The question that a match waits at. It is kept, so whatever is listed for it is listed once. */
export function pendingIn(match: Match): Pending | undefined {
  return progressOf(match).pending;
}

function moveOf(parent: MoveId | null, side: SideId, action: unknown, { state, events }: Result): Move {
  const resumable = parent === null || events.some((event) => event.kind === 'turn');
  return { parent, side, action, events, ...(resumable && { snapshot: { vars: state.vars, stack: state.stack } }) };
}

function matchAt(setting: Setting, state: State, reached: Progress): Match {
  const { base, added, count, head, generator } = reached;
  let record: MatchRecord | undefined;
  const match = {
    setting,
    state,
    get record(): MatchRecord {
      return (record ??= { ...base, head, generator, moves: base.moves.concat(added.slice(0, count)) });
    },
  };
  progress.set(match, reached);
  waiting.set(state, { setting, pending: reached.pending });
  return match;
}

function extended(match: Match, side: SideId, action: unknown, result: Result, generator: number[]): Match {
  const { base, added, count, head } = progressOf(match);
  const own = added.length === count ? added : added.slice(0, count);
  own.push(moveOf(head, side, action, result));
  const reached = { base, added: own, count: count + 1, head: base.moves.length + count, generator };
  return matchAt(match.setting, result.state, { ...reached, pending: result.pending });
}

function keyed({ key, dice }: Pick<MatchRecord, 'key' | 'dice'>, draws: readonly number[]): Generator | undefined {
  return dice
    ? keyedGenerator(dice.key, draws, dice.nonce)
    : key === undefined
      ? undefined
      : keyedGenerator(key, draws);
}

export function startMatch(setting: Setting, seating: Seating = {}): Match {
  const { seed, dice, hands = 'hidden', players = ['', ''], computers } = seating;
  const luck = dice ? { dice } : seed === undefined ? { key: newKey() } : { seed };
  const generator = keyed(luck, []) ?? seeded(seed!);
  const start = openingOf(setting);
  const opening = begin(setting, start, generator);
  const base: MatchRecord = {
    format: 'hexfield-record',
    version: RECORD_VERSION,
    gameVersion: setting.ruleset.version,
    scenario: setting.scenario,
    rules: setting.rules,
    wording: wordingToKeep(setting),
    hands,
    players,
    ...(computers && { computers }),
    ...luck,
    generator: generator.state(),
    start: copyBoard(start.board),
    moves: [moveOf(null, NOBODY, null, opening)],
    head: 0,
  };
  const { state, pending } = opening;
  return matchAt(setting, state, { base, added: [], count: 0, head: 0, generator: base.generator, pending });
}

/** Plays an action with the match's own dice, or with what `loaded` makes of them. */
export function act(match: Match, action: unknown, loaded?: (fair: Chance) => Chance): Match {
  const { base, pending, generator: luck } = progressOf(match);
  if (!pending) throw new IllegalAction('the game is over');
  const generator = keyed(base, luck) ?? generatorAt(luck);
  const result = answer(match.setting, { state: match.state, pending }, action, loaded?.(generator) ?? generator);
  return extended(match, pending.side, action, result, generator.state());
}

/** A side resigns, runs out of time, or takes the draw that the other has offered. */
export function concede(match: Match, side: SideId, concession: Concession): Match {
  const result = conceded(match.setting, match.state, side, concession);
  return extended(match, side, concession, result, progressOf(match).generator);
}

/** Takes a match up at a move. If a corrected rule rejects an earlier one, play resumes there instead. */
export function resume(
  setting: Setting,
  record: MatchRecord,
  at: MoveId = record.head,
): { match: Match; difference?: Difference } {
  const { reached, state, difference } = stateAfter(setting, record, at);
  return { match: { setting, record: { ...record, head: reached }, state }, difference };
}

/** Why the last move cannot be taken back, if it cannot. */
export function undoLock(match: Match): Text | undefined {
  const { record, state } = match;
  const { parent, events, side } = moveAt(record, record.head);
  if (parent === null) return text('undo.start');
  if (state.board.outcome) return text('undo.over');
  if (events.some((event) => event.kind === 'roll')) return text('undo.roll');
  if (events.some((event) => event.kind === 'card' && event.drawn)) return text('undo.draw');
  if (record.hands === 'hidden' && events.some((event) => event.kind === 'special' && event.state.shownTriggers))
    return text('special.undo');
  // The computer remembers nothing, so a card that only it has seen can go back.
  const shown = SIDES.some((seat) => !record.computers?.[seat] && events.some((event) => reveals(event, seat)));
  if (record.hands === 'hidden' && shown)
    return text(events.some(({ kind }) => kind === 'hide') ? 'undo.sighting' : 'undo.reveal');
  return pendingIn(match)?.side === side ? undefined : text('undo.side');
}

export function undo(match: Match): Match {
  const { record } = match;
  const { parent } = moveAt(record, record.head);
  if (parent === null || undoLock(match)) return match;
  // A move that others follow, or that has a note, stays in the tree as a branch.
  const noted = Object.keys(moveAt(record, record.head).notes ?? {}).length > 0;
  const stays = noted || record.moves.some((move) => move.parent === record.head);
  const back = { ...record, head: parent };
  return resume(match.setting, stays ? back : withoutBranch(back, record.head)).match;
}
