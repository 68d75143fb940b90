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
import { neighboursOf } from './ground';
import { BLOCKED, fieldOf, placeAt, whileAsked, type Place } from './memo';
import { activeOf, among, foesNear, isActive, isUpright } from './men';

/** M5.3: how far a hex blocks a line at some level. */
function screening({ level, free, men, opacity }: Place, line: number, mover?: Piece): number {
  if (level !== line) return level > line ? BLOCKED : 0;
  if (!free) for (const man of men) if (man !== mover && isUpright(man)) return BLOCKED;
  return opacity;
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
  const foot = near < far ? from : to;
  const opacity = (hex: HexId): number => {
    if (hex === NOWHERE) return 0;
    const atFoot = near !== far && grid.distance(hex, foot) === 1;
    return screening(field.place(hex), atFoot ? Math.min(near, far) : Math.max(near, far), mover);
  };
  let hidden = 0;
  for (let count = 0; 2 * count < crossed.length && hidden < BLOCKED; count++) {
    const hex = placed(grid, from, crossed, found ? 2 * count : count & 1 ? crossed.length - 1 - count : count);
    const share = opacity(hex);
    if (share === BLOCKED) found?.splice(0);
    if (share > 0) found?.push(hex);
    hidden += share;
  }
  for (let index = 0; index < left.length && hidden < BLOCKED; index += 2) {
    const hex = placed(grid, from, left, index);
    const other = placed(grid, from, right, index);
    const share = Math.min(opacity(hex), opacity(other));
    if (share > 0) found?.push(hex, other);
    hidden += share;
  }
  return hidden >= BLOCKED;
}

/** M5.3: the hexes that block a line of fire; none if it is clear. */
export function obstacles(at: MedievalPosition, from: HexId, to: HexId): HexId[] {
  const found: HexId[] = [];
  return isBlocked(at, from, to, undefined, found) ? found : [];
}

/** M5.3: a neighbour that stands higher than a hex's ground blocks every line through it, wherever that ends. */
function overtops(at: MedievalPosition, hex: HexId, next: HexId, mover?: Piece): boolean {
  const field = fieldOf(at);
  return next !== NOWHERE && screening(field.place(next), field.place(hex).level, mover) === BLOCKED;
}

/** The line is blocked as it leaves its first hex, which is known without tracing it. */
function isStifled(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece): boolean {
  const { grid } = at.map;
  const across = grid.across(to) - grid.across(from);
  const down = grid.down(to) - grid.down(from);
  // It leaves by the side within 30° of its course, or between two.
  const flatness = Math.abs(across) - 3 * Math.abs(down);
  const side = flatness > 0 ? 0 : down < 0 ? -1 : 1;
  const way = across < 0 ? -1 : 1;
  if (!overtops(at, from, grid.offset(from, side === 0 ? 2 * way : way, side), mover)) return false;
  if (flatness === 0) return overtops(at, from, grid.offset(from, 2 * way, 0), mover);
  return across !== 0 || overtops(at, from, grid.offset(from, -1, side), mover);
}

/** Nothing beyond its neighbours can see the hex, or be seen from it. */
function isHemmedIn(at: MedievalPosition, hex: HexId): boolean {
  for (let side = 0; side < 6; side++) if (!overtops(at, hex, at.map.grid.neighbour(hex, side))) return false;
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
  const field = fieldOf(at);
  const coverOf = (place: HexId): number => {
    const { footing, level } = field.place(place);
    return among(footing.is, 'parapet') && field.place(from).level >= level ? 0 : footing.cover;
  };
  const screenOf = (offsets: readonly number[], index: number): number => {
    const place = placed(at.map.grid, from, offsets, index);
    if (place === NOWHERE) return 0;
    const { structure, footing } = field.place(place);
    if (structure) return at.map.grid.distance(place, hex) === 1 ? coverOf(place) : 0;
    return among(footing.is, 'brush') ? 1 : 0;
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
  const [across, down] = [grid.across(to) - grid.across(from), grid.down(to) - grid.down(from)];
  const [x, y] = STEPS[facing]!;
  const along = x * across + 3 * y * down;
  return along > 0 && along * along >= across * across + 3 * down * down;
}

/** The turns of 60° between two directions. */
export function turnsBetween(a: Direction, b: Direction): number {
  const turns = Math.abs(a - b);
  return Math.min(turns, 6 - turns);
}
