import {
  enemyOf,
  Marks,
  NOWHERE,
  routesFrom,
  turned,
  type Direction,
  type Grid,
  type HexId,
  type Piece,
  type Route,
} from '../../../engine';
import { aspectOf, enemyFacing, facingOf } from './facing';
import type { Leg, NapoleonicPosition } from './game';
import { admits, armOf, enemiesWithin, groundAt, is, isUnit, nearestEnemy, typeOf, unitAt } from './pieces';
import { remembered } from './remembered';

/** A way that a unit has come, kept as a chain so that listing destinations builds no paths. */
export interface Track extends Leg {
  steps: number;
  previous: Track | undefined;
}

/** One way to end a move in a hex. */
export interface March {
  track: Track;
  facing: Direction;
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

/** The hexes along a way, from the one where it starts. */
export function hexesAlong({ hex, previous }: Route): HexId[] {
  const hexes = previous ? hexesAlong(previous) : [];
  hexes.push(hex);
  return hexes;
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

/** N4.7 */
export function nearsEnemy(at: NapoleonicPosition, { side }: Piece, from: HexId, to: HexId): boolean {
  const { grid } = at.map;
  const nearest = nearestEnemy(at, side, from);
  return nearest !== undefined && enemiesWithin(at, side, to, grid.distance(from, nearest.hex) - 1).some(isUnit);
}

/** N4.5 */
export function isLimbered(at: NapoleonicPosition, unit: Piece): boolean {
  return !is(unit, 'fired') || armOf(at, unit) !== 'artillery';
}

/** What a search notes of a hex: a bit for each facing that it has been entered with, and one of these. */
const [BARRED, STOPS, FREE] = [1 << 6, 1 << 7, 1 << 8];
const ENTERED = BARRED - 1;

/**
 * How an advance can arrive, nearest first: one way to each hex or, with a `goal`, one for each facing that it can
 * arrive there with.
 */
function advances(at: NapoleonicPosition, unit: Piece, goal?: HexId): Track[] {
  const allowance = isLimbered(at, unit) ? allowanceOf(at, unit) : 0;
  if (allowance === 0) return [];
  const { grid } = at.map;
  const arm = armOf(at, unit);
  const shaken = is(unit, 'shaken');
  const notes = Marks.borrow<number>(grid.size);
  const arrivals: Track[] = [];
  const tracks = [startOf(unit)];
  for (const previous of tracks) {
    const steps = previous.steps + 1;
    const left = allowance - steps;
    for (const { hex, facing } of stepsFrom(at, previous)) {
      if (goal !== undefined && grid.distance(hex, goal) > left) continue;
      const note =
        notes.get(hex) ??
        notes.set(hex, !isOpen(at, unit, hex, arm) ? BARRED : left === 0 || endsAdvance(at, unit, hex) ? STOPS : FREE);
      if (note & (BARRED | (1 << facing))) continue;
      const arrives = goal === undefined ? (note & ENTERED) === 0 : hex === goal;
      const goesOn = left > 0 && (note & FREE) !== 0;
      if (!(arrives || goesOn) || (shaken && nearsEnemy(at, unit, previous.hex, hex))) continue;
      notes.set(hex, note | (1 << facing));
      const track = { hex, facing, steps, previous };
      if (arrives) arrivals.push(track);
      if (goesOn) tracks.push(track);
    }
  }
  notes.giveBack();
  return arrivals;
}

/** N4.5 */
function stepBack(at: NapoleonicPosition, unit: Piece, hex: HexId): Track | undefined {
  if (hex === NOWHERE || !isBehind(at, unit, hex) || !isOpen(at, unit, hex)) return undefined;
  if (is(unit, 'shaken') && nearsEnemy(at, unit, unit.hex, hex)) return undefined;
  return { hex, facing: facingOf(unit), steps: 1, previous: startOf(unit) };
}

function isBehind({ map }: NapoleonicPosition, unit: Piece, hex: HexId): boolean {
  return aspectOf(map.grid, unit, hex) === 'rear';
}

/** N4.5: no advance reaches the rear in one step. */
export function isStepBack(at: NapoleonicPosition, unit: Piece, { hex, steps }: Route): boolean {
  return steps === 1 && isBehind(at, unit, hex);
}

/** The plainest way to each hex that an Advance or a Step back can take a unit to. */
export const movesOf = remembered((at, unit): Route[] => {
  const tracks = advances(at, unit);
  for (const side of REAR) {
    const back = stepBack(at, unit, at.map.grid.neighbour(unit.hex, turned(facingOf(unit), side)));
    if (!back) continue;
    const roundabout = tracks.findIndex(({ hex }) => hex === back.hex);
    tracks[roundabout < 0 ? tracks.length : roundabout] = back;
  }
  return tracks;
});

/** A way to a hex for each facing that a unit can end with there, the plainest first. */
export const marchesTo = remembered((at, unit, to: HexId): March[] => {
  const back = stepBack(at, unit, to);
  const marches: March[] = back ? [{ track: back, facing: back.facing }] : [];
  const arrivals = advances(at, unit, to);
  for (const pivot of PIVOTS) {
    for (const track of arrivals) {
      const facing = turned(track.facing, pivot);
      if (!marches.some((march) => march.facing === facing)) marches.push({ track, facing });
    }
  }
  return marches;
});

/** N4.8, N10.2, N11.4: a general keeps out of lakes and enemy units. */
export function admitsGeneral(at: NapoleonicPosition, general: Piece, hex: HexId): boolean {
  return admits(groundAt(at, hex), undefined) && unitAt(at, hex)?.side !== enemyOf(general.side);
}

/** N4.8 */
export const ridesOf = remembered((at, general): Route[] =>
  routesFrom(at.map.grid, general.hex, at.rules.general.move, (hex) =>
    admitsGeneral(at, general, hex) ? 'free' : 'barred',
  ),
);
