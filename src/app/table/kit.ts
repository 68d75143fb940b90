import type { ComponentType } from 'react';
import type { Spot } from '../../battlefield/contract';
import type { Board, Choice, Decision, GameEvent, SideId, Target } from '../../engine';

/** The decision being made, as its panel may see and answer it. */
export interface Deciding {
  decision: Decision;
  /** The clicks made so far. */
  picks: readonly Target[];
  /** The choice that a second click would carry out. */
  armed: Choice | undefined;
  /** Acts as a click on the target would. */
  pick: (target: Target) => void;
  /** Carries a choice out at once. */
  choose: (choice: Choice) => void;
  /** Acts as if the target had been dragged to this point of the page. */
  place: (target: Target, at: { x: number; y: number }) => void;
}

/** What is on show, in play or in a replay. It holds nothing that the viewer may not know. */
export interface Showing {
  board: Board;
  /** Everything that has happened up to this board. */
  events: readonly GameEvent[];
  /** The spot under the pointer, or else the last one tapped. */
  spot: Spot | undefined;
  /** Shows a spot's details, as pointing at it on the map would. */
  inspect?: (spot: Spot) => void;
  /** Absent in a replay, and while the device is being passed. */
  deciding?: Deciding;
}

/** What a game adds to the common screens. Its panels get words and looks from `useTable()`. */
export interface GameKit {
  /** The inside of a card, in place of the plain face. */
  CardFace?: ComponentType<{ face: string; owner: SideId }>;
  /** Lies over the board, in its frame. */
  Over?: ComponentType<Showing>;
  /** What is needed to answer. It heads the side column, and is never scrolled away. */
  Controls?: ComponentType<Showing>;
  /** Stands in the side column, above the log. */
  Aside?: ComponentType<Showing>;
}
