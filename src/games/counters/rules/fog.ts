import { newPiece, NOWHERE, type HexId, type Piece } from 'hexfield/game';
import type { At, Now } from './game';
import { adjoinsEnemy } from './units';

/** C1.4 */
export function isCovered(at: At, unit: Piece): boolean {
  return at.rules.fog && at.piecesAt(unit.hex)[0] !== unit && !adjoinsEnemy(at, unit.hex, unit.side);
}

function veil(turn: Now, unit: Piece, hidden: boolean): void {
  turn.emit({ kind: 'hide', piece: newPiece({ ...unit, hidden: undefined }), hidden });
}

export function reveal(turn: Now, unit: Piece): void {
  if (unit.hidden) veil(turn, unit, false);
}

/** C1.4: shows and hides every unit, as things now stand. */
export function settleFog(turn: Now): void {
  if (!turn.rules.fog) return;
  for (const unit of turn.board.pieces) {
    if (unit.hex === NOWHERE || isCovered(turn, unit) === Boolean(unit.hidden)) continue;
    veil(turn, unit, !unit.hidden);
  }
}

/** C1.4: before a move. To learn that a lone counter hides nothing is a sighting too, and cannot be undone. */
export function sightFrom(turn: Now, { side }: Piece, hex: HexId): void {
  for (const next of turn.rules.fog ? turn.map.grid.around(hex) : []) {
    const [top] = turn.piecesAt(next);
    if (top && top.side !== side && !adjoinsEnemy(turn, next, top.side)) veil(turn, top, false);
  }
}
