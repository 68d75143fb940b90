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
import { fieldOf, placeAt, whileAsked, type Place } from './memo';
import { activeOf, foesNear, isActive, isUpright } from './men';

/** M5.3: 1 if a hex blocks a line at its own level, a half if it takes two such hexes. */
function screening(place: Place, mover?: Piece): number {
  for (const man of place.men) if (man !== mover && isUpright(man)) return 1;
  return place.opacity;
}

function placed(grid: Grid, from: HexId, offsets: readonly number[], index: number): HexId {
  return grid.offset(from, offsets[index]!, offsets[index + 1]!);
}

/**
 * M5.3: whether a line is blocked. `mover` will have left his hex by then. The nearest hexes that block it are added to
 * `found`; with no such list it is traced from both ends at once, where the obstacles mostly are.
 */
function isBlocked(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece, found?: HexId[]): boolean {
  const { grid } = at.map;
  const field = fieldOf(at);
  const { crossed, left, right } = sightShape(grid, from, to);
  const near = field.place(from).level;
  const far = field.place(to).level;
  const opacity = (hex: HexId): number => {
    if (hex === NOWHERE) return 0;
    const place = field.place(hex);
    const atFoot = near !== far && grid.distance(hex, near < far ? from : to) === 1;
    const line = atFoot ? Math.min(near, far) : Math.max(near, far);
    return line === place.level ? screening(place, mover) : line < place.level ? 1 : 0;
  };
  let hidden = 0;
  for (let count = 0; 2 * count < crossed.length && hidden < 1; count++) {
    const hex = placed(grid, from, crossed, found ? 2 * count : count & 1 ? crossed.length - 1 - count : count);
    const share = opacity(hex);
    if (share === 1) found?.splice(0);
    if (share > 0) found?.push(hex);
    hidden += share;
  }
  for (let index = 0; index < left.length && hidden < 1; index += 2) {
    const [hex, other] = [placed(grid, from, left, index), placed(grid, from, right, index)];
    const share = Math.min(opacity(hex), opacity(other));
    if (share > 0) found?.push(hex, other);
    hidden += share;
  }
  return hidden >= 1;
}

/** M5.3: the hexes that block a line of fire; none if it is clear. */
export function obstacles(at: MedievalPosition, from: HexId, to: HexId): HexId[] {
  const found: HexId[] = [];
  return isBlocked(at, from, to, undefined, found) ? found : [];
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
  for (let side = 0; side < 6; side++) if (!overtops(at, hex, side)) return false;
  return true;
}

export function sees(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece): boolean {
  if (at.map.grid.distance(from, to) <= 1) return true;
  if (isStifled(at, from, to, mover) || isStifled(at, to, from, mover)) return false;
  return !isBlocked(at, from, to, mover);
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
const BANDS = [7, 31, Infinity];

/** Those of a side who can see beyond their neighbours, whom they have been found to see, and who last saw anyone. */
const lookoutsOf = whileAsked((at, side: SideId) => ({
  watchers: new Set(activeOf(at, side).filter((man) => !isHemmedIn(at, man.hex))),
  seen: new Map<HexId, boolean>(),
  last: undefined as Piece | undefined,
}));

/** Whether any active character of a side can see a hex. */
export function isSpotted(at: MedievalPosition, side: SideId, hex: HexId): boolean {
  const lookouts = lookoutsOf(at, side);
  const look = (): boolean => {
    const watches = (man: Piece): boolean => man.side === side && isActive(man);
    if (isHemmedIn(at, hex)) return placeAt(at, hex).men.some(watches) || neighboursOf(at, hex).some(watches);
    if (lookouts.last && sees(at, hex, lookouts.last.hex)) return true;
    let least = 0;
    for (const most of BANDS) {
      for (const man of fieldOf(at).menAbout(side, hex, most)) {
        const distance = at.map.grid.distance(man.hex, hex);
        if (distance < least || distance > most) continue;
        if (distance <= 1 ? !isActive(man) : !lookouts.watchers.has(man) || !sees(at, hex, man.hex)) continue;
        lookouts.last = man;
        return true;
      }
      least = most + 1;
    }
    return false;
  };
  let seen = lookouts.seen.get(hex);
  if (seen === undefined) lookouts.seen.set(hex, (seen = look()));
  return seen;
}

/** M5.4: the best cover that the ground gives. A shot that is `lobbed` crosses nothing. */
export function coverAt(at: MedievalPosition, from: HexId, hex: HexId, lobbed: boolean): number {
  const coverOf = (place: HexId): number => {
    const { cover, is } = footingAt(at, place);
    return is.includes('parapet') && levelAt(at, from) >= levelAt(at, place) ? 0 : cover;
  };
  const screenOf = (offsets: readonly number[], index: number): number => {
    const place = placed(at.map.grid, from, offsets, index);
    if (place === NOWHERE) return 0;
    const { structure, footing } = placeAt(at, place);
    if (structure) return at.map.grid.distance(place, hex) === 1 ? coverOf(place) : 0;
    return footing.is.includes('brush') ? 1 : 0;
  };
  let best = coverOf(hex);
  if (lobbed) return best;
  const { crossed, left, right } = sightShape(at.map.grid, from, hex);
  for (let index = 0; index < crossed.length; index += 2) best = Math.max(best, screenOf(crossed, index));
  for (let index = 0; index < left.length; index += 2)
    best = Math.max(best, Math.min(screenOf(left, index), screenOf(right, index)));
  return best;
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
