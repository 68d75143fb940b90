import type { SideId } from '../engine/state/board';
import type { Decision } from '../engine/rules/decision';
import type { Orders, StandingOrder } from '../engine/rules/routines';
import type { GameEvent, Roll } from '../engine/state/events';
import type { State } from '../engine/rules/ruleset';
import type { Text } from '../engine/text/text';
import type { Viewer } from '../engine/view/view';

/** Each side's standing orders. */
export type Standing = readonly Orders[];

/** One move of the line being played, as a viewer saw it. */
export interface SeenMove {
  /** Its place in the record. */
  id: number;
  side: SideId;
  events: readonly GameEvent[];
}

/** All that a seat is told. It is plain data, and holds nothing that its viewer may not know. */
export interface View {
  /** Goes up whenever the match moves on, or back. */
  revision: number;
  /** The revision at which moves were last taken back. Since then `moves` has only grown. */
  rewound: number;
  viewer: Viewer;
  state: State;
  moves: readonly SeenMove[];
  /** Absent once the battle is over. It has choices only for those who may pick among them. */
  decision?: Decision;
  /** Why this seat cannot take the last move back, if it cannot. */
  undoLock?: Text;
  standing: Standing;
  /** A standing order would take this action, once these dice are set. */
  wanted?: { action: unknown; roll: Roll };
  /** The side whose offer of a draw is waiting for an answer. */
  drawOffer?: SideId;
  /** A side asks to go back to before its last move, which takes back so many. */
  undoAsk?: { side: SideId; moves: number };
}

export type Request =
  /** `dice` holds the faces that a designer has set so far, where the host lets them be set. */
  | { kind: 'act'; action: unknown; dice?: readonly (readonly number[])[] }
  | { kind: 'undo' }
  /** Beyond the usual limits, moves are taken back by consent. The one who asked may decline, too. */
  | { kind: 'askUndo' | 'allowUndo' | 'declineUndo' }
  | { kind: 'resign' }
  /** Offers a draw, or takes the one on offer. */
  | { kind: 'draw' }
  | { kind: 'declineDraw' }
  | { kind: 'standing'; routine: string; order?: StandingOrder }
  /** Gives every routine its recommended order, or clears them all. */
  | { kind: 'standingAll'; on: boolean };

/** Empty if the request was carried out. */
export interface Answer {
  /** The match had moved on since the revision that was answered. */
  stale?: true;
  refused?: Text;
  /** Set these dice, and send the action again. */
  wanted?: Roll;
}

/** One place at a match. It is all asynchronous, since the host may be far away. */
export interface Seat {
  view(): Promise<View>;
  /** `id` is the sender's own for this request. Sent again, it gets the same answer and changes nothing. */
  submit(revision: number, request: Request, id: string): Promise<Answer>;
  /** Tells of each change, but not what it was. It returns the way to stop. */
  watch(onChange: () => void): () => void;
}
