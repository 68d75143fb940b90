import { NOWHERE, type HexId } from '../../hex/grid';
import type { Piece } from './board';

const NONE: readonly Piece[] = [];

/** With more hexes than this to a piece, clearing a place for every hex would cost more than it saves. */
const HEXES_A_PIECE = 256;

/** Which pieces stand in each hex. A list that it has given out never changes. */
export class Occupants {
  private readonly lists: (readonly Piece[] | undefined)[];

  constructor(hexes: number, pieces: readonly Piece[]) {
    // oxlint-disable-next-line no-new-array -- Array.from takes many times longer, and this is made for every action.
    this.lists = new Array(Math.min(hexes, HEXES_A_PIECE * pieces.length));
    for (const piece of pieces) this.add(piece);
  }

  at(hex: HexId): readonly Piece[] {
    return hex === NOWHERE ? NONE : (this.lists[hex] ?? NONE);
  }

  /** Keeps a hex's pieces in id order, so a saved game lists its choices as the running one did. */
  add(piece: Piece): void {
    if (piece.hex === NOWHERE) return;
    const others = this.at(piece.hex);
    let place = others.length;
    while (place > 0 && others[place - 1]!.id > piece.id) place--;
    this.lists[piece.hex] = others.length === 0 ? [piece] : others.toSpliced(place, 0, piece);
  }

  remove(piece: Piece): void {
    const all = this.at(piece.hex);
    const place = all.indexOf(piece);
    if (place >= 0) this.lists[piece.hex] = all.length === 1 ? NONE : all.toSpliced(place, 1);
  }
}
