import type { Offer, Piece } from '../../../../engine';
import type { Action, MedievalPosition, MedievalTurn } from '../game';

/** An action as its own deed reads it, which knows what fields it gave it. */
export type Order = Required<Action>;

/** One thing that a piece may be ordered to do. How it is put and what it does follow from the action alone. */
export interface Deed {
  /** The kinds of its actions. */
  kinds: readonly string[];
  choices(at: MedievalPosition, piece: Piece): Action[];
  /** Whether there is any choice, where that is much quicker to find than all of them. */
  some?(at: MedievalPosition, piece: Piece): boolean;
  offer(at: MedievalPosition, piece: Piece, order: Order): Offer;
  answer(turn: MedievalTurn, piece: Piece, order: Order): void;
}

export function canDo(at: MedievalPosition, deed: Deed, piece: Piece): boolean {
  return deed.some?.(at, piece) ?? deed.choices(at, piece).length > 0;
}
