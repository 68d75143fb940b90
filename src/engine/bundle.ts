import { copyBoard, type Board, type Piece, type PieceId } from './board';
import { same } from './json';

/**
 * The cases of a bundle are positions that differ only in some pieces' strengths. Until a rule looks at one of those,
 * it does the same to them all, so it need be run only once. That keeps the odds of a rampage, whose victims are
 * never looked at again, from costing the product of their fates.
 */
export interface Case {
  /** Where it may differ from the bundle's board. */
  strengths: Readonly<Record<PieceId, number>>;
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

/** The pieces whose strength is not the same in every case. `start` stands in where a case names none. */
export function varying(cases: readonly Case[], start: Board): PieceId[] {
  if (cases.length < 2) return [];
  const named = new Set<PieceId>();
  for (const { strengths } of cases) for (const id in strengths) named.add(Number(id));
  return [...named].filter((id) =>
    cases.some((each) => strengthIn(each, id, start) !== strengthIn(cases[0]!, id, start)),
  );
}

function strengthIn({ strengths }: Case, id: PieceId, start: Board): number | undefined {
  return strengths[id] ?? start.pieces[id]?.strength;
}

/** The cases sorted by the strengths of some pieces. */
export function sortedBy(cases: readonly Case[], pieces: readonly PieceId[], start: Board): Case[][] {
  const heaps = new Map<string, Case[]>();
  for (const each of cases) {
    let key = '';
    for (const id of pieces) key += `${strengthIn(each, id, start)} `;
    const heap = heaps.get(key);
    if (heap) heap.push(each);
    else heaps.set(key, [each]);
  }
  return [...heaps.values()];
}

/** Equal cases made one. */
export function merged(cases: readonly Case[], start: Board): Case[] {
  return sortedBy(cases, varying(cases, start), start).map((alike) => ({
    strengths: alike[0]!.strengths,
    probability: alike.reduce((sum, { probability }) => sum + probability, 0),
  }));
}

/** The board of one case. It shares the pieces that need no change. */
export function boardIn(each: Case, board: Board, start: Board): Board {
  const pieces = board.pieces.map((piece) => {
    const strength = strengthIn(each, piece.id, start) ?? piece.strength;
    return strength === piece.strength ? piece : { ...piece, strength };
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
