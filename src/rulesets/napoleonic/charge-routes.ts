import { enemyOf, type Piece } from '../../engine/board';
import type { HexId } from '../../hex/grid';
import { aspectOf, enemyFacing, type Aspect } from './facing';
import type { Leg, NapoleonicPosition } from './game';
import { allowanceOf, eachStep, legsOf, startOf, type Track } from './marches';
import { admits, armOf, generalsAt, groundAt, is, isGeneral, onMap, targetAt, unitAt } from './pieces';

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
  /** Only the step into the target's hex may follow. */
  closing: boolean;
}

/** N6.1 */
export function canCharge(at: NapoleonicPosition, unit: Piece): boolean {
  return !is(unit, 'shaken') && !is(unit, 'square') && armOf(at, unit) !== 'artillery';
}

/** N6.1 */
export function mayCharge(at: NapoleonicPosition, unit: Piece, target: Piece): boolean {
  return isGeneral(target) || armOf(at, unit) === 'cavalry' || armOf(at, target) !== 'cavalry';
}

function enemyInReach(at: NapoleonicPosition, unit: Piece, reach: number): boolean {
  const near = (piece: Piece): boolean => at.map.grid.distance(unit.hex, piece.hex) <= reach;
  return at.board.pieces.some((piece) => piece.side !== unit.side && onMap(piece) && near(piece));
}

/** N6.1: every charge open to a unit, the shortest first. */
export function chargeRoutes(at: NapoleonicPosition, unit: Piece): ChargeRoute[] {
  const allowance = allowanceOf(at, unit);
  if (!canCharge(at, unit) || !enemyInReach(at, unit, allowance)) return [];
  const { grid } = at.map;
  const routes: ChargeRoute[] = [];
  const seen = new Set<string>();
  const approaches: Approach[] = [{ ...startOf(unit), scattered: '', closing: false }];
  for (const previous of approaches) {
    const steps = previous.steps + 1;
    if (steps > allowance) break;
    eachStep(at, previous, (hex, facing) => {
      const target = targetAt(at, hex, enemyOf(unit.side));
      const goesOn = steps < allowance && !previous.closing;
      if ((!target && !goesOn) || !admits(groundAt(at, hex), armOf(at, unit), true)) return;
      const scattered = target ? `${previous.scattered} ${previous.hex}>${hex}` : previous.scattered;
      const key = `${hex} ${facing}${scattered}`;
      if (seen.has(key)) return;
      seen.add(key);
      const track = { hex, facing, steps, previous };
      if (target && mayCharge(at, unit, target)) {
        const aspect = isGeneral(target) ? undefined : aspectOf(grid, target, previous.hex);
        routes.push({ legs: legsOf(track), target, from: previous.hex, aspect, scattered: previous.scattered });
      }
      if (!goesOn || unitAt(at, hex) || groundAt(at, hex).endsAdvance) return;
      approaches.push({ ...track, scattered, closing: enemyFacing(at, unit.side, hex) !== undefined });
    });
  }
  return routes;
}

/** The ways to charge one hex, those that strike a flank or the rear first. */
export function routesTo(at: NapoleonicPosition, unit: Piece, to: HexId): ChargeRoute[] {
  const routes = chargeRoutes(at, unit).filter(({ target }) => target.hex === to);
  return routes.sort((a, b) => Number(a.aspect === 'front') - Number(b.aspect === 'front'));
}

/** N6.2, N11.3: the lone generals that a route would put to flight. */
export function generalsInPath(at: NapoleonicPosition, unit: Piece, legs: readonly Leg[]): Piece[] {
  return legs.flatMap(({ hex }) => (unitAt(at, hex) ? [] : generalsAt(at, hex, enemyOf(unit.side))));
}
