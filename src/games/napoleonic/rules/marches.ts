import {
  enemyOf,
  Marks,
  NOWHERE,
  routesFrom,
  turned,
  type Direction,
  type Entry,
  type Grid,
  type HexId,
  type Piece,
  type Route,
} from '../../../engine';
import { enemyFacing, facingOf } from './facing';
import type { Leg, NapoleonicPosition } from './game';
import { admits, armOf, groundAt, is, isUnit, nearestEnemy, typeOf, unitAt } from './pieces';

/** A way that a unit has come, kept as a chain so that listing destinations builds no paths. */
export interface Track extends Leg {
  steps: number;
  previous: Track | undefined;
}

/** One way to end a move in a hex. */
export interface March {
  legs: Leg[];
  facing: Direction;
  back: boolean;
}

/** Going straight on comes first, so that of two ways the plainer is kept. */
const PIVOTS = [0, -1, 1];
const REAR = [3, 4];

export function legsOf(track: Track): Leg[] {
  const legs: Leg[] = [];
  for (let at = track; at.previous; at = at.previous) legs.push({ hex: at.hex, facing: at.facing });
  return legs.reverse();
}

/** A number for each hex and facing. */
export function stanceOf({ hex, facing }: Leg): number {
  return hex * 6 + facing;
}

export function startOf(unit: Piece): Track {
  return { hex: unit.hex, facing: facingOf(unit), steps: 0, previous: undefined };
}

/** N2.2 */
export function allowanceOf(at: Pick<NapoleonicPosition, 'rules'>, unit: Piece): number {
  if (is(unit, 'square')) return 0;
  return typeOf(at, unit).move + (is(unit, 'column') ? at.rules.columnBonus : 0);
}

/** N4.5: one optional pivot, then a step into a front hex. */
export function stepsFrom({ map, survey }: NapoleonicPosition, from: Leg): readonly Leg[] {
  return (survey.steps[stanceOf(from)] ??= stepsOn(map.grid, from));
}

function stepsOn(grid: Grid, from: Leg): Leg[] {
  const steps = PIVOTS.map((pivot) => turned(from.facing, pivot)).flatMap((facing) =>
    [0, 1].map((side) => ({ hex: grid.neighbour(from.hex, turned(facing, side)), facing })),
  );
  return steps.filter(({ hex }) => hex !== NOWHERE);
}

/** N1.4, N1.6, N4.6 */
function isOpen(at: NapoleonicPosition, unit: Piece, hex: HexId, arm = armOf(at, unit)): boolean {
  const taken = at.piecesAt(hex).some((piece) => isUnit(piece) || piece.side !== unit.side);
  return !taken && admits(groundAt(at, hex), arm);
}

function endsAdvance(at: NapoleonicPosition, unit: Piece, hex: HexId): boolean {
  return groundAt(at, hex).endsAdvance || enemyFacing(at, unit.side, hex) !== undefined;
}

export function distanceToEnemy(at: NapoleonicPosition, unit: Piece, hex: HexId): number {
  const enemy = nearestEnemy(at, unit.side, hex);
  return enemy ? at.map.grid.distance(hex, enemy.hex) : Infinity;
}

/** N4.7: how near the enemy a step from this hex may take a unit. */
function daring(at: NapoleonicPosition, unit: Piece, from: HexId): number {
  return is(unit, 'shaken') ? distanceToEnemy(at, unit, from) : 0;
}

function dares(at: NapoleonicPosition, unit: Piece, to: HexId, nearest: number): boolean {
  return nearest === 0 || distanceToEnemy(at, unit, to) >= nearest;
}

/** N4.5 */
export function isLimbered(at: NapoleonicPosition, unit: Piece): boolean {
  return armOf(at, unit) !== 'artillery' || !is(unit, 'fired');
}

/**
 * How an advance can arrive, nearest first: one way to each hex or, with a `goal`, one for each facing that it can
 * arrive there with.
 */
function advances(at: NapoleonicPosition, unit: Piece, goal?: HexId): Track[] {
  const allowance = isLimbered(at, unit) ? allowanceOf(at, unit) : 0;
  const { grid } = at.map;
  const arm = armOf(at, unit);
  const stances = Marks.borrow(6 * grid.size);
  const entered = Marks.borrow(grid.size);
  const free = Marks.borrow(grid.size);
  const arrivals: Track[] = [];
  const tracks = allowance > 0 ? [startOf(unit)] : [];
  for (const previous of tracks) {
    const steps = previous.steps + 1;
    const left = allowance - steps;
    const nearest = daring(at, unit, previous.hex);
    for (const step of stepsFrom(at, previous)) {
      const { hex, facing } = step;
      const known = entered.has(hex);
      if (goal !== undefined && grid.distance(hex, goal) > left) continue;
      if (known && hex !== goal && (left === 0 || !free.has(hex))) continue;
      if (!known && !isOpen(at, unit, hex, arm)) continue;
      if (!dares(at, unit, hex, nearest) || !stances.mark(stanceOf(step))) continue;
      if (entered.mark(hex) && left > 0 && !endsAdvance(at, unit, hex)) free.mark(hex);
      const track = { hex, facing, steps, previous };
      if (goal === undefined ? !known : hex === goal) arrivals.push(track);
      if (left > 0 && free.has(hex)) tracks.push(track);
    }
  }
  for (const marks of [stances, entered, free]) marks.giveBack();
  return arrivals;
}

/** N4.5 */
function stepsBack(at: NapoleonicPosition, unit: Piece): HexId[] {
  if (is(unit, 'square')) return [];
  const nearest = daring(at, unit, unit.hex);
  const rear = REAR.map((side) => at.map.grid.neighbour(unit.hex, turned(facingOf(unit), side)));
  return rear.filter((hex) => hex !== NOWHERE && isOpen(at, unit, hex) && dares(at, unit, hex, nearest));
}

/** Where an Advance or a Step back can take a unit. */
export function destinationsOf(at: NapoleonicPosition, unit: Piece): HexId[] {
  const hexes = advances(at, unit).map(({ hex }) => hex);
  for (const hex of stepsBack(at, unit)) if (!hexes.includes(hex)) hexes.push(hex);
  return hexes;
}

/** A way to a hex for each facing that a unit can end with there, the plainest first. */
export function marchesTo(at: NapoleonicPosition, unit: Piece, to: HexId): March[] {
  const marches: March[] = [];
  const facing = facingOf(unit);
  if (stepsBack(at, unit).includes(to)) marches.push({ legs: [{ hex: to, facing }], facing, back: true });
  const arrivals = advances(at, unit, to);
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
