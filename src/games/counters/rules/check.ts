import { NOWHERE, type Problem } from 'hexfield/game';
import { faultInColumns } from './columns';
import type { Field } from './game';
import { canBeIn } from './ground';
import { USUAL_CLASS } from './standard';
import { supplyLength } from './supply';
import { codeIn, phasesOf, survey } from './survey';

type Check = (field: Field) => Iterable<Problem>;

const quote = JSON.stringify;

/** C6.4, C6.6, C6.7 */
const combatTable: Check = function* ({ rules }) {
  const { columns, table } = rules.combat;
  const fault = faultInColumns(columns);
  if (fault) yield { path: ['rules', 'combat', 'columns', fault.index], message: fault.message };
  for (const [row, cells] of table.entries()) {
    const path = ['rules', 'combat', 'table', row];
    if (cells.length !== columns.length)
      yield { path, message: `this row has ${cells.length} cells, and there are ${columns.length} columns` };
    for (const [column, cell] of cells.entries()) {
      if (codeIn(rules, cell) !== undefined) continue;
      const known = Object.keys(rules.results).join(', ');
      yield { path: [...path, column], message: `${quote(cell)} is not among the results, which are: ${known} (C6.7)` };
    }
  }
};

const sides: Check = function* ({ scenario, rules }) {
  const ids = scenario.sides.map(({ id }) => id);
  const unknown = (id: string): string => `there is no side called ${quote(id)}; the sides are ${ids.join(' and ')}`;
  for (const [index, { id, name, sources, edge }] of scenario.sides.entries()) {
    if (!scenario.pieces.some(({ side }) => side === id))
      yield { path: ['sides', index], message: `${name} has no units, and would lose at once (C2.8)` };
    if (supplyLength({ rules }) !== undefined && !sources && !edge)
      yield {
        path: ['sides', index, 'sources'],
        message: `${name} needs sources of supply, or an edge to draw it from (C8.1)`,
      };
  }
  for (const [index, { scores }] of (scenario.objectives ?? []).entries()) {
    if (scores !== undefined && !ids.includes(scores))
      yield { path: ['objectives', index, 'scores'], message: unknown(scores) };
  }
};

/** C3.3, C4.4 */
const courses: Check = function* ({ scenario, map: { grid } }) {
  for (const kind of ['roads', 'rails'] as const) {
    for (const [index, course] of (scenario.map[kind] ?? []).entries()) {
      const hexes = course.map((label) => grid.parse(label));
      const gap = hexes.findIndex(
        (hex, at) => at > 0 && hex >= 0 && hexes[at - 1]! >= 0 && grid.distance(hex, hexes[at - 1]!) !== 1,
      );
      if (gap > 0)
        yield {
          path: ['map', kind, index, gap],
          message: `${course[gap]} does not adjoin ${course[gap - 1]}; list every hex on the way (C3.3)`,
        };
    }
  }
};

/** C1.1 to C1.4 */
const units: Check = function* (field) {
  const { scenario, rules, map } = field;
  const land = { ...field, survey: survey(field) };
  const stacks = new Map<string, { side: string; size: number }>();
  for (const [index, { side, type, hex, group, pool, steps, strength = 0, untried }] of scenario.pieces.entries()) {
    const [row, path] = [rules.units[type], ['pieces', index]];
    if (!row) continue;
    const full = (steps ?? row.steps).length;
    if (strength > full)
      yield { path: [...path, 'strength'], message: `${type} has only ${full} ${full > 1 ? 'steps' : 'step'} (C1.1)` };
    if (untried && !row.untried?.length)
      yield { path: [...path, 'untried'], message: `${type} has no "untried" list in rules.units to draw from (C1.4)` };
    if (pool && (hex ?? group) !== undefined)
      yield { path: [...path, 'pool'], message: 'a unit in the pool has no hex and no group (C2.5)' };
    if (!pool && (hex ?? group) === undefined)
      yield { path: [...path, 'hex'], message: 'this is missing: a unit needs a hex, a group, or "pool": true' };
    const place = map.grid.parse(hex);
    if (hex === undefined || place === NOWHERE) continue;
    const stack = stacks.get(hex) ?? { side, size: 0 };
    const size = stack.size + (row.size ?? 1);
    if (stack.side !== side) yield { path: [...path, 'hex'], message: `${hex} holds units of both sides (C1.3)` };
    else if (size > rules.stacking)
      yield { path: [...path, 'hex'], message: `${hex} is over the stacking limit of ${rules.stacking} (C1.3)` };
    else if (!canBeIn(land, row.class ?? USUAL_CLASS, place))
      yield { path: [...path, 'hex'], message: `${type} cannot stand in the ${map.terrain[place]} at ${hex} (C3.1)` };
    else stacks.set(hex, { side, size });
  }
};

const objectives: Check = function* ({ scenario: { objectives: listed = [] } }) {
  for (const [index, { hex }] of listed.entries()) {
    if (listed.findIndex((other) => other.hex === hex) < index)
      yield { path: ['objectives', index, 'hex'], message: `${hex} is already an objective` };
  }
};

export function check(field: Field): Problem[] {
  return [combatTable, sides, courses, units, objectives].flatMap((find) => [...find(field)]);
}

/** What is allowed, and is most likely a slip. */
export function warnings(field: Field): Problem[] {
  const { scenario, rules } = field;
  const tags = new Set(Object.entries(rules.units).flatMap(([type, row]) => [type, ...(row.tags ?? [])]));
  const found: Problem[] = [];
  for (const [side, { name, replacements }] of scenario.sides.entries()) {
    const phases = [1, 2].flatMap((round) => phasesOf(field, side, round));
    const stray = phases.find(({ tag }) => tag !== undefined && !tags.has(tag));
    if (stray)
      found.push({
        path: ['sides', side],
        message: `no type of unit has the tag ${quote(stray.tag)}, so ${name} has a phase in which nobody acts (C2.1)`,
      });
    if (replacements?.some(Boolean) && !phases.some(({ kind }) => kind === 'replace'))
      found.push({
        path: ['sides', side, 'replacements'],
        message: `${name} has no replace phase in which to spend these (C2.2)`,
      });
  }
  for (const table of ['terrain', 'hexsides'] as const) {
    for (const [name, { helps }] of Object.entries(rules[table])) {
      if (helps !== undefined && !scenario.sides.some(({ id }) => id === helps))
        found.push({
          path: ['rules', table, name, 'helps'],
          message: `there is no side called ${quote(helps)}, so this helps nobody (C3.5)`,
        });
    }
  }
  return found;
}
