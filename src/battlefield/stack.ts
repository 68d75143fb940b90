import type { Look, Piece, PieceId, PieceLook } from '../engine';
import type { HexId } from '../hex/grid';
import { gap, type Point } from './geometry';

/** Half a block's side and a disc's radius at full size, in world units. */
export const BLOCK = 30;
export const DISC = 25;
/** Where the first disc rides on a block. */
export const RIDER: Point = { x: -28, y: -26 };
/** A fixture can be clicked almost to the edge of its hex. */
const FIXTURE = 44;

/** Where a piece stands, from its hex's centre, and its share of full size. */
export interface Slot extends Point {
  piece: PieceId;
  shape: PieceLook['shape'];
  size: number;
}

/** Pieces in each row, and their size, for one piece, two and so on. */
const RANKS: readonly (readonly [size: number, ...rows: number[]])[] = [
  [1, 1],
  [0.66, 2],
  [0.56, 1, 2],
  [0.53, 2, 2],
  [0.44, 2, 3],
  [0.41, 1, 3, 2],
  [0.41, 2, 3, 2],
  [0.37, 3, 3, 2],
  [0.37, 3, 3, 3],
  [0.33, 3, 4, 3],
];

function ranksFor(count: number): readonly [size: number, ...rows: number[]] {
  const wide = Math.ceil(Math.sqrt(count));
  const square = Array.from({ length: Math.ceil(count / wide) }, (_, row) => Math.min(wide, count - row * wide));
  return RANKS[count - 1] ?? [1.1 / wide, ...square];
}

function inRanks(pieces: readonly Piece[], shape: Slot['shape']): Slot[] {
  if (pieces.length === 0) return [];
  const [size, ...rows] = ranksFor(pieces.length);
  const pitch = (2 * BLOCK + 5) * size;
  const places = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, file) => ({
      x: (file - (count - 1) / 2) * pitch,
      y: (row - (rows.length - 1) / 2) * pitch,
    })),
  );
  return pieces.map(({ id }, index) => ({ x: 0, y: 0, ...places[index], piece: id, shape, size }));
}

/** How much of each lower piece shows in a pile, and how much larger than in ranks the pieces of one fan out. */
const [PEEP, FAN] = [5, 1.2];

/** The first is on top, and so comes last. */
function inPile(pieces: readonly Piece[], fanned: boolean): Slot[] {
  const peep = Math.min(PEEP, (3 * PEEP) / pieces.length);
  const slots = inRanks(pieces, 'block').map(({ x, y, size, ...slot }, index) => {
    const shift = (index - (pieces.length - 1) / 2) * peep;
    return fanned && pieces.length > 1
      ? { ...slot, x: x * FAN, y: y * FAN, size: size * FAN * 0.97 }
      : { ...slot, x: shift, y: shift, size: 1 };
  });
  return slots.reverse();
}

export function lookOf(look: Look, piece: Piece): PieceLook {
  return look.pieces[piece.type] ?? { icon: '', shape: 'block', fullStrength: piece.strength };
}

/** Lays out one hex's pieces, lowest first: fixtures, blocks in ranks by side, then discs down the left from the corner. */
export function stack(look: Look, pieces: readonly Piece[], fanned = false): Slot[] {
  const sorted = pieces.toSorted((a, b) => a.side - b.side || a.id - b.id);
  const blocks = sorted.filter((piece) => lookOf(look, piece).shape === 'block');
  const discs = sorted.filter((piece) => lookOf(look, piece).shape === 'disc');
  const fixtures = pieces.filter((piece) => lookOf(look, piece).shape === 'fixture').sort((a, b) => a.id - b.id);
  const under = fixtures.map(({ id }): Slot => ({ piece: id, shape: 'fixture', size: 1, x: 0, y: 0 }));
  if (blocks.length === 0) return [...under, ...inRanks(discs, 'disc')];
  const size = blocks.length > 1 ? 0.46 : 0.64;
  const pitch = Math.min(2 * DISC * size, 54 / Math.max(1, discs.length - 1));
  const riders = discs.map(({ id }, at): Slot => ({
    piece: id,
    shape: 'disc',
    size,
    x: RIDER.x,
    y: RIDER.y + at * pitch,
  }));
  return [...under, ...(look.piled ? inPile(blocks, fanned) : inRanks(blocks, 'block')), ...riders];
}

/** The topmost piece at a point, given from the hex's centre. */
export function pieceAt(slots: readonly Slot[], point: Point): PieceId | undefined {
  return slots.findLast((slot) =>
    slot.shape === 'block'
      ? Math.max(Math.abs(point.x - slot.x), Math.abs(point.y - slot.y)) <= (BLOCK + 2) * slot.size
      : gap(slot, point) <= (slot.shape === 'disc' ? DISC + 2 : FIXTURE) * slot.size,
  )?.piece;
}

/** The slots of every hex that holds a piece. */
export function stacks(
  look: Look,
  pieces: Iterable<Piece>,
  isFanned = (_hex: HexId): boolean => false,
): Map<HexId, Slot[]> {
  const byHex = new Map<HexId, Piece[]>();
  for (const piece of pieces) if (piece.hex >= 0) byHex.set(piece.hex, [...(byHex.get(piece.hex) ?? []), piece]);
  return new Map([...byHex].map(([hex, here]) => [hex, stack(look, here, isFanned(hex))]));
}

/** Its losses are wounds, and not men. */
export function isLoneMan(look: Look, piece: Piece): boolean {
  return lookOf(look, piece).harm !== undefined;
}
