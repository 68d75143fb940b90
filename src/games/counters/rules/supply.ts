import { NOWHERE, type HexId, type Piece, type SideId } from 'hexfield/game';
import type { At } from './game';
import { canBeIn, costOf, isRoad } from './ground';
import { classOf, holdsEnemy } from './units';
import { isCutByZone } from './zones';

/** C8.1: how long a line of supply may be, if the battle has any. */
export function supplyLength({ rules: { supply } }: Pick<At, 'rules'>): number | undefined {
  return supply ? (supply.length ?? undefined) : undefined;
}

/** C8.1: the hexes in which a class of a side's units would be in supply. Its own hex may be in an enemy zone. */
export function suppliedHexes(at: At, side: SideId, mover: string): Set<HexId> {
  const { grid } = at.map;
  const isOpen = (hex: HexId): boolean => !holdsEnemy(at, hex, side) && !isCutByZone(at, hex, side, true);
  const sources = at.survey.sides[side]!.sources.filter((hex) => canBeIn(at, mover, hex) && !holdsEnemy(at, hex, side));
  const reached = new Set(sources);
  const spread = (from: Iterable<HexId>, joins: (hex: HexId, way: number) => boolean): HexId[] => {
    const added: HexId[] = [];
    for (const hex of from) {
      for (let way = isOpen(hex) ? 0 : 6; way < 6; way++) {
        const next = grid.neighbour(hex, way);
        if (next === NOWHERE || reached.has(next) || holdsEnemy(at, next, side) || !joins(next, (way + 3) % 6))
          continue;
        reached.add(next);
        added.push(next);
      }
    }
    return added;
  };
  spread(reached, (hex, way) => isRoad(at, hex, way));
  const isPassable = (hex: HexId, way: number): boolean => costOf(at, mover, hex, way) < Infinity;
  let rim = [...reached];
  for (let left = supplyLength(at) ?? 0; left > 0 && rim.length > 0; left--) rim = spread(rim, isPassable);
  return reached;
}

/** Says whether a unit would be in supply in a hex, and traces once for each class. */
export function supplyFor(at: At, side: SideId): (unit: Piece, hex?: HexId) => boolean {
  if (supplyLength(at) === undefined) return () => true;
  const traced = new Map<string, Set<HexId>>();
  return (unit, hex = unit.hex) => {
    const mover = classOf(at, unit);
    if (!traced.has(mover)) traced.set(mover, suppliedHexes(at, side, mover));
    return traced.get(mover)!.has(hex);
  };
}
