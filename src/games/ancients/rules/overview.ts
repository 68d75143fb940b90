import { connected, text, type Group, type HexId, type Piece, type Threat } from '../../../engine';
import type { AncientsPosition } from './game';
import { besideEnemyUnit, isLeader, typeOf, unitAt } from './pieces';
import { movesOf, paceOf, terrainBars, terrainHinders } from './reach';
import { obstacles } from './sight';

/** A5.1, A6.1, A7.1: under a plain order. A card may add to it. */
export function threatOf(at: AncientsPosition, piece: Piece): Threat {
  const { grid } = at.map;
  const moves = movesOf(at, piece);
  const reach = moves.map(({ hex }) => hex);
  if (isLeader(piece)) return { reach, range: [] };
  const [{ range }, { fight }] = [typeOf(at, piece), paceOf(at, piece)];
  const stands = moves.filter(({ hex, steps }) => steps <= fight && !terrainHinders(at, piece, hex));
  const struck = (from: HexId): HexId[] =>
    grid
      .within(from, besideEnemyUnit(at, piece.side, from) ? 1 : Math.max(1, range))
      .filter((to) => grid.distance(from, to) === 1 || obstacles(at, piece, from, to).length === 0);
  const hexes = new Set([piece, ...stands].flatMap(({ hex }) => struck(hex)));
  return { reach, range: [...hexes].filter((hex) => !terrainBars(at, piece, hex) || unitAt(at, hex)) };
}

/** The units that stand in an unbroken chain with one. */
export function groupOf(at: AncientsPosition, piece: Piece): Group | undefined {
  if (isLeader(piece)) return undefined;
  const hexes = connected(at.map.grid, piece.hex, (hex) => unitAt(at, hex)?.side === piece.side);
  return { name: text('group.line'), pieces: [...hexes].map((hex) => unitAt(at, hex)!.id) };
}
