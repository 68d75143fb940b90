import { groundRow, routesFrom, type Ground, type HexId, type Piece, type Route, type SideId } from '../../../engine';
import type { Starfall, StarfallPosition, Survey } from './game';
import type { Terrain } from './tables/terrain';
import type { UnitType } from './tables/units';
import { typeOf } from './units';

export function survey({ scenario, rules, map }: Ground<Starfall>): Survey {
  return {
    homes: scenario.sides.map(({ home }) => map.grid.parse(home)),
    prizes: map.grid.hexes.filter((hex) => {
      const { points, credits } = groundRow(map, hex, rules.terrain[map.terrain[hex]!]!);
      return points > 0 || credits > 0;
    }),
  };
}

export function groundAt(at: StarfallPosition, hex: HexId): Terrain {
  return groundRow(at.map, hex, at.rules.terrain[at.terrainAt(hex)]!);
}

export function unitsAt(at: StarfallPosition, hex: HexId, side: SideId): Piece[] {
  return at.piecesAt(hex).filter((piece) => piece.side === side);
}

/** S1.2 */
export function isOpen(at: StarfallPosition, hex: HexId, side: SideId): boolean {
  return at.piecesAt(hex).every((piece) => piece.side === side);
}

/** S1.2 */
export function holds(at: StarfallPosition, hex: HexId, side: SideId): boolean {
  return isOpen(at, hex, side) && (at.piecesAt(hex).length > 0 || at.survey.homes[side] === hex);
}

/** S3.3 */
export function isSite(at: StarfallPosition, hex: HexId, side: SideId): boolean {
  return hex === at.survey.homes[side] || groundAt(at, hex).site;
}

/** S3.3 */
export function canBuildAt(at: StarfallPosition, hex: HexId, side: SideId): boolean {
  return isSite(at, hex, side) && holds(at, hex, side);
}

/** S1.1: how many more of a side's units the hex takes. */
export function roomAt(at: StarfallPosition, hex: HexId, side: SideId): number {
  return groundAt(at, hex).limit - unitsAt(at, hex, side).length;
}

/** S1.1 */
export function canEnter(at: StarfallPosition, type: UnitType, hex: HexId): boolean {
  return type.kind === 'air' || !groundAt(at, hex).airOnly;
}

/** Whether a unit could be set down here without a fight (S3.3, S6.8, S8.4). */
export function takesIn(at: StarfallPosition, hex: HexId, side: SideId, type: UnitType): boolean {
  return isOpen(at, hex, side) && canEnter(at, type, hex) && roomAt(at, hex, side) > 0;
}

/** S3.1: only the last hex may hold enemies, and limits do not matter on the way. */
export function routesOf(at: StarfallPosition, unit: Piece, move = typeOf(at, unit.id).move): Route[] {
  const type = typeOf(at, unit.id);
  return routesFrom(at.map.grid, unit.hex, move, (hex) => {
    if (!canEnter(at, type, hex)) return 'barred';
    return isOpen(at, hex, unit.side) ? 'free' : 'stop';
  });
}

export function routeTo(at: StarfallPosition, unit: Piece, to: HexId): Route | undefined {
  const [distance, { move }] = [at.map.grid.distance(unit.hex, to), typeOf(at, unit.id)];
  if (distance === 0 || distance > move) return undefined;
  const within = (steps: number): Route | undefined => routesOf(at, unit, steps).find(({ hex }) => hex === to);
  // The direct way is nearly always open, and is much the quicker to find.
  return within(distance) ?? (distance < move ? within(move) : undefined);
}
