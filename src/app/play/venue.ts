import type { ComponentType } from 'react';
import type { SideId } from '../../engine/state/board';
import type { Setting } from '../../engine/rules/ruleset';
import type { Viewer } from '../../engine/view/view';
import type { Seat } from '../../host/seat';
import type { Computers } from '../computer/seats';

/** A match whose other player is far away: this device's one side, and what that adds to the table. */
export interface Far extends Record<
  'Tools' | 'Over' | 'Status' | 'Hint' | 'Menu' | 'Ending' | 'Rematch',
  ComponentType
> {
  /** `NOBODY` for a watcher. */
  side: SideId;
}

/** Where a match is being played, as the screen knows it. Nothing of the match itself comes but through a seat. */
export interface Venue {
  setting: Setting;
  hands: 'hidden' | 'open';
  players: readonly string[];
  computers: Computers;
  /** The seed that the match was given, if any. The computer then plays the same way each time. */
  seed?: number;
  /** A side's seat, or for `NOBODY` that of the screen which both players may look at. */
  seat(side: SideId): Seat;
  /** Where the match can be watched: from the start, or from a move or one of its events. */
  replayAddress(from?: { move?: number; event?: number; review?: 1 }): string;
  /** The buttons that save the match as a file. */
  Export: ComponentType<{ viewer: Viewer }>;
  /** Keeps up with other tabs, and calls back when one has moved. It returns the way to stop. */
  follow?(onTakenOver: () => void): () => void;
  far?: Far;
  /** Where a decision is being tried again: the move that its review prefers, in words. */
  better?: string;
  /** Present in a "what if": what its dice are. */
  whatIf?: string;
}
