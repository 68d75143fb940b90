import { Marks, NOWHERE, type Direction, type HexId, type Piece, type Route } from '../../../engine';
import type { MedievalPosition } from './game';
import { isEngaged, isFree, stepCost } from './ground';
import { fieldOf } from './memo';
import { is } from './men';
import { turnsBetween } from './sight';

/** A route, with its MP and how often it leaves an enemy's reach. */
export interface Way extends Route {
  readonly cost: number;
  readonly risk: number;
  /** Null unless facing counts. */
  readonly facing: Direction | null;
  readonly previous: Way | undefined;
}

export interface Search {
  mp: number;
  /** M4.1: the first step may take all the MP, whatever it costs. */
  lunge?: boolean;
  /** M4.6: flight ignores facing. */
  headlong?: boolean;
  allows?: (from: Way, to: HexId, cost: number) => boolean;
  /** The search ends with the cheapest ways into such hexes. */
  goal?: (hex: HexId) => boolean;
}

/** M4.6: a rider's front neighbours cost nothing to turn to. */
export function turningCost(facing: Direction | null, direction: Direction): number {
  return facing === null ? 0 : Math.max(0, turnsBetween(facing, direction) - 1);
}

/**
 * What the search under way knows of each hex, in a row: the rank of its best way by facing, the least MP that it has
 * been reached for, the MP to step in from its own level, and whether an enemy has it in reach.
 */
let ledger = new Float64Array(0);
const LEAST = 6;
const FLAT = 7;
const DANGER = 8;
const ROW = 9;

/** Where a hex's row begins. It is wiped when the search first meets the hex. */
function rowOf(met: Marks, known: Float64Array, hex: HexId): number {
  const row = hex * ROW;
  if (met.mark(hex)) for (let cell = 0; cell <= FLAT; cell++) known[row + cell] = cell === FLAT ? 0 : Infinity;
  return row;
}

/** Lower is better: by MP, and then by risk. */
function rankOf(cost: number, risk: number): number {
  return cost * 65_536 + risk;
}

/** The cheapest way to each hex, and for a rider to each facing in it. Cheapest first, from standing still. */
export function allWays(at: MedievalPosition, man: Piece, { mp, lunge, headlong, allows, goal }: Search): Way[] {
  const { grid } = at.map;
  const field = fieldOf(at);
  const mounted = is(man, 'mounted');
  const steers = mounted && !headlong;
  const known = ledger.length < grid.size * ROW ? (ledger = new Float64Array(grid.size * ROW)) : ledger;
  const met = Marks.borrow(grid.size);
  const facing = steers ? man.facing : null;
  const start: Way = { hex: man.hex, steps: 0, cost: 0, risk: 0, facing, previous: undefined };
  known[rowOf(met, known, man.hex) + (facing ?? 0)] = 0;
  const byCost: Way[][] = [[start]];
  const ways: Way[] = [];
  let arrived = false;
  for (let spent = 0; spent < byCost.length && !arrived; spent++) {
    for (const way of byCost[spent]!) {
      const here = way.hex * ROW;
      // Two MP turn a rider far enough to step anywhere, so a dearer facing is of no use.
      if (known[here + (way.facing ?? 0)] !== rankOf(spent, way.risk) || spent >= known[here + LEAST]! + 2) continue;
      ways.push(way);
      arrived ||= goal?.(way.hex) ?? false;
      if (spent >= mp) continue;
      if (spent < known[here + LEAST]!) {
        known[here + LEAST] = spent;
        known[here + DANGER] = isEngaged(at, man, way.hex) ? 1 : 0;
      }
      const risk = (way.risk + known[here + DANGER]!) | 0;
      const { level } = field.place(way.hex);
      for (let direction = 0; direction < 6; direction++) {
        const hex = grid.neighbour(way.hex, direction);
        const turned = spent + turningCost(way.facing, direction);
        if (hex === NOWHERE || turned >= mp) continue;
        const there = rowOf(met, known, hex);
        const slot = there + (steers ? direction : 0);
        // The step will cost at least one more.
        if (turned > known[there + LEAST]! || known[slot]! <= rankOf(turned + 1, risk)) continue;
        const flat = field.place(hex).level === level;
        const step = (flat && known[there + FLAT]) || stepCost(at, man, way.hex, hex, mounted);
        if (flat) known[there + FLAT] = step;
        // Kept small integers, or every way would hold a boxed number.
        if (step === Infinity || allows?.(way, hex, step | 0) === false) continue;
        const cost = (turned + (lunge && way === start ? Math.min(step, mp) : step)) | 0;
        if (cost > mp || known[slot]! <= rankOf(cost, risk)) continue;
        known[slot] = rankOf(cost, risk);
        while (byCost.length <= cost) byCost.push([]);
        byCost[cost]!.push({ hex, steps: way.steps + 1, cost, risk, facing: steers ? direction : null, previous: way });
      }
    }
  }
  met.giveBack();
  return ways;
}

/** M4.4: the best way to each other hex where he can stop. */
export function waysTo(at: MedievalPosition, man: Piece, search: Search): Way[] {
  const ends: Way[] = [];
  const places = Marks.borrow<number>(at.map.grid.size);
  for (const way of allWays(at, man, search)) {
    const place = places.get(way.hex);
    if (place !== undefined) {
      if (way.risk < ends[place]!.risk) ends[place] = way;
    } else if (way.hex !== man.hex && isFree(at, way.hex)) places.set(way.hex, ends.push(way) - 1);
  }
  places.giveBack();
  return ends;
}

/** The first of some ways that ends nearest to something, if any is nearer than where he stands. */
export function nearest(man: Piece, ways: readonly Way[], gap: (hex: HexId) => number): Way | undefined {
  return ways.reduce<Way | undefined>((best, it) => (gap(it.hex) < gap(best?.hex ?? man.hex) ? it : best), undefined);
}
