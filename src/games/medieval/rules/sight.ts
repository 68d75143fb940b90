import {
  NOWHERE,
  sightShape,
  STEPS,
  type Direction,
  type Grid,
  type HexId,
  type Piece,
  type SideId,
} from '../../../engine';
import type { MedievalPosition } from './game';
import { footingAt, levelAt, neighboursOf } from './ground';
import { placeAt, whileAsked, type Place } from './memo';
import { activeOf, foesNear, isActive, isUpright } from './men';

/** The levels of a line's two ends, and the hex of the lower. */
interface Ends {
  low: number;
  high: number;
  foot: HexId;
}

/** M5.3: 1 if the hex blocks a line between two others, a half if it takes two such hexes. */
function opacity(at: MedievalPosition, hex: HexId, ends: Ends, mover?: Piece): number {
  if (hex === NOWHERE) return 0;
  const place = placeAt(at, hex);
  const line = ends.low !== ends.high && at.map.grid.distance(hex, ends.foot) === 1 ? ends.low : ends.high;
  return line === place.level ? screening(place, mover) : Number(line < place.level);
}

/** The same, for a line at the hex's own level. */
function screening(place: Place, mover?: Piece): number {
  for (const man of place.men) if (man !== mover && isUpright(man)) return 1;
  return place.opacity;
}

/** M5.3: the hexes that block a line of fire; none if it is clear. `mover` will have left his hex by then. */
export function obstacles(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece): HexId[] {
  const { grid } = at.map;
  const { crossed, left, right } = sightShape(grid, from, to);
  const [near, far] = [levelAt(at, from), levelAt(at, to)];
  const ends = { low: Math.min(near, far), high: Math.max(near, far), foot: near < far ? from : to };
  const found: HexId[] = [];
  let hidden = 0;
  for (const offset of crossed) {
    const hex = grid.offset(from, offset[0], offset[1]);
    const share = opacity(at, hex, ends, mover);
    if (share === 1) return [hex];
    if (share > 0) found.push(hex);
    if ((hidden += share) >= 1) return found;
  }
  for (let index = 0; index < left.length; index++) {
    const hex = grid.offset(from, left[index]![0], left[index]![1]);
    const other = grid.offset(from, right[index]![0], right[index]![1]);
    const share = Math.min(opacity(at, hex, ends, mover), opacity(at, other, ends, mover));
    if (share > 0) found.push(hex, other);
    if ((hidden += share) >= 1) return found;
  }
  return [];
}

/** M5.3: a neighbour that stands higher than a hex's ground blocks every line through it, wherever that ends. */
function overtops(at: MedievalPosition, hex: HexId, side: Direction, mover?: Piece): boolean {
  const next = at.map.grid.neighbour(hex, side);
  if (next === NOWHERE) return false;
  const place = placeAt(at, next);
  const rise = place.level - levelAt(at, hex);
  return rise > 0 || (rise === 0 && screening(place, mover) === 1);
}

/** The line is blocked as it leaves its first hex, which is known without tracing it. */
function isStifled(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece): boolean {
  const { grid } = at.map;
  const across = grid.across(to) - grid.across(from);
  const down = grid.row(to) - grid.row(from);
  // It leaves by the side within 30° of its course, or between two.
  const least = 3 * (across * across + 3 * down * down);
  for (let side = 0; side < 6; side++) {
    const along = STEPS[side]![0] * across + 3 * STEPS[side]![1] * down;
    if (along > 0 && along * along >= least && !overtops(at, from, side, mover)) return false;
  }
  return true;
}

/** Nothing beyond its neighbours can see the hex, or be seen from it. */
function isHemmedIn(at: MedievalPosition, hex: HexId): boolean {
  return STEPS.every((_, side) => overtops(at, hex, side));
}

export function sees(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece): boolean {
  if (at.map.grid.distance(from, to) <= 1) return true;
  if (isStifled(at, from, to, mover) || isStifled(at, to, from, mover)) return false;
  return obstacles(at, from, to, mover).length === 0;
}

/** The enemies within a distance, but for those whom the crowd around a man surely hides. */
export function foesAbout(at: MedievalPosition, man: Piece, reach: number): Piece[] {
  return foesNear(at, man, isHemmedIn(at, man.hex) ? Math.min(1, reach) : reach);
}

/** The enemies within a distance whom a man can see. */
export function foesSeenBy(at: MedievalPosition, man: Piece, reach: number): Piece[] {
  return foesAbout(at, man, reach).filter((foe) => sees(at, man.hex, foe.hex));
}

/** Watchers are asked in these bands of distance, since a short line is quicker to trace and likelier to be clear. */
const BANDS = [4, 16, 64, Infinity];

/** A test of whether any active character of a side can see a hex. */
export function lookout(at: MedievalPosition, side: SideId): (hex: HexId) => boolean {
  let watchers: Piece[] | undefined;
  const known = new Map<HexId, boolean>();
  const isSeen = (hex: HexId): boolean => {
    const watches = (man: Piece): boolean => man.side === side && isActive(man);
    if (placeAt(at, hex).men.some(watches) || neighboursOf(at, hex).some(watches)) return true;
    if (isHemmedIn(at, hex)) return false;
    watchers ??= activeOf(at, side).filter((man) => !isHemmedIn(at, man.hex));
    return BANDS.some((far, band) =>
      watchers!.some((man) => {
        const distance = at.map.grid.distance(man.hex, hex);
        return distance <= far && distance > (BANDS[band - 1] ?? 0) && sees(at, hex, man.hex);
      }),
    );
  };
  return (hex) => {
    if (!known.has(hex)) known.set(hex, isSeen(hex));
    return known.get(hex)!;
  };
}

const lookoutOf = whileAsked(lookout);

export function isSpotted(at: MedievalPosition, side: SideId, hex: HexId): boolean {
  return lookoutOf(at, side)(hex);
}

/** M5.4: the best cover that the ground gives. A shot that is `lobbed` crosses nothing. */
export function coverAt(at: MedievalPosition, from: HexId, hex: HexId, lobbed: boolean): number {
  const coverOf = (place: HexId): number => {
    const { cover, is } = footingAt(at, place);
    return is.includes('parapet') && levelAt(at, from) >= levelAt(at, place) ? 0 : cover;
  };
  const screenOf = (offset: readonly [number, number]): number => {
    const place = at.map.grid.offset(from, offset[0], offset[1]);
    if (place === NOWHERE) return 0;
    const { structure, footing } = placeAt(at, place);
    if (structure) return at.map.grid.distance(place, hex) === 1 ? coverOf(place) : 0;
    return footing.is.includes('brush') ? 1 : 0;
  };
  let best = coverOf(hex);
  if (lobbed) return best;
  const { crossed, left, right } = sightShape(at.map.grid, from, hex);
  for (const offset of crossed) best = Math.max(best, screenOf(offset));
  return left.reduce(
    (most, offset, index) => Math.max(most, Math.min(screenOf(offset), screenOf(right[index]!))),
    best,
  );
}

/** M4.6: within the 120° arc about a facing, borders included. */
export function inFront(grid: Grid, from: HexId, facing: Direction, to: HexId): boolean {
  const [across, down] = [grid.across(to) - grid.across(from), grid.row(to) - grid.row(from)];
  const [x, y] = STEPS[facing]!;
  const along = x * across + 3 * y * down;
  return along > 0 && along * along >= across * across + 3 * down * down;
}

/** The turns of 60° between two directions. */
export function turnsBetween(a: Direction, b: Direction): number {
  const turns = Math.abs(a - b);
  return Math.min(turns, 6 - turns);
}
