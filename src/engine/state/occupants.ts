import { filled, NOWHERE, type HexId } from '../../hex/grid';
import type { Piece } from './board';

const NONE: readonly Piece[] = [];

/** Hexes are kept in pages of 128, made when first stood on, so that a large map costs no more than a small one. */
const PAGE_BITS = 7;
const LAST_SLOT = 2 ** PAGE_BITS - 1;

/** Which pieces stand in each hex. A list that it has given out never changes. */
export class Occupants {
  private readonly pages: ((readonly Piece[] | undefined)[] | undefined)[];

  constructor(hexes: number, pieces: readonly Piece[]) {
    this.pages = filled((hexes >> PAGE_BITS) + 1, undefined);
    for (const piece of pieces) this.add(piece);
  }

  at(hex: HexId): readonly Piece[] {
    return hex === NOWHERE ? NONE : (this.pages[hex >> PAGE_BITS]?.[hex & LAST_SLOT] ?? NONE);
  }

  private put(hex: HexId, pieces: readonly Piece[]): void {
    // oxlint-disable-next-line no-new-array -- This is made for every action, and need not be filled.
    (this.pages[hex >> PAGE_BITS] ??= new Array(LAST_SLOT + 1))[hex & LAST_SLOT] = pieces;
  }

  /** Keeps a hex's pieces in id order, so a saved game lists its choices as the running one did. */
  add(piece: Piece): void {
    if (piece.hex === NOWHERE) return;
    const others = this.at(piece.hex);
    let place = others.length;
    while (place > 0 && others[place - 1]!.id > piece.id) place--;
    this.put(piece.hex, others.length === 0 ? [piece] : others.toSpliced(place, 0, piece));
  }

  remove(piece: Piece): void {
    const all = this.at(piece.hex);
    const place = all.indexOf(piece);
    if (place >= 0) this.put(piece.hex, all.length === 1 ? NONE : all.toSpliced(place, 1));
  }
}
