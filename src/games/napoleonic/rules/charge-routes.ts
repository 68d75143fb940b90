import { enemyOf, Marks, type HexId, type Piece } from '../../../engine';
import { aspectOf, enemyFacing, type Aspect } from './facing';
import type { Leg, NapoleonicPosition } from './game';
import { allowanceOf, legsOf, stanceOf, startOf, stepsFrom, type Track } from './marches';
import {
  admits,
  armOf,
  enemiesWithin,
  generalsAt,
  groundAt,
  is,
  isGeneral,
  nearestOf,
  targetAt,
  unitAt,
} from './pieces';
import { remembered } from './remembered';

/** One way to charge. Ways that would play out alike count as one. */
export interface ChargeRoute {
  /** The last leg enters the target's hex. */
  legs: Leg[];
  target: Piece;
  /** The hex from which the charger strikes. */
  from: HexId;
  /** Nothing against a lone general. */
  aspect: Aspect | undefined;
  /** Equal for routes that drive the same generals the same ways before they reach `from`, or in it. */
  scattered: string;
}

interface Approach extends Track {
  /** The steps so far that have ridden down a general. */
  scattered: string;
}

/** A charge's last step. */
interface Arrival extends Track {
  previous: Approach;
  target: Piece;
}

/** N6.1: so many ways of riding generals down are kept to each place. A move of 3 has no more than three. */
const MOST_SCATTERINGS = 6;

/** The first few different ways in which each place was reached, and always the one that meets no general. */
class Histories {
  private readonly known = new Map<number, string[]>();

  admit(place: number, scattered: string): boolean {
    const earlier = this.known.get(place) ?? [];
    if (earlier.includes(scattered)) return false;
    if (scattered !== '' && earlier.filter(Boolean).length >= MOST_SCATTERINGS) return false;
    this.known.set(place, [...earlier, scattered]);
    return true;
  }
}

/** N6.1 */
export function canCharge(at: NapoleonicPosition, unit: Piece): boolean {
  return !is(unit, 'shaken') && !is(unit, 'square') && armOf(at, unit) !== 'artillery';
}

/** N6.1 */
export function mayCharge(at: NapoleonicPosition, unit: Piece, target: Piece): boolean {
  return isGeneral(target) || armOf(at, unit) === 'cavalry' || armOf(at, target) !== 'cavalry';
}

/** N6.1: a charge at each hex open to a unit, or every one at a `goal`, the shortest first. */
function charges(at: NapoleonicPosition, unit: Piece, goal?: HexId): Arrival[] {
  const allowance = canCharge(at, unit) ? allowanceOf(at, unit) : 0;
  if (allowance === 0) return [];
  const quarry = goal === undefined ? enemiesWithin(at, unit.side, unit.hex, allowance) : [{ hex: goal }];
  if (quarry.length === 0) return [];
  const { grid } = at.map;
  const arm = armOf(at, unit);
  const arrivals: Arrival[] = [];
  const seen = Marks.borrow(6 * grid.size);
  const gaps = Marks.borrow<number>(grid.size);
  const stances = new Histories();
  // Without a goal, one way to each target will do.
  const lastSteps = goal === undefined ? undefined : new Histories();
  const { hex: start, facing: first } = startOf(unit);
  const approaches: Approach[] = [{ hex: start, facing: first, steps: 0, previous: undefined, scattered: '' }];
  for (const previous of approaches) {
    if (!lastSteps && arrivals.length === quarry.length) break;
    const steps = previous.steps + 1;
    // From an enemy's front, only the step into the target's hex may follow.
    const goesOn = steps < allowance && (steps === 1 || !enemyFacing(at, unit.side, previous.hex));
    for (const step of stepsFrom(at, previous)) {
      const { hex, facing } = step;
      const gap = gaps.get(hex) ?? gaps.set(hex, grid.distance(hex, nearestOf(grid, quarry, hex)!.hex));
      if (gap > allowance - steps) continue;
      const target = targetAt(at, hex, enemyOf(unit.side));
      if ((!target && !goesOn) || !admits(groundAt(at, hex), arm, true)) continue;
      if (target && gap === 0 && mayCharge(at, unit, target)) {
        const isNew = lastSteps
          ? lastSteps.admit(stanceOf(step) * grid.size + previous.hex, previous.scattered)
          : arrivals.every((arrival) => arrival.hex !== hex);
        if (isNew) arrivals.push({ hex, facing, steps, previous, target });
      }
      if (!goesOn || unitAt(at, hex) || groundAt(at, hex).endsAdvance) continue;
      // Whom it rides down on the way makes no difference to what a unit can charge. A general flees only once.
      const scatters = target && goal !== undefined && !previous.scattered.includes(`>${hex};`);
      const scattered = scatters ? `${previous.scattered}${previous.hex}>${hex};` : previous.scattered;
      const isNew = scattered === '' ? seen.mark(stanceOf(step)) : stances.admit(stanceOf(step), scattered);
      if (isNew) approaches.push({ hex, facing, steps, previous, scattered });
    }
  }
  seen.giveBack();
  gaps.giveBack();
  return arrivals;
}

/** The hexes that a unit can charge, the nearest first. */
export function chargeable(at: NapoleonicPosition, unit: Piece): HexId[] {
  return charges(at, unit).map(({ hex }) => hex);
}

/** The ways to charge one hex, the shortest first. */
export function chargeRoutes(at: NapoleonicPosition, unit: Piece, to: HexId): ChargeRoute[] {
  return charges(at, unit, to).map((arrival) => {
    const { target, previous } = arrival;
    const aspect = isGeneral(target) ? undefined : aspectOf(at.map.grid, target, previous.hex);
    return { legs: legsOf(arrival), target, from: previous.hex, aspect, scattered: previous.scattered };
  });
}

/** The ways to charge one hex, those that strike a flank or the rear first. */
export const routesTo = remembered((at, unit, to: HexId) =>
  chargeRoutes(at, unit, to).sort((a, b) => Number(a.aspect === 'front') - Number(b.aspect === 'front')),
);

/** N6.2, N11.3: the lone generals that a route would put to flight. */
export function generalsInPath(at: NapoleonicPosition, unit: Piece, legs: readonly Leg[]): Piece[] {
  return legs.flatMap(({ hex }) => (unitAt(at, hex) ? [] : generalsAt(at, hex, enemyOf(unit.side))));
}
