import { NOWHERE, type Grid, type HexId, type SideId } from 'hexfield/game';
import type { At } from '../rules/game';
import { costOf } from '../rules/ground';
import { armyOf } from '../rules/units';

/** Fields are kept for this many hexes in all, so that a large map cannot fill the memory. */
const MOST_KEPT = 2_000_000;
/** What barred ground costs a plan, which must lead somewhere from everywhere. */
const BARRED = 25;

const kept = new WeakMap<object, Map<string, Float32Array>>();

/** What it costs to come from each hex to the best of some goals, to the nearest half point. */
export function fieldBy(
  grid: Grid,
  goals: readonly HexId[],
  leaving: (hex: HexId, way: number) => number,
  arriving: (goal: HexId) => number = () => 0,
): Float32Array {
  const field = new Float32Array(grid.size).fill(goals.length > 0 ? 1e6 : 0);
  // In half points, cheapest first.
  const rings: (HexId[] | undefined)[] = [];
  const offer = (hex: HexId, length: number): void => {
    if (length >= field[hex]! * 2) return;
    field[hex] = length / 2;
    (rings[length] ??= []).push(hex);
  };
  for (const goal of goals) offer(goal, Math.round(2 * arriving(goal)));
  for (const [length, ring] of rings.entries()) {
    for (const hex of ring ?? []) {
      for (let way = field[hex]! * 2 === length ? 0 : 6; way < 6; way++) {
        const from = grid.neighbour(hex, way);
        if (from !== NOWHERE && field[from]! * 2 > length)
          offer(from, length + Math.max(1, Math.round(2 * leaving(from, (way + 3) % 6))));
      }
    }
  }
  return field;
}

/** What it costs a class to come from each hex to the nearest of some goals; with no class, how many hexes that is. */
export function fieldTo(at: At, goals: readonly HexId[], mover?: string): Float32Array {
  const { grid } = at.map;
  const fields = kept.get(at.survey) ?? new Map<string, Float32Array>();
  const key = `${mover} ${goals.join()}`;
  let field = fields.get(key);
  if (field) return field;
  field = fieldBy(grid, goals, (from, way) =>
    mover === undefined ? 1 : Math.min(BARRED, costOf(at, mover, from, way)),
  );
  if (fields.size * grid.size > MOST_KEPT) fields.clear();
  kept.set(at.survey, fields.set(key, field));
  return field;
}

/** How many hexes it is from each hex to the nearest of a side's units. */
export function fieldToArmy(at: At, side: SideId): Float32Array {
  return fieldTo(
    at,
    armyOf(at, side).map(({ hex }) => hex),
  );
}
