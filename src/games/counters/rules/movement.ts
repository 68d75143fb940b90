import { NOWHERE, type HexId, type Piece, type SideId } from 'hexfield/game';
import { HAIR } from './columns';
import type { At } from './game';
import { costOf, crossingHas, isRoad } from './ground';
import { classOf, hasRoom, holdsEnemy, movementOf } from './units';
import { inEnemyZone } from './zones';

/** The cheapest way to a hex, as a chain back to where it began. */
export interface Way {
  readonly hex: HexId;
  readonly cost: number;
  readonly length: number;
  /** It is in an enemy zone. */
  readonly zoned: boolean;
  /** The move can go no farther. */
  readonly ended: boolean;
  readonly previous: Way | undefined;
}

/** A unit or a stack, about to move. */
interface Mover {
  at: At;
  side: SideId;
  classes: readonly string[];
  allowance: number;
  rail: boolean;
  isZoned(hex: HexId): boolean;
}

/** C4.3 */
function moverOf(at: At, units: readonly Piece[], rail: boolean, all: boolean): [Mover, Way] {
  const { side, hex } = units[0]!;
  const known = new Map<HexId, boolean>();
  const isZoned = (place: HexId): boolean => {
    let zoned = known.get(place);
    if (zoned === undefined) known.set(place, (zoned = at.rules.zones !== 'none' && inEnemyZone(at, place, side, all)));
    return zoned;
  };
  const allowance = Math.min(...units.map((unit) => movementOf(at, unit)));
  const zoned = isZoned(hex);
  // C4.2, C5.2
  const ended = allowance <= 0 || (zoned && at.rules.zones === 'locking');
  const mover = { at, side, classes: units.map((unit) => classOf(at, unit)), allowance, rail, isZoned };
  return [mover, { hex, cost: 0, length: 0, zoned, ended, previous: undefined }];
}

/** C4.4 */
function groundCost({ at, classes, rail }: Mover, hex: HexId, direction: number): number {
  if (rail) return at.survey.rails[hex]! & (1 << direction) ? at.rules.rail : Infinity;
  let cost = 0;
  for (const each of classes) cost = Math.max(cost, costOf(at, each, hex, direction));
  return cost;
}

/** C4.1, C4.2, C4.5, C5.2: one hex farther, if the rules allow it and it costs less than `toBeat`. */
function onward(mover: Mover, from: Way, direction: number, toBeat = Infinity): Way | undefined {
  const { at, side, allowance, rail } = mover;
  const { zones, zoneCost, alwaysOneHex, mostHexes } = at.rules;
  const most = from.length === 0 && alwaysOneHex ? Infinity : allowance + HAIR;
  const hex = at.map.grid.neighbour(from.hex, direction);
  let cost = from.cost + groundCost(mover, from.hex, direction);
  if (cost === Infinity || cost > most || cost >= toBeat || holdsEnemy(at, hex, side)) return undefined;
  const zoned = mover.isZoned(hex);
  if (zones === 'rigid' && zoned && from.zoned) return undefined;
  if (zones === 'fluid') cost += zoneCost * (Number(zoned) + Number(from.zoned));
  if (cost > most || cost >= toBeat) return undefined;
  const length = from.length + 1;
  const halted = !rail && crossingHas(at, 'stops', from.hex, direction) && !isRoad(at, from.hex, direction);
  const ended = halted || (zoned && zones !== 'fluid') || cost > allowance + HAIR || (!rail && length === mostHexes);
  return { hex, cost, length, zoned, ended, previous: from };
}

/** Every hex where some units could end a move together. `enough` of them ends the search. */
export function waysOf(at: At, units: readonly Piece[], rail = false, enough = Infinity): Way[] {
  const [mover, start] = moverOf(at, units, rail, false);
  // A dearer way into a hex may be the only one that goes on from it.
  const [cheapest, passing] = [new Map<HexId, Way>(), new Map([[start.hex, 0]])];
  const queue = start.ended ? [] : [start];
  for (const from of queue) {
    for (let direction = 0; direction < 6; direction++) {
      const hex = at.map.grid.neighbour(from.hex, direction);
      const way = hex === NOWHERE ? undefined : onward(mover, from, direction, (passing.get(hex) ?? Infinity) - HAIR);
      if (!way) continue;
      if (!way.ended) {
        passing.set(hex, way.cost);
        queue.push(way);
      }
      const rival = cheapest.get(hex);
      if (rival ? way.cost < rival.cost - HAIR : hasRoom(at, hex, units)) cheapest.set(hex, way);
      if (cheapest.size >= enough) return [...cheapest.values()];
    }
  }
  return [...cheapest.values()];
}

/** The hexes entered. */
export function pathOf(way: Pick<Way, 'hex'> & { previous?: typeof way }): HexId[] {
  const path: HexId[] = [];
  for (let link = way; link.previous; link = link.previous) path.push(link.hex);
  return path.reverse();
}

/** C1.6: as much of a way as can be gone, once the zones of unseen units are met. */
export function wayTaken(at: At, units: readonly Piece[], rail: boolean, planned: Way): Way {
  const [mover, start] = moverOf(at, units, rail, true);
  let [way, taken] = [start, start];
  for (const hex of pathOf(planned)) {
    const next = way.ended ? undefined : onward(mover, way, at.map.grid.direction(way.hex, hex));
    if (!next) break;
    way = next;
    if (hasRoom(at, hex, units)) taken = way;
  }
  return taken;
}
