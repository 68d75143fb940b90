import { NOWHERE, type HexId, type Piece } from 'hexfield/game';
import type { At } from './game';
import { costOf } from './ground';
import { classOf, hasRoom, holdsEnemy } from './units';
import { inEnemyZone, isCancelled } from './zones';

/** A way back, as a chain to where the unit fought. */
export interface Retreat {
  hex: HexId;
  /** C7.2: the steps that it costs. */
  cost: number;
  previous?: Retreat;
  /** C7.5: the friend who must make room. */
  displaces?: Piece;
}

/** C7.5: how much farther a retreat looks for room, and how many friends may be displaced in a chain. */
const [FARTHEST_ON, LONGEST_CHAIN] = [12, 4];

/** C7.1, C7.2: the cheapest way to each hex that is one farther off. */
function fartherBack(
  at: At,
  unit: Piece,
  ways: readonly Retreat[],
  distance: number,
  avoid: readonly HexId[],
): Retreat[] {
  const { grid } = at.map;
  const { retreatIntoZone } = at.rules;
  const found = new Map<HexId, Retreat>();
  for (const previous of ways) {
    for (let direction = 0; direction < 6; direction++) {
      const hex = grid.neighbour(previous.hex, direction);
      if (hex === NOWHERE || grid.distance(unit.hex, hex) !== distance || avoid.includes(hex)) continue;
      if (holdsEnemy(at, hex, unit.side) || costOf(at, classOf(at, unit), previous.hex, direction) === Infinity)
        continue;
      const zoned = retreatIntoZone !== 'free' && inEnemyZone(at, hex, unit.side) && !isCancelled(at, hex, unit.side);
      const cost = previous.cost + Number(zoned);
      if (!(zoned && retreatIntoZone === 'destroys') && cost < (found.get(hex)?.cost ?? Infinity))
        found.set(hex, { hex, cost, previous });
    }
  }
  return [...found.values()];
}

/** C7.5 */
function displacing(at: At, unit: Piece, way: Retreat, avoid: readonly HexId[]): Retreat[] {
  const displaces = at
    .piecesAt(way.hex)
    .findLast(
      (friend) =>
        hasRoom(at, way.hex, [unit], friend) &&
        retreatsOf(at, friend, 1, [...avoid, unit.hex]).some(({ cost }) => cost === 0),
    );
  return displaces ? [{ ...way, displaces }] : [];
}

/** C7.1, C7.2, C7.5: where a unit may end a retreat. With none it is destroyed. */
export function retreatsOf(at: At, unit: Piece, hexes: number, avoid: readonly HexId[] = []): Retreat[] {
  const { retreatIntoFull } = at.rules;
  const fits = ({ hex }: Retreat): boolean => hasRoom(at, hex, [unit]);
  let ways: Retreat[] = [{ hex: unit.hex, cost: 0 }];
  for (let distance = 1; distance <= hexes + (retreatIntoFull === 'continues' ? FARTHEST_ON : 0); distance++) {
    ways = fartherBack(at, unit, ways, distance, avoid);
    if (distance >= hexes && ways.some(fits)) break;
  }
  let ends = ways.filter(fits);
  if (ends.length === 0 && retreatIntoFull === 'displaces' && avoid.length < LONGEST_CHAIN)
    ends = ways.flatMap((way) => displacing(at, unit, way, avoid));
  const least = Math.min(...ends.map(({ cost }) => cost));
  return ends.filter(({ cost }) => cost === least);
}
