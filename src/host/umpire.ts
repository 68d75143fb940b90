import { act, undo, undoLock, type Match } from '../engine/record/match';
import type { Text } from '../engine/text/text';

/** How a host carries actions out and takes them back: as a real match, or as a "what if" beside one. */
export interface Umpire {
  /** It may throw `DiceWanted`. */
  act(match: Match, action: unknown, dice: readonly (readonly number[])[]): Match;
  undo(match: Match): Match;
  undoLock(match: Match): Text | undefined;
}

/** The match's own dice, and the usual limits on undo. */
export const FAIR_PLAY: Umpire = { act: (match, action) => act(match, action), undo, undoLock };
