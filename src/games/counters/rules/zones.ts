import { NOWHERE, type HexId, type Piece, type SideId } from 'hexfield/game';
import type { At } from './game';
import { costOf, crossingHas } from './ground';
import { classOf, is, printed, rowOf } from './units';

/** C5.1, C6.9 */
export function controls(at: At, unit: Piece, direction: number): boolean {
  const { attack, untried } = printed(at, unit);
  return (
    (untried || attack + (rowOf(at, unit).attack ?? 0) > 0) &&
    !is(unit, 'disrupted') &&
    costOf(at, classOf(at, unit), unit.hex, direction) < Infinity &&
    !crossingHas(at, 'blocksZones', unit.hex, direction)
  );
}

export function zoneOf(at: At, unit: Piece): HexId[] {
  return [0, 1, 2, 3, 4, 5].filter((way) => controls(at, unit, way)).map((way) => at.map.grid.neighbour(unit.hex, way));
}

/** Whether a side's enemies control a hex. C1.6: a choice goes by the enemies that are seen, unless it asks for `all`. */
export function inEnemyZone(at: At, hex: HexId, side: SideId, all = false): boolean {
  for (let direction = 0; direction < 6; direction++) {
    const next = at.map.grid.neighbour(hex, direction);
    if (next === NOWHERE) continue;
    for (const unit of at.piecesAt(next)) {
      if (unit.side === side) break;
      if ((all || !unit.hidden) && controls(at, unit, (direction + 3) % 6)) return true;
    }
  }
  return false;
}

/** C5.3: whether a hex is in an enemy zone, for a retreat or for supply. */
export function isCutByZone(at: At, hex: HexId, side: SideId, all = false): boolean {
  if (at.rules.friendsCancelZones && at.piecesAt(hex)[0]?.side === side) return false;
  return inEnemyZone(at, hex, side, all);
}
