import { Marks, NOWHERE, type Direction, type HexId, type Piece, type Route } from '../../../engine';
import type { MedievalPosition } from './game';
import { entryCost, inReach, isFree, stepCost } from './ground';
import { foesNear, is, isActive } from './men';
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

const UNREACHED = 2 ** 29;

/** What a search knows of a hex: the MP to enter it, the least that it has been reached for, and its ways by facing. */
interface Spot {
  entry: number;
  least: number;
  ways: (Way | undefined)[];
}

function threatened(at: MedievalPosition, man: Piece, mp: number): Marks {
  const danger = Marks.borrow(at.map.grid.size);
  for (const foe of foesNear(at, man, mp + 1)) {
    if (!isActive(foe)) continue;
    for (const hex of at.map.grid.around(foe.hex)) if (inReach(at, foe.hex, hex)) danger.mark(hex);
  }
  return danger;
}

/** The cheapest way to each hex, and for a rider to each facing in it. Cheapest first, from standing still. */
export function allWays(at: MedievalPosition, man: Piece, { mp, lunge, headlong, allows, goal }: Search): Way[] {
  const { grid } = at.map;
  const mounted = is(man, 'mounted');
  const steers = mounted && !headlong;
  const danger = threatened(at, man, mp);
  const spots = Marks.borrow<Spot>(grid.size);
  const spotIn = (hex: HexId): Spot => {
    const ways = steers ? [undefined, undefined, undefined, undefined, undefined, undefined] : [undefined];
    return spots.set(hex, { entry: entryCost(at, man, hex, mounted), least: UNREACHED, ways });
  };
  const start: Way = {
    hex: man.hex,
    steps: 0,
    cost: 0,
    risk: 0,
    facing: steers ? man.facing : null,
    previous: undefined,
  };
  spotIn(man.hex).ways[start.facing ?? 0] = start;
  const byCost: Way[][] = [[start]];
  const ways: Way[] = [];
  let arrived = false;
  for (let spent = 0; spent < byCost.length && !arrived; spent++) {
    for (const way of byCost[spent]!) {
      const here = spots.get(way.hex)!;
      // Two MP turn a rider far enough to step anywhere, so a dearer facing is of no use.
      if (here.ways[way.facing ?? 0] !== way || spent >= here.least + 2) continue;
      here.least = Math.min(here.least, spent);
      ways.push(way);
      arrived ||= goal?.(way.hex) ?? false;
      const risk = way.risk + (danger.has(way.hex) ? 1 : 0);
      for (let direction = 0; direction < 6 && spent < mp; direction++) {
        const hex = grid.neighbour(way.hex, direction);
        const turned = spent + turningCost(way.facing, direction);
        if (hex === NOWHERE || turned >= mp) continue;
        const spot = spots.get(hex) ?? spotIn(hex);
        const known = spot.ways[steers ? direction : 0];
        // The step will cost at least one more.
        if (turned > spot.least || (known && (known.cost - turned - 1 || known.risk - risk) <= 0)) continue;
        const step = stepCost(at, man, way.hex, hex, mounted, spot.entry);
        if (step === Infinity || allows?.(way, hex, step) === false) continue;
        // Kept a small integer, or every way would hold a boxed number.
        const cost = (turned + (lunge && way === start ? Math.min(step, mp) : step)) | 0;
        if (cost > mp || (known && (known.cost - cost || known.risk - risk) <= 0)) continue;
        const next = { hex, steps: way.steps + 1, cost, risk, facing: steers ? direction : null, previous: way };
        spot.ways[steers ? direction : 0] = next;
        while (byCost.length <= cost) byCost.push([]);
        byCost[cost]!.push(next);
      }
    }
  }
  danger.giveBack();
  spots.giveBack();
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
