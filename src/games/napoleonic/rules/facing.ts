import {
  STEPS,
  text,
  turned,
  type Direction,
  type Grid,
  type HexId,
  type HexMap,
  type Piece,
  type SideId,
  type Text,
} from '../../../engine';
import type { NapoleonicPosition, NapoleonicTurn } from './game';
import { is, isUnit } from './pieces';

export type Aspect = 'front' | 'flank' | 'rear';

/** N1.3: each side of a unit's hex, clockwise from the left of its front. */
const ASPECTS: readonly Aspect[] = ['front', 'front', 'flank', 'rear', 'rear', 'flank'];

export function facingOf(unit: Piece): Direction {
  return unit.facing ?? 0;
}

export function facingName({ grid }: HexMap, facing: Direction): Text {
  return text(`facing.${grid.corners[facing]}`);
}

export function face(turn: NapoleonicTurn, unit: Piece, facing: Direction): void {
  if (unit.facing !== facing) turn.emit({ kind: 'face', piece: unit.id, facing });
}

function aspectTowards(unit: Piece, direction: Direction): Aspect {
  return is(unit, 'square') ? 'front' : ASPECTS[turned(direction, 6 - facingOf(unit))]!;
}

/** N1.3: what a hex is to a unit. Nothing unless it is a neighbour. */
export function aspectOf(grid: Grid, unit: Piece, hex: HexId): Aspect | undefined {
  const direction = grid.direction(unit.hex, hex);
  return direction < 0 ? undefined : aspectTowards(unit, direction);
}

/** A unit of the other side that has this hex in its front. */
export function enemyFacing(at: NapoleonicPosition, side: SideId, hex: HexId): Piece | undefined {
  const { grid } = at.map;
  for (const next of grid.around(hex)) {
    for (const piece of at.piecesAt(next)) {
      if (piece.side !== side && isUnit(piece) && aspectOf(grid, piece, hex) === 'front') return piece;
    }
  }
  return undefined;
}

/** N5.1: the steps along a unit's left and right front that lead to a hex (N1.2). One is negative outside its arc. */
export function stepsAhead(grid: Grid, unit: Piece, hex: HexId): [left: number, right: number] {
  const [leftAcross, leftDown] = STEPS[facingOf(unit)]!;
  const [rightAcross, rightDown] = STEPS[turned(facingOf(unit), 1)]!;
  const across = grid.across(hex) - grid.across(unit.hex);
  const down = grid.down(hex) - grid.down(unit.hex);
  return [(across * rightDown - down * rightAcross) / 2, (down * leftAcross - across * leftDown) / 2];
}

/** N5.1, whatever the range. */
export function inArc(grid: Grid, unit: Piece, hex: HexId): boolean {
  return hex !== unit.hex && (is(unit, 'square') || stepsAhead(grid, unit, hex).every((steps) => steps >= 0));
}
