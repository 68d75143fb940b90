import { enemyOf, type Piece } from '../../engine/board';
import { turned, type Direction } from '../../hex/directions';
import { NOWHERE, type HexId } from '../../hex/grid';
import { routesFrom, type Entry, type Route } from '../../hex/paths';
import { enemyFacing, facingOf } from './facing';
import type { Leg, NapoleonicPosition } from './game';
import { admits, armOf, groundAt, is, isUnit, nearestEnemy, typeOf, unitAt } from './pieces';

/** A way that a unit has come, kept as a chain so that listing destinations builds no paths. */
export interface Track extends Leg {
  steps: number;
  previous?: Track;
}

/** One way to end a move in a hex. */
export interface March {
  legs: Leg[];
  facing: Direction;
  back: boolean;
}

/** Going straight on comes first, so that of two ways the plainer is kept. */
const PIVOTS = [0, -1, 1];

export function legsOf({ hex, facing, previous }: Track): Leg[] {
  return previous ? [...legsOf(previous), { hex, facing }] : [];
}

export function startOf(unit: Piece): Track {
  return { hex: unit.hex, facing: facingOf(unit), steps: 0 };
}

/** N2.2 */
export function allowanceOf(at: Pick<NapoleonicPosition, 'rules'>, unit: Piece): number {
  if (is(unit, 'square')) return 0;
  return typeOf(at, unit).move + (is(unit, 'column') ? at.rules.columnBonus : 0);
}

/** N4.5: one optional pivot, then a step into a front hex. */
export function eachStep(at: NapoleonicPosition, from: Leg, visit: (hex: HexId, facing: Direction) => void): void {
  for (const pivot of PIVOTS) {
    const facing = turned(from.facing, pivot);
    for (let side = 0; side < 2; side++) {
      const hex = at.map.grid.neighbour(from.hex, (facing + side) % 6);
      if (hex !== NOWHERE) visit(hex, facing);
    }
  }
}

/** N1.4, N1.6, N4.6 */
function isOpen(at: NapoleonicPosition, unit: Piece, hex: HexId): boolean {
  const taken = at.piecesAt(hex).some((piece) => isUnit(piece) || piece.side !== unit.side);
  return !taken && admits(groundAt(at, hex), armOf(at, unit));
}

function entryOf(at: NapoleonicPosition, unit: Piece, hex: HexId): Entry {
  if (!isOpen(at, unit, hex)) return 'barred';
  return groundAt(at, hex).endsAdvance || enemyFacing(at, unit.side, hex) ? 'stop' : 'free';
}

export function distanceToEnemy(at: NapoleonicPosition, unit: Piece, hex: HexId): number {
  const enemy = nearestEnemy(at, unit.side, hex);
  return enemy ? at.map.grid.distance(hex, enemy.hex) : Infinity;
}

/** N4.7 */
function dares(at: NapoleonicPosition, unit: Piece, from: HexId, to: HexId): boolean {
  return !is(unit, 'shaken') || distanceToEnemy(at, unit, to) >= distanceToEnemy(at, unit, from);
}

/** N4.5 */
export function isLimbered(at: NapoleonicPosition, unit: Piece): boolean {
  return armOf(at, unit) !== 'artillery' || !is(unit, 'fired');
}

/** Every hex and facing in which an advance can arrive, nearest first. With a `goal`, only ways that can lead there. */
function advances(at: NapoleonicPosition, unit: Piece, goal?: HexId): Track[] {
  const allowance = isLimbered(at, unit) ? allowanceOf(at, unit) : 0;
  const entries = new Map<HexId, Entry>();
  const seen = new Set<number>();
  const tracks = [startOf(unit)];
  for (const previous of tracks) {
    if (previous.steps >= allowance) break;
    if (entries.get(previous.hex) === 'stop') continue;
    const steps = previous.steps + 1;
    eachStep(at, previous, (hex, facing) => {
      if (seen.has(hex * 6 + facing)) return;
      if (goal !== undefined && at.map.grid.distance(hex, goal) > allowance - steps) return;
      if (!entries.has(hex)) entries.set(hex, entryOf(at, unit, hex));
      if (entries.get(hex) === 'barred' || !dares(at, unit, previous.hex, hex)) return;
      seen.add(hex * 6 + facing);
      tracks.push({ hex, facing, steps, previous });
    });
  }
  return tracks.slice(1);
}

/** N4.5 */
function stepsBack(at: NapoleonicPosition, unit: Piece): HexId[] {
  if (is(unit, 'square')) return [];
  const rear = [3, 4].map((side) => at.map.grid.neighbour(unit.hex, turned(facingOf(unit), side)));
  return rear.filter((hex) => hex !== NOWHERE && isOpen(at, unit, hex) && dares(at, unit, unit.hex, hex));
}

/** Where an Advance or a Step back can take a unit. */
export function destinationsOf(at: NapoleonicPosition, unit: Piece): Set<HexId> {
  const hexes = new Set<HexId>();
  for (const { hex } of advances(at, unit)) hexes.add(hex);
  for (const hex of stepsBack(at, unit)) hexes.add(hex);
  return hexes;
}

/** A way to a hex for each facing that a unit can end with there, the plainest first. */
export function marchesTo(at: NapoleonicPosition, unit: Piece, to: HexId): March[] {
  const marches: March[] = [];
  const facing = facingOf(unit);
  if (stepsBack(at, unit).includes(to)) marches.push({ legs: [{ hex: to, facing }], facing, back: true });
  const arrivals = advances(at, unit, to).filter(({ hex }) => hex === to);
  for (const pivot of PIVOTS) {
    for (const track of arrivals) {
      const last = turned(track.facing, pivot);
      if (!marches.some((march) => march.facing === last))
        marches.push({ legs: legsOf(track), facing: last, back: false });
    }
  }
  return marches;
}

/** N4.8, N10.2, N11.4: a general keeps out of lakes and enemy units. */
export function admitsGeneral(at: NapoleonicPosition, general: Piece, hex: HexId): boolean {
  return admits(groundAt(at, hex), undefined) && unitAt(at, hex)?.side !== enemyOf(general.side);
}

/** N4.8 */
export function ridesOf(at: NapoleonicPosition, general: Piece): Route[] {
  const entry = (hex: HexId): Entry => (admitsGeneral(at, general, hex) ? 'free' : 'barred');
  return routesFrom(at.map.grid, general.hex, at.rules.general.move, entry);
}
