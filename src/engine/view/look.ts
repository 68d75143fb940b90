import type { HexId } from '../../hex/grid';
import type { Dress } from '../scenario/dress';
import type { Piece, SideId, ZoneId } from '../state/board';
import type { TableLookup } from '../state/events';
import type { RuleId, Text } from '../text/text';

/** SVG path data in a 512 × 512 box. */
export type Icon = string;

/** A class sign. Its shape says as much as its colour. */
export interface Badge {
  shape: 'circle' | 'triangle' | 'square';
  colour: string;
}

export interface PieceLook {
  icon: Icon;
  /**
   * A `block` fills its hex and shows its strength; a `disc` is small and rides on a block's corner.
   * A `fixture`, such as a wall or a fire, lies at full size under both.
   */
  shape: 'block' | 'disc' | 'fixture';
  fullStrength: number;
  /** What the paper theme prints under its icon, from full strength down. A piece's `props.steps` take their place. */
  steps?: readonly string[];
  badge?: Badge;
  /** In place of its side's. */
  colour?: string;
  /** Icons pinned on every piece of the type. */
  signs?: readonly Icon[];
  flying?: boolean;
  /** What its figures wear in each side's army. Without it the piece is always drawn as its symbol. */
  dress?: readonly Dress[];
  /** What the odds call its losing strength and its losing all, where the words for a unit will not do. */
  harm?: { hurt: Text; destroyed: Text };
  /** The theme draws the piece as this figure, turned to its facing, with its markers and the props listed. */
  figure?: { name: string; props: readonly string[] };
}

export interface Livery {
  colour: string;
  emblem?: Icon;
}

export interface MarkerLook {
  /** `glow` lights the piece, `dim` greys it, and `sign` pins the icon on it. `figure` is left to the theme. */
  style: 'glow' | 'dim' | 'sign' | 'figure';
  icon?: Icon;
}

/** A face shows a badge, an icon, or else its label. */
export interface DieFace {
  /** The number on it, where that is not its place among the faces. */
  numeral?: number;
  label: Text;
  badge?: Badge;
  icon?: Icon;
}

export interface MeaningLook {
  /** Left out for a result that is neither a blow nor a failure, such as a number of orders. */
  tone?: 'hit' | 'retreat' | 'miss';
  /** What the face counts for when expected and actual hits are compared. */
  hits?: number;
}

export interface CardLook {
  name: Text;
  effect: Text;
  rule: RuleId;
  icon: Icon;
  /** Orders in the left, centre and right of the field, drawn as a small map in place of the icon. */
  sections?: readonly number[];
  colour?: string;
}

export interface TrackLook {
  id: string;
  icon: Icon;
  /** Each side's target, where there is one. The first track with a goal is the score. */
  goal?: readonly number[];
}

/** What a theme may paint along or on some hexes, and no rule reads: a road, a place's name. */
export interface Scenery {
  brush: string;
  hexes: readonly HexId[];
  name?: string;
}

/** How a ruleset appears, as data. The battlefield and the panels know nothing else about it. */
export interface Look {
  /** `meadow`, `desert`, `paper`, or `GAME/NAME` for what the game's theme/index.ts exports as NAME. */
  theme: string;
  sides: readonly Livery[];
  /** What a side wears once a hex that it owns names one of these in `props.faction`. That hex shows the emblem. */
  factions?: Readonly<Record<string, Livery>>;
  /** The theme's brush for each terrain and hexside feature. */
  terrain: Readonly<Record<string, string>>;
  hexsides: Readonly<Record<string, string>>;
  /** A hexside feature lies between two hexes, and belongs to neither. */
  sharedHexsides?: true;
  scenery?: readonly Scenery[];
  /** The pieces in a hex lie one on another, the first on top, and fan out when they are attended to. */
  piled?: true;
  /** Embedded pictures, each for a type of piece or for the piece whose `props.picture` names it. */
  pictures?: Readonly<Record<string, string>>;
  /** What `hints` can draw when a player asks, each named by the message `layer.ID`. */
  layers?: readonly { id: string; icon: Icon }[];
  /** Tables to keep at a player's elbow. On paper, a `key` says what their cells mean. */
  charts?: readonly (TableLookup & { key?: readonly Text[] })[];
  /** A facing points to the corner clockwise of its direction, not to a side. */
  facesCorners?: true;
  /** A piece in this zone stands so many hexes outside the map, from `props.exit` through its side `props.exitSide`. */
  outside?: { zone: ZoneId; hexes: number };
  /** Dashed lines down the map, each at an `easting` of its grid. */
  dividers: readonly number[];
  /** Hexes worth taking, each for one side or for `NOBODY` in particular. */
  objectives: readonly { hex: HexId; side: SideId }[];
  pieces: Readonly<Record<string, PieceLook>>;
  markers: Readonly<Record<string, MarkerLook>>;
  dice: Readonly<Record<string, readonly DieFace[]>>;
  meanings: Readonly<Record<string, MeaningLook>>;
  cards: Readonly<Record<string, CardLook>>;
  /** Each side's hand, if the game has cards, and the zones whose cards lie on the table. */
  hands: readonly ZoneId[];
  inPlay: readonly ZoneId[];
  /** Piles whose size is shown. */
  piles: readonly ZoneId[];
  /** A zone named by this and a hex's id is a pile of tokens that lies on the hex. */
  hexPiles?: string;
  tracks: readonly TrackLook[];
  /** The phases of a turn or round that are shown as a strip, in order. Each is named by the message `phase.NAME`. */
  phases?: readonly string[];
  /** In their place, where each side's turn has its own. */
  sidePhases?: readonly (readonly string[])[];
}

/** What is printed on a piece, from full strength down. */
export function printedSteps(look: Look, { type, props }: Piece): readonly string[] | undefined {
  return Array.isArray(props.steps) ? props.steps.map(String) : look.pieces[type]?.steps;
}

export function fullStrengthOf(look: Look, piece: Piece): number {
  return printedSteps(look, piece)?.length ?? look.pieces[piece.type]?.fullStrength ?? 1;
}
