import {
  gridOf,
  styleOf,
  type GridStyle,
  isObject,
  labelOf,
  parseLabel,
  same,
  type Cell,
  type Ruleset,
  type Scenario,
  type Trigger,
} from '../../../engine';
import { shapeUnder, type Shape } from '../../../formats/json-schema';
import { centreIn } from '../picture';
import { withoutItems, withPruned, withValue } from '../../../formats/paths';
import { branchFor, compassFor, itemsOf, shapeOf } from './shapes';

/** Where a hex goes; undefined if it is gone. `turn` renames a side or a corner. */
type Move = ((label: string) => string | undefined) & { turn?: (name: string, shape: Shape) => string };

function movedObject(value: Record<string, unknown>, shape: Shape, move: Move, essential: boolean): unknown {
  const entries: [string, unknown][] = [];
  for (const [key, before] of Object.entries(value)) {
    // A piece may be written with no hex, but one that loses its hex is lost with it.
    const required = key === 'hex' || (shape.required?.includes(key) ?? false);
    const name = shape.propertyNames?.reads === 'hex' ? move(key) : key;
    const after = moved(before, shapeUnder(shape, key), move, required && essential);
    if (after === undefined && required && !essential) return undefined;
    if (name !== undefined && (after !== undefined || required)) entries.push([name, after ?? before]);
  }
  return entries.length === 0 && Object.keys(value).length > 0 ? undefined : Object.fromEntries(entries);
}

/** What stood on a lost hex is lost with it, unless the scenario cannot do without it: then it stays, as a problem. */
function moved(value: unknown, outer: Shape, move: Move, essential: boolean): unknown {
  const shape = branchFor(outer, value);
  if (typeof value === 'string') return shape.reads === 'hex' ? move(value) : (move.turn?.(value, shape) ?? value);
  if (isObject(value)) return movedObject(value, shape, move, essential);
  if (!Array.isArray(value) || value.length === 0) return value;
  const least = Number(shape.minItems ?? 0);
  const items = value.map((item) => moved(item, itemsOf(shape), move, essential && value.length <= least));
  const kept = items.filter((item) => item !== undefined);
  return kept.length >= Math.max(least, essential ? 0 : 1) ? kept : undefined;
}

/** A special rule that loses all its hexes would mean something else without them, so they stay, as a problem. */
function movedTrigger(trigger: Trigger, move: Move): Trigger {
  const within = <Part extends Record<string, unknown>>(part: Part): Part => {
    const entries = Object.entries(part).map(([key, value]) => {
      const kept = Array.isArray(value) ? value.flatMap((label: string) => move(label) ?? []) : [];
      return [key, kept.length > 0 ? kept : value];
    });
    return Object.fromEntries(entries);
  };
  const { when, then } = trigger;
  return { ...trigger, ...(when && { when: within(when) }), then: then.map(within) };
}

/** Moves every hex that a scenario mentions. */
function withHexesMoved(ruleset: Ruleset, scenario: Scenario, move: Move): Scenario {
  const { triggers, ...rest } = scenario;
  const plain = moved(rest, shapeOf(ruleset.scenarioSchema), move, true) as Scenario;
  const result = triggers ? { ...scenario, ...plain, triggers: triggers.map((it) => movedTrigger(it, move)) } : plain;
  for (const key of Object.keys(rest)) if (!(key in plain)) delete result[key];
  return same(result, scenario) ? scenario : withoutStrays(result, scenario);
}

/** Takes out the mentions of pieces that are gone, such as a unit's general. */
export function withoutStrays(scenario: Scenario, before: Scenario): Scenario {
  const left = new Set(scenario.pieces.map(({ id }) => id));
  const gone = new Set<unknown>(before.pieces.map(({ id }) => id).filter((id) => id !== undefined && !left.has(id)));
  if (gone.size === 0) return scenario;
  return {
    ...scenario,
    pieces: scenario.pieces.map((piece) => withMentions(piece, (id) => (gone.has(id) ? undefined : id))),
  };
}

type Entry = Scenario['pieces'][number];

