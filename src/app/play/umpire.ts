import { act, undo, undoLock, type Match } from '../../engine/match';
import type { Text } from '../../engine/text';
import { address } from '../address';
import type { Keeper } from '../storage/keeper';

/** How a session's actions are carried out and kept: as a real match, or as a "what if" beside one. */
export interface Umpire {
  keeper: Keeper;
  /** `faces` holds the dice that the player has set so far. It may throw `DiceWanted`. */
  act(match: Match, action: unknown, faces: readonly (readonly number[])[]): Match;
  undo(match: Match): Match;
  undoLock(match: Match): Text | undefined;
  keep(match: Match): void;
  /** Where this line of play can be watched. */
  replayAddress(match: Match): string;
  /** Present in a "what if": what its dice are. */
  whatIf?: string;
}

export function matchUmpire(keeper: Keeper): Umpire {
  return {
    keeper,
    act: (match, action) => act(match, action),
    undo,
    undoLock,
    keep: ({ record }) => void keeper.keep(record),
    replayAddress: () => address('replay', keeper.id),
  };
}
