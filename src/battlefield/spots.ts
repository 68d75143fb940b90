import { NOWHERE, type HexId } from '../hex/grid';
import type { Spot } from './contract';
import type { Point } from './geometry';
import type { Scene } from './ground/plan';
import { spotOutside } from './outside';
import { pieceAt, stack, type Slot } from './stack';
import type { Tokens } from './tokens';

export function slotsIn({ look, board }: Scene, hex: HexId, fanned: boolean): Slot[] {
  const here = board.pieces.filter((piece) => piece.hex === hex);
  return stack(look, here, fanned);
}

/** What lies at a point of the world. */
export function spotAt(scene: Scene, tokens: Tokens, point: Point): Spot | undefined {
  const { layout } = tokens;
  const pieceIn = (hex: HexId): Spot | undefined => {
    const centre = layout.centre(hex);
    const piece = pieceAt(slotsIn(scene, hex, tokens.isFanned(hex)), { x: point.x - centre.x, y: point.y - centre.y });
    return piece === undefined ? undefined : { hex, piece };
  };
  const hex = layout.hexAt(point);
  if (hex === NOWHERE) return spotOutside(tokens.outside(), point);
  // A disc on a block's corner overhangs the next hex.
  return pieceIn(hex) ?? layout.grid.around(hex).map(pieceIn).find(Boolean) ?? { hex };
}
