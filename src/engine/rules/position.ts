import type { Board } from '../state/board';
import { NO_CHANCE } from '../chance/chance';
import { Play } from './runner';
import type { Game, Position, Setting, State } from './ruleset';

const openings = new WeakMap<object, unknown>();
const positions = new WeakMap<Board, unknown>();

/** The state before the opening. Setting up takes no luck, so once serves every use; copy it before playing on it. */
export function openingOf<G extends Game>(setting: Setting<G>): State<G> {
  if (!openings.has(setting)) openings.set(setting, setting.ruleset.setup(setting));
  return openings.get(setting) as State<G>;
}

/** A board that no longer changes, to ask the rules about. A replay has only boards, so the `vars` are those of the opening. */
export function positionOf<G extends Game>(setting: Setting<G>, board: Board): Position<G> {
  if (!positions.has(board)) positions.set(board, new Play(setting, { ...openingOf(setting), board }, NO_CHANCE));
  return positions.get(board) as Position<G>;
}
