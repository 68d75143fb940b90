import { Marks, NOWHERE, type Direction, type HexId, type Piece, type Route } from '../../../engine';
import type { MedievalPosition } from './game';
import { isEngaged, isFree, stepCost } from './ground';
import { fieldOf, type Field } from './memo';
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

/** `turningCost` by facing and direction. Row 6 is for one whose facing does not count. */
const TURNING = Int32Array.from({ length: 42 }, (_, cell) => (cell < 36 ? turningCost((cell / 6) | 0, cell % 6) : 0));

/**
 * A row for each hex: the rank of its best way by facing, the least MP that it has been reached for, the MP to step in
 * from its own level, whether an enemy has it in reach, whether one stands in it, its level, and the number of the
 * search that wrote all this.
 */
let ledger = new Int32Array(0);
let searches = 0;
const LEAST = 6;
const FLAT = 7;
const DANGER = 8;
const FOE = 9;
const LEVEL = 10;
const SEARCH = 11;
const ROW = 12;

/** Ways rank by MP, and then by risk. All are kept small integers, or every way would hold a boxed number. */
const RISKS = 256;
const BARRED = 2 ** 30 - 9;

function meet(field: Field, man: Piece, hex: HexId): void {
  const { level, free, men } = field.place(hex);
  const row = hex * ROW;
  for (let cell = 0; cell <= LEAST; cell++) ledger[row + cell] = BARRED;
  ledger[row + FLAT] = ledger[row + FOE] = 0;
  if (!free) for (const { side } of men) if (side !== man.side) ledger[row + FOE] = 1;
  ledger[row + LEVEL] = level;
  ledger[row + SEARCH] = searches;
}

/** Meets a hex's neighbours, and says whether an enemy has it in reach. */
function lookAround(at: MedievalPosition, field: Field, man: Piece, hex: HexId): boolean {
  const { grid } = at.map;
  let foes = 0;
  for (let direction = 0; direction < 6; direction++) {
    const next = grid.neighbour(hex, direction);
    if (next === NOWHERE) continue;
    if (ledger[next * ROW + SEARCH] !== searches) meet(field, man, next);
    foes += ledger[next * ROW + FOE]!;
  }
  return foes > 0 && isEngaged(at, man, hex);
}

/** The cheapest way to each hex, and for a rider to each facing in it. Cheapest first, from standing still. */
export function allWays(at: MedievalPosition, man: Piece, { mp, lunge, headlong, allows, goal }: Search): Way[] {
  const { grid } = at.map;
  const mounted = is(man, 'mounted');
  const steers = mounted && !headlong;
  const most = Math.min(mp, BARRED / RISKS) | 0;
  if (ledger.length < grid.size * ROW || searches === BARRED) [ledger, searches] = [new Int32Array(grid.size * ROW), 0];
  const known = ledger;
  searches++;
  const facing = steers ? man.facing : null;
  const start: Way = { hex: man.hex, steps: 0, cost: 0, risk: 0, facing, previous: undefined };
  const field = fieldOf(at);
  meet(field, man, man.hex);
  known[man.hex * ROW + (facing ?? 0)] = 0;
  const byCost: Way[][] = [[start]];
  const ways: Way[] = [];
  let arrived = false;
  for (let spent = 0; spent < byCost.length && !arrived; spent++) {
    for (const way of byCost[spent]!) {
      const here = way.hex * ROW;
      // Two MP turn a rider far enough to step anywhere, so a dearer facing is of no use.
      if (known[here + (way.facing ?? 0)] !== spent * RISKS + way.risk || spent >= known[here + LEAST]! + 2) continue;
      ways.push(way);
      arrived ||= goal?.(way.hex) ?? false;
      if (spent >= most) continue;
      if (spent < known[here + LEAST]!) {
        known[here + LEAST] = spent;
        known[here + DANGER] = lookAround(at, field, man, way.hex) ? 1 : 0;
      }
      const risk = Math.min(RISKS - 1, way.risk + known[here + DANGER]!);
      const turns = 6 * (way.facing ?? 6);
      for (let direction = 0; direction < 6; direction++) {
        const hex = grid.neighbour(way.hex, direction);
        const turned = spent + TURNING[turns + direction]!;
        if (hex === NOWHERE || turned >= most) continue;
        const there = hex * ROW;
        const slot = there + (steers ? direction : 0);
        // The step will cost at least one more.
        if (turned > known[there + LEAST]! || known[slot]! <= (turned + 1) * RISKS + risk) continue;
        const flat = known[there + LEVEL] === known[here + LEVEL];
        let step = flat ? known[there + FLAT]! : 0;
        if (step === 0) step = Math.min(BARRED, stepCost(at, man, way.hex, hex, mounted)) | 0;
        if (flat) known[there + FLAT] = step;
        if (step === BARRED || allows?.(way, hex, step) === false) continue;
        const cost = turned + (lunge && way === start ? Math.min(step, most) : step);
        if (cost > most || known[slot]! <= cost * RISKS + risk) continue;
        known[slot] = cost * RISKS + risk;
        while (byCost.length <= cost) byCost.push([]);
        byCost[cost]!.push({ hex, steps: way.steps + 1, cost, risk, facing: steers ? direction : null, previous: way });
      }
    }
  }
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
