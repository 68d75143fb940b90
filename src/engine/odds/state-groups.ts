import { copyBoard, copyPiece, type Board, type Piece, type PieceId } from '../state/board';
import { same } from '../state/json';

/**
 * The cases of a bundle are positions that differ only in some pieces' strengths. Until a rule looks at one of those,
 * it does the same to them all, so it need be run only once. That keeps the odds of a rampage, whose victims are
 * never looked at again, from costing the product of their fates.
 */
export interface Case {
  /** By piece. They stand in for those on the bundle's board. */
  strengths: readonly number[];
  probability: number;
}

/** Strength is left out: a bundle's cases hold it. */
export function unchanged(a: Piece, b: Piece | undefined): boolean {
  if (a.hex !== b?.hex || a.facing !== b.facing || a.zone !== b.zone) return false;
  return a.markers === b.markers && a.props === b.props && a.side === b.side && a.carrier === b.carrier;
}

/** It may miss two that are alike, but never confuses two that differ. */
export function sameBoard(a: Board, b: Board): boolean {
  if (a.pieces.length !== b.pieces.length || a.turn !== b.turn) return false;
  for (const piece of a.pieces) if (piece.strength !== b.pieces[piece.id]!.strength) return false;
  for (const piece of a.pieces) {
    if (!unchanged(piece, b.pieces[piece.id]) || piece.type !== b.pieces[piece.id]!.type) return false;
  }
  return same(a.tracks, b.tracks) && same(a.hexes, b.hexes) && same(a.zones, b.zones) && same(a.outcome, b.outcome);
}

/** The pieces whose strength is not the same in every case. */
export function varying(cases: readonly Case[]): PieceId[] {
  const found: PieceId[] = [];
  const first = cases[0]!.strengths;
  for (let id = 0; id < first.length; id++) {
    let index = 1;
    while (index < cases.length && cases[index]!.strengths[id] === first[id]) index++;
    if (index < cases.length) found.push(id);
  }
  return found;
}

/** The cases sorted by the strengths of some pieces. */
export function sortedBy(cases: readonly Case[], pieces: readonly PieceId[]): Case[][] {
  const heaps = new Map<string, Case[]>();
  for (const each of cases) {
    let key = '';
    for (const id of pieces) key += `${each.strengths[id]} `;
    const heap = heaps.get(key);
    if (heap) heap.push(each);
    else heaps.set(key, [each]);
  }
  return [...heaps.values()];
}

/** Equal cases made one. */
export function merged(cases: Case[]): Case[] {
  if (cases.length < 2) return cases;
  return sortedBy(cases, varying(cases)).map((alike) => ({
    strengths: alike[0]!.strengths,
    probability: alike.reduce((sum, { probability }) => sum + probability, 0),
  }));
}

/** The cases once something with this chance has turned one board into another. */
export function casesAfter(cases: readonly Case[], chance: number, before: Board, after: Board): Case[] {
  const changed = after.pieces.filter(({ id, strength }) => strength !== before.pieces[id]?.strength);
  return cases.map(({ strengths: was, probability }) => {
    if (changed.length === 0) return { strengths: was, probability: probability * chance };
    const strengths = was.slice();
    for (const { id, strength } of changed) strengths[id] = strength;
    return { strengths, probability: probability * chance };
  });
}

/** The board of one case. It shares the pieces that need no change. */
export function boardIn({ strengths }: Case, board: Board): Board {
  const pieces = board.pieces.map((piece) => {
    if (piece.strength === strengths[piece.id]) return piece;
    const own = copyPiece(piece);
    own.strength = strengths[piece.id]!;
    return own;
  });
  return { ...board, pieces };
}

type Watched = Piece & { watch: { strength: number; seen: Set<PieceId> } };

const WATCHED_STRENGTH = {
  enumerable: true,
  get(this: Watched): number {
    this.watch.seen.add(this.id);
    return this.watch.strength;
  },
  set(this: Watched, strength: number): void {
    this.watch.seen.add(this.id);
    this.watch.strength = strength;
  },
};

/** A copy of a board that notes in `seen` each of these pieces whose strength is read or set. */
export function watchedCopy(board: Board, pieces: readonly PieceId[], seen: Set<PieceId>): Board {
  const copy = copyBoard(board);
  for (const id of pieces) {
    const { strength, ...rest } = copy.pieces[id]!;
    Object.defineProperty(rest, 'watch', { value: { strength, seen } });
    copy.pieces[id] = Object.defineProperty(rest, 'strength', WATCHED_STRENGTH) as Piece;
  }
  return copy;
}
