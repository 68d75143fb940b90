import { NOBODY, SIDES, type SideId } from './board';
import { withoutBranch } from './branches';
import { generatorAt, seeded, type Chance } from './chance';
import { moveAt, type MatchRecord, type Move, type MoveId } from './record';
import { begin, IllegalAction, pendingOf, reduce, type Result } from './reduce';
import { stateAfter, type Difference } from './rerun';
import type { Setting, State } from './ruleset';
import { text, type Text } from './text';
import { reveals } from './view';
import { wordingOf } from './wording';

/** A game in progress with its history. Immutable: each function here returns a new one. */
export interface Match {
  readonly setting: Setting;
  readonly record: MatchRecord;
  /** The state after the record's head. */
  readonly state: State;
}

export type Seating = Pick<MatchRecord, 'seed'> & Partial<Pick<MatchRecord, 'hands' | 'players' | 'computers'>>;

function moveOf(parent: MoveId | null, side: SideId, action: unknown, { state, events }: Result): Move {
  const resumable = parent === null || events.some((event) => event.kind === 'turn');
  return { parent, side, action, events, ...(resumable && { snapshot: { vars: state.vars, stack: state.stack } }) };
}

export function startMatch(setting: Setting, seating: Seating): Match {
  const { seed, hands = 'hidden', players = ['', ''], computers } = seating;
  const generator = seeded(seed);
  const start = setting.ruleset.setup(setting);
  const opening = begin(setting, start, generator);
  const record: MatchRecord = {
    format: 'hexfield-record',
    version: 1,
    scenario: setting.scenario,
    rules: setting.rules,
    wording: wordingOf(setting.ruleset),
    hands,
    players,
    ...(computers && { computers }),
    seed,
    generator: generator.state(),
    start: start.board,
    moves: [moveOf(null, NOBODY, null, opening)],
    head: 0,
  };
  return { setting, record, state: opening.state };
}

/** Plays an action with the match's own dice, or with what `loaded` makes of them. */
export function act(match: Match, action: unknown, loaded?: (fair: Chance) => Chance): Match {
  const { setting, record } = match;
  const side = pendingOf(setting, match.state)?.side;
  if (side === undefined) throw new IllegalAction('the game is over');
  const generator = generatorAt(record.generator);
  const result = reduce(setting, match.state, action, loaded?.(generator) ?? generator);
  const moves = [...record.moves, moveOf(record.head, side, action, result)];
  return {
    setting,
    state: result.state,
    record: { ...record, moves, head: moves.length - 1, generator: generator.state() },
  };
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
export function undoLock({ setting, record, state }: Match): Text | undefined {
  const { parent, events, side } = moveAt(record, record.head);
  if (parent === null) return text('undo.start');
  if (state.board.outcome) return text('undo.over');
  if (events.some((event) => event.kind === 'roll')) return text('undo.roll');
  if (events.some((event) => event.kind === 'card' && event.drawn)) return text('undo.draw');
  // The computer remembers nothing, so a card that only it has seen can go back.
  const shown = SIDES.some((seat) => !record.computers?.[seat] && events.some((event) => reveals(event, seat)));
  if (record.hands === 'hidden' && shown) return text('undo.reveal');
  return pendingOf(setting, state)?.side === side ? undefined : text('undo.side');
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
