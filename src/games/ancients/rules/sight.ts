import { NOWHERE, sightLine, type HexId, type Piece } from '../../../engine';
import { groundAt } from './field';
import type { AncientsPosition } from './game';

/**
 * A6.4: the hexes that block a unit's sight between two hexes; none if it is clear. `NOWHERE` is the board's edge.
 * The unit never blocks itself, so this also tells what it would see after a move.
 */
export function obstacles(at: AncientsPosition, viewer: Piece, from: HexId, to: HexId): HexId[] {
  return obstaclesAmong(at, (hex) => hex !== viewer.hex && at.piecesAt(hex).length > 0, from, to);
}

/** The same, if pieces stood in the hexes that are `taken`. */
export function obstaclesAmong(at: AncientsPosition, taken: (hex: HexId) => boolean, from: HexId, to: HexId): HexId[] {
  const { hills } = at.survey;
  const obstructs = (hex: HexId): boolean => {
    if (hex === NOWHERE || taken(hex)) return true;
    const terrain = groundAt(at, hex).obstructs;
    if (terrain !== 'hill') return terrain === 'yes';
    return hills.get(from) !== hills.get(hex) || hills.get(to) !== hills.get(hex); // A6.6
  };
  const line = sightLine(at.map.grid, from, to);
  const crossed = line.crossed.filter(obstructs);
  if (crossed.length > 0) return crossed;
  // A6.5: obstructions on the two sides need not face each other.
  const [left, right] = [line.left.filter(obstructs), line.right.filter(obstructs)];
  return left.length > 0 && right.length > 0 ? [...left, ...right] : [];
}