/** A piece with each name in its ruleset's own fields changed, or taken out. */
export function withMentions(piece: Entry, rename: (name: unknown) => unknown): Entry {
  return Object.entries(piece).reduce((result, [key, value]) => {
    if (['side', 'type', 'hex', 'name', 'group'].includes(key)) return result;
    const renamed = Array.isArray(value) ? value.flatMap((each) => rename(each) ?? []) : rename(value);
    return withPruned(result, [key], renamed);
  }, piece);
}

/** The last hex of every shifted row, which printed boards leave out so that they are symmetrical. */
function overhang({ columns, rows, numbered }: Scenario['map']): string[] {
  return Array.from({ length: rows >> 1 }, (_, half) => labelOf({ column: columns - 1, row: 2 * half + 1 }, numbered));
}

/** Gives the map a new size, and shifts all that is on it. Staggered lines shift in twos, or neighbours would part. */
export function reframed(
  ruleset: Ruleset,
  scenario: Scenario,
  size: { columns: number; rows: number },
  by: Cell = { column: 0, row: 0 },
): Scenario {
  const trimmed = !scenario.map.flat && scenario.map.rows > 1 && same(scenario.map.missing, overhang(scenario.map));
  const map = { ...scenario.map, ...size };
  const holes = trimmed && size.columns > 1 ? overhang(map) : [];
  const result = withHexesMoved(ruleset, { ...scenario, map }, (label) => {
    const cell = parseLabel(label)!;
    const [column, row] = [cell.column + by.column, cell.row + by.row];
    const inside = column >= 0 && row >= 0 && column < size.columns && row < size.rows;
    const shifted = labelOf({ column, row }, map.numbered);
    return inside && !holes.includes(shifted) ? shifted : undefined;
  });
  const shaped = trimmed ? withPruned(result, ['map', 'missing'], holes) : result;
  if (!map.picture) return shaped;
  const origin = centreIn(map, map.picture, { column: -by.column, row: -by.row });
  return withValue(shaped, ['map', 'picture', 'origin'], origin);
}

/** Changes how the hexes lie and what they are called. Everything keeps its column and row. */
export function restyled(ruleset: Ruleset, scenario: Scenario, style: GridStyle): Scenario {
  const turn = (name: string, shape: Shape): string =>
    compassFor(shape, style)?.[compassFor(shape, scenario.map)!.indexOf(name)] ?? name;
  const rename = (label: string): string => labelOf(parseLabel(label)!, style.numbered);
  const renamed = withHexesMoved(ruleset, scenario, Object.assign(rename, { turn }));
  const { columns, rows, flat: _, firstLow: __, numbered: ___, ...ground } = renamed.map;
  return { ...renamed, map: { columns, rows, ...styleOf(style), ...ground } };
}

/** Cuts hexes out of the map, with all that is on them, or puts them back. */
export function withHoles(ruleset: Ruleset, scenario: Scenario, labels: readonly string[], cut: boolean): Scenario {
  const [touched, { missing = [] }] = [new Set(labels), scenario.map];
  if (!cut) return withoutItems(scenario, ['map', 'missing'], (label: string) => touched.has(label));
  const holes = [...new Set([...missing, ...labels])];
  if (holes.length === missing.length || holes.length >= scenario.map.columns * scenario.map.rows) return scenario;
  const cleared = withHexesMoved(ruleset, scenario, (label) => (touched.has(label) ? undefined : label));
  return withValue(cleared, ['map', 'missing'], holes);
}

/** Puts new ground under a scenario. What stands on a hex that both maps have stays there. */
export function withMap(ruleset: Ruleset, scenario: Scenario, map: Scenario['map']): Scenario {
  const grid = gridOf(map);
  const kept = withHexesMoved(ruleset, scenario, (label) => (grid.has(grid.parse(label)) ? label : undefined));
  // Words such as the climate suit any map; lists of hexes and the picture belonged to the old one.
  const words = Object.entries(scenario.map).filter(([, value]) => typeof value === 'string');
  return { ...kept, map: { ...map, ...Object.fromEntries(words) } };
}
