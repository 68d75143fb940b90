import { NOWHERE, type HexId } from 'hexfield/game';
import type { At } from '../rules/game';
import { costOf } from '../rules/ground';

/** Fields are kept for this many hexes in all, so that a large map cannot fill the memory. */
const MOST_KEPT = 2_000_000;
/** What barred ground costs a plan, which must lead somewhere from everywhere. */
const BARRED = 25;

const kept = new WeakMap<object, Map<string, Float32Array>>();

/** What it costs a class to come from each hex to the nearest of some goals; with no class, how many hexes that is. */
export function fieldTo(at: At, goals: readonly HexId[], mover?: string): Float32Array {
  const { grid } = at.map;
  const fields = kept.get(at.survey) ?? new Map<string, Float32Array>();
  const key = `${mover} ${goals.join()}`;
  let field = fields.get(key);
  if (field) return field;
  field = new Float32Array(grid.size).fill(goals.length > 0 ? 1e6 : 0);
  for (const goal of goals) field[goal] = 0;
  // In half points, cheapest first.
  const rings: (HexId[] | undefined)[] = [[...goals]];
  for (const [length, ring] of rings.entries()) {
    for (const hex of ring ?? []) {
      for (let way = field[hex]! * 2 === length ? 0 : 6; way < 6; way++) {
        const from = grid.neighbour(hex, way);
        if (from === NOWHERE) continue;
        const cost = mover === undefined ? 1 : Math.min(BARRED, costOf(at, mover, from, (way + 3) % 6));
        const longer = length + Math.max(1, Math.round(2 * cost));
        if (longer >= field[from]! * 2) continue;
        field[from] = longer / 2;
        (rings[longer] ??= []).push(from);
      }
    }
  }
  if (fields.size * grid.size > MOST_KEPT) fields.clear();
  kept.set(at.survey, fields.set(key, field));
  return field;
}
