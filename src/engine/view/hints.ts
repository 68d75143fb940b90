import type { HexId } from '../../hex/grid';
import type { PieceId, SideId } from '../state/board';
import type { Choice, Decision, Offer, Target } from '../rules/decision';
import type { Game } from '../rules/ruleset';
import type { Text } from '../text/text';

/** What is under a finger or the pointer. `piece` is set when one of the hex's pieces is. */
export interface Spot {
  hex: HexId;
  piece?: PieceId;
}

/** `focus` points at what a prompt or a log line is about; `area` washes ground, such as a fire zone. */
export type Tone = NonNullable<Offer['tone']> | 'focus' | 'area' | 'obstacle' | 'cursor';

/** Marks drawn over the board. */
export interface Hints<Words = Text> {
  hexes?: readonly { hex: HexId; tone: Tone }[];
  pieces?: readonly { piece: PieceId; tone: Tone }[];
  /** Each path starts at the hex it leaves. */
  arrows?: readonly { path: readonly HexId[]; tone: Tone }[];
  /** Outlined stretches of ground, such as a gun's arc. A label is written in one of their hexes. */
  regions?: readonly { hexes: readonly HexId[]; side: SideId; label?: { hex: HexId; text: Words } }[];
  /** Ground that an enemy could attack or shoot at. */
  danger?: readonly HexId[];
  sight?: { from: HexId; to: HexId; blocked: boolean };
}

/** A decision, and how far its player has got with it. */
export interface Picking<G extends Game = Game> {
  decision: Decision<G['action']>;
  /** The clicks made so far. */
  picks: readonly Target[];
  /** The choice that a second click would carry out. */
  armed: Choice<G['action']> | undefined;
}

export interface Pointing<G extends Game = Game> {
  /** The spot under the pointer, or else the last one tapped. */
  spot: Spot | undefined;
  /** Those of the look's `layers` that are switched on. */
  layers?: readonly string[];
  /** Absent in a replay, and while someone else decides. */
  deciding?: Picking<G>;
}

export interface Threat {
  /** The hexes that it could move to. */
  reach: readonly HexId[];
  /** The hexes that it could attack or shoot at, after moving or not. */
  range: readonly HexId[];
}

export interface Group {
  /** Such as "line". */
  name: Text;
  pieces: readonly PieceId[];
}
