import type { Direction } from '../../hex/directions';
import type { HexId } from '../../hex/grid';
import type { Json } from './json';
import type { Special } from '../special/state';
import type { Text } from '../text/text';

/** A side's place in the scenario's list: 0 or 1. */
export type SideId = number;
/** A piece's place in `board.pieces`. The scenario's pieces come first, in its order. */
export type PieceId = number;
export type ZoneId = string;

/** The owner of what no side owns, and the winner of a drawn game. */
export const NOBODY: SideId = -1;
export const SIDES: readonly SideId[] = [0, 1];

export function enemyOf(side: SideId): SideId {
  return 1 - side;
}

export type Props = Readonly<Record<string, Json>>;

/** A unit, leader or structure. It stands in a hex, lies in a zone, or is carried; it never leaves the list. */
export interface Piece {
  readonly id: PieceId;
  side: SideId;
  readonly type: string;
  readonly name: string | null;
  strength: number;
  hex: HexId;
  zone: ZoneId | null;
  carrier: PieceId | null;
  facing: Direction | null;
  markers: readonly string[];
  props: Props;
  /** Only its own side sees it. To the other it is a blank, which keeps its place in the list. */
  hidden?: boolean;
  /** The fields of its type's row that special rules have changed. Read them with `withOwn`. */
  own?: Props;
}

/**
 * A card or token. It has no id, so nothing can be used to follow one that is face down.
 * `face` is null in the view of anyone who may not see it.
 */
export interface Card {
  /** The set it belongs to, which anyone can tell from its back. */
  readonly back: string;
  readonly face: string | null;
  readonly owner: SideId;
  readonly seenBy: 'all' | 'owner' | 'none';
}

/** What play has done to a hex. */
export interface HexState {
  readonly terrain?: string;
  readonly owner?: SideId;
  readonly markers?: readonly string[];
  readonly props?: Props;
}

export interface Outcome {
  readonly winner: SideId;
  /** Why the battle ended as it did. A record of version 1 has only the cues before its end. */
  readonly reason?: readonly Text[];
}

/** Everything on the table, in the same shape for every ruleset. It changes only by events. */
export interface Board {
  turn: { readonly number: number; readonly side: SideId };
  pieces: Piece[];
  hexes: Record<HexId, HexState>;
  /** Hands, decks and piles. The last card of a pile is its top; a deck has no order. */
  zones: Record<ZoneId, readonly Card[]>;
  /** One number a side: banners, credits. */
  tracks: Record<string, readonly number[]>;
  outcome: Outcome | null;
  /** Absent before the first, and in a record of version 1: read it with `roundOf`. */
  round?: number;
  /** One of the look's `phases`. A new round or turn begins with none. */
  phase?: string;
  /** Present if the scenario has special rules. */
  special?: Special;
}

export function newPiece(piece: Pick<Piece, 'id' | 'side' | 'type' | 'strength' | 'hex'> & Partial<Piece>): Piece {
  const { id, side, type, strength, hex } = piece;
  const { name = null, zone = null, carrier = null, facing = null, markers = [], props = {}, hidden, own } = piece;
  return { id, side, type, name, strength, hex, zone, carrier, facing, markers, props, hidden, own };
}

export function newBoard(parts: Pick<Board, 'pieces'> & Partial<Board>): Board {
  return { turn: { number: 0, side: 0 }, hexes: {}, zones: {}, tracks: {}, outcome: null, ...parts };
}

/** Field by field, which gives every piece one shape and is many times faster than a spread. */
export function copyPiece(piece: Piece): Piece {
  const { id, side, type, name, strength, hex, zone, carrier, facing, markers, props, hidden, own } = piece;
  return { id, side, type, name, strength, hex, zone, carrier, facing, markers, props, hidden, own };
}

/** Shallow where it can be: the fold replaces lists, cards and props, and never changes one. */
export function copyBoard(board: Board): Board {
  return {
    turn: board.turn,
    pieces: board.pieces.map(copyPiece),
    hexes: { ...board.hexes },
    zones: { ...board.zones },
    tracks: { ...board.tracks },
    outcome: board.outcome,
    round: board.round,
    phase: board.phase,
    special: board.special,
  };
}

/** The same card, in other hands or turned over. */
export function cardAs(card: Card, { back, face, owner, seenBy }: Partial<Card>): Card {
  return {
    back: back ?? card.back,
    face: face === undefined ? card.face : face,
    owner: owner ?? card.owner,
    seenBy: seenBy ?? card.seenBy,
  };
}

export function cardsIn(board: Board, zone: ZoneId): readonly Card[] {
  return board.zones[zone] ?? [];
}

export function trackOf(board: Board, track: string, side: SideId): number {
  return board.tracks[track]?.[side] ?? 0;
}
