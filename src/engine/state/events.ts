import type { Direction } from '../../hex/directions';
import type { HexId } from '../../hex/grid';
import type { Card, HexState, Outcome, Piece, PieceId, Props, SideId, ZoneId } from './board';
import type { Special } from '../special/state';
import type { Json } from './json';
import type { Reason, RuleId, Text } from '../text/text';

export type Manner = 'march' | 'advance' | 'retreat' | 'evade' | 'place';

/** A change to the board. Each carries its resulting values, so applying one calls no rule. */
export type BoardEvent =
  | { kind: 'turn'; number: number; side: SideId }
  | { kind: 'round'; number: number }
  | { kind: 'phase'; name: string }
  | { kind: 'add'; piece: Piece }
  /** It carries the whole piece, since whoever now sees it knew nothing of it. */
  | { kind: 'hide'; piece: Piece; hidden: boolean }
  /** `path` lists the hexes entered, and the pieces end in its last. */
  | { kind: 'move'; pieces: readonly PieceId[]; path: readonly HexId[]; manner: Manner }
  | { kind: 'leave'; piece: PieceId; zone: ZoneId }
  | { kind: 'carry'; piece: PieceId; carrier: PieceId }
  | { kind: 'strength'; piece: PieceId; strength: number; was: number }
  | { kind: 'face'; piece: PieceId; facing: Direction | null }
  | { kind: 'mark'; piece: PieceId; marker: string; on: boolean }
  | { kind: 'prop'; piece: PieceId; name: string; value: Json }
  | { kind: 'own'; piece: PieceId; own?: Props }
  /** The parts of the board's `special` that have changed. */
  | { kind: 'special'; state: Partial<Special> }
  | { kind: 'hex'; hex: HexId; state: HexState }
  /** `was` leaves one zone and `card` tops the other. `drawn` marks a card picked by chance. */
  | { kind: 'card'; from: ZoneId; to: ZoneId; was: Card; card: Card; drawn?: true }
  | { kind: 'track'; track: string; side: SideId; value: number }
  | ({ kind: 'end' } & Outcome);

/** What a face of a die means in one roll: `hit`, `miss`, a table's cell. */
export type Meaning = string | number;

/** A roll as a rule asks for it. Faces with equal meanings must be interchangeable, since odds merge them. */
export interface Roll<M extends Meaning = Meaning> {
  /** A die in the ruleset's look. */
  die: string;
  count: number;
  /** One entry for each face of the die. */
  meanings: readonly M[];
  side: SideId;
  purpose: Text;
  rule: RuleId;
  /** Where on the board the roll matters. */
  hex?: HexId;
}

/** `faces` index into `meanings`. */
export type RollEvent = { kind: 'roll'; faces: readonly number[] } & Omit<Roll, 'count'>;

/** A rule table with the cell that was read, for the combat inspector. */
export interface TableLookup {
  title: Text;
  columns: readonly string[];
  rows: readonly (readonly [heading: string, ...cells: string[]])[];
  row: number;
  column: number;
}

/** An explanation. It must name only what every side may know. */
export type Cue = { kind: 'cue'; table?: TableLookup } & Reason;

/** A mark in the story that changes nothing on the board. */
export type Mark =
  /** The cue that follows is the combat's headline. A combat also closes when the game ends. */
  | { kind: 'combat'; side: SideId; from: HexId; to: HexId }
  | { kind: 'combatEnd' }
  | {
      kind: 'strike';
      style: 'blow' | 'arrows' | 'stone' | 'volley' | 'cannon' | 'beam' | 'blast';
      from: HexId;
      to: HexId;
    };

/** An event about a hidden piece is its side's `secret`. To anyone else it is `unseen`. */
export type GameEvent = (BoardEvent | RollEvent | Cue | Mark | { kind: 'unseen' }) & { secret?: SideId };

const ONLY_TOLD: ReadonlySet<GameEvent['kind']> = new Set(['cue', 'roll', 'combat', 'combatEnd', 'strike', 'unseen']);

export function changesBoard(event: GameEvent): event is BoardEvent {
  return !ONLY_TOLD.has(event.kind);
}
