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
  allows?(from: Way, to: HexId, cost: number): boolean;
  /** The search ends with the cheapest ways into such hexes. */
  goal?(hex: HexId): boolean;
}

/** M4.6: a rider's front neighbours cost nothing to turn to. */
export function turningCost(facing: Direction | null, direction: Direction): number {
  return facing === null ? 0 : Math.max(0, turnsBetween(facing, direction) - 1);
}

function threatened(at: MedievalPosition, man: Piece, mp: number): Marks {
  const danger = Marks.borrow(at.map.grid.size);
  for (const foe of foesNear(at, man, mp + 1)) {
    if (!isActive(foe)) continue;
    for (const hex of at.map.grid.around(foe.hex)) if (inReach(at, foe.hex, hex)) danger.mark(hex);
  }
  return danger;
}

function keyOf(hex: HexId, facing: Direction | null): number {
  return hex * 6 + (facing ?? 0);
}

/** The cheapest way to each hex, and for a rider to each facing in it. Cheapest first, from standing still. */
export function allWays(at: MedievalPosition, man: Piece, search: Search): Way[] {
  const { grid } = at.map;
  const mounted = is(man, 'mounted');
  const steers = mounted && !search.headlong;
  const danger = threatened(at, man, search.mp);
  const start: Way = {
    hex: man.hex,
    steps: 0,
    cost: 0,
    risk: 0,
    facing: steers ? man.facing : null,
    previous: undefined,
  };
  const best = Marks.borrow<Way>(6 * grid.size);
  const cheapest = Marks.borrow<number>(grid.size);
  const entries = Marks.borrow<number>(grid.size);
  best.set(keyOf(start.hex, start.facing), start);
  const byCost: Way[][] = [[start]];
  const ways: Way[] = [];
  let arrived = false;
  for (let spent = 0; spent < byCost.length && !arrived; spent++) {
    for (const way of byCost[spent] ?? []) {
      if (best.get(keyOf(way.hex, way.facing)) !== way) continue;
      // Two MP turn a rider far enough to step anywhere, so a dearer facing is of no use.
      const least = cheapest.get(way.hex) ?? spent;
      if (spent >= least + 2) continue;
      cheapest.set(way.hex, least);
      ways.push(way);
      arrived ||= search.goal?.(way.hex) ?? false;
      const risk = way.risk + (danger.has(way.hex) ? 1 : 0);
      for (let direction = 0; direction < 6 && spent < search.mp; direction++) {
        const hex = grid.neighbour(way.hex, direction);
        if (hex === NOWHERE) continue;
        const facing = steers ? direction : null;
        const turning = turningCost(way.facing, direction);
        // The step will cost at least one more.
        const floor = spent + turning + 1;
        if (floor > search.mp || floor >= (cheapest.get(hex) ?? floor) + 2) continue;
        const known = best.get(keyOf(hex, facing));
        if (known && (known.cost - floor || known.risk - risk) <= 0) continue;
        const entry = entries.get(hex) ?? entries.set(hex, entryCost(at, man, hex, mounted));
        const step = stepCost(at, man, way.hex, hex, mounted, entry);
        if (step === Infinity || search.allows?.(way, hex, step) === false) continue;
        const cost = spent + turning + (search.lunge && way === start ? Math.min(step, search.mp) : step);
        if (cost > search.mp || (known && (known.cost - cost || known.risk - risk) <= 0)) continue;
        const next = { hex, steps: way.steps + 1, cost, risk, facing, previous: way };
        best.set(keyOf(hex, facing), next);
        (byCost[cost] ??= []).push(next);
      }
    }
  }
  for (const marks of [danger, best, cheapest, entries]) marks.giveBack();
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
