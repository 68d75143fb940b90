import { COMPASS, cornerNames, isObject, labelOf, mapSchema, parseLabel, sideNames } from '../engine';
import type { Problem, Ruleset, Scenario } from '../engine';
import type { Shape } from './json-schema';
import { quote, spelt, unknownName } from './names';
import { pathText, valueAt, type Path } from './places';
import { MISSING } from './schema-problems';
import type { Mention } from './tidy';

// These checks run beside the schema's, so that all faults are reported at once. They trust nothing about the file.

type Vocabulary = ReturnType<Ruleset['vocabulary']>;

function listAt(file: unknown, ...path: Path): unknown[] {
  const value = valueAt(file, path);
  return Array.isArray(value) ? value : [];
}

export function mapSize(file: unknown): { columns: number; rows: number } | undefined {
  const size = mapSchema.pick({ columns: true, rows: true }).safeParse(valueAt(file, ['map'])).data;
  return size && { columns: size.columns, rows: size.rows };
}

/** Every hex that the file mentions must be on the map. */
function hexProblems(file: unknown, mentions: readonly Mention[]): Problem[] {
  const size = mapSize(file);
  if (!size) return [];
  const missing = new Set(listAt(file, 'map', 'missing'));
  const numbered = valueAt(file, ['map', 'numbered']) === true;
  const first = labelOf({ column: 0, row: 0 }, numbered);
  const last = labelOf({ column: size.columns - 1, row: size.rows - 1 }, numbered);
  return mentions.flatMap(({ reads, name, path }) => {
    const cell = reads === 'hex' ? parseLabel(name) : undefined;
    if (!cell) return [];
    if (cell.column >= size.columns || cell.row >= size.rows || Math.min(cell.column, cell.row) < 0) {
      return [{ path, message: `${name} is off the map, which runs from ${first} to ${last}.` }];
    }
    if (labelOf(cell, numbered) !== name) {
      const advice = numbered ? 'take "numbered" out of the map' : 'give the map "numbered": true';
      return [{ path, message: `On this map ${name} is called ${labelOf(cell, numbered)}. Write that, or ${advice}.` }];
    }
    const inHole = missing.has(name) && !(path[0] === 'map' && path[1] === 'missing');
    return inHole ? [{ path, message: `${name} is not on the map, which leaves that hex out (map.missing).` }] : [];
  });
}

/** Which points of the compass a hex has sides and corners at depends on how it lies. */
function compassProblems(file: unknown, mentions: readonly Mention[]): Problem[] {
  const flat = valueAt(file, ['map', 'flat']) === true;
  return mentions.flatMap(({ reads, name, path }) => {
    if (reads !== 'side' && reads !== 'corner') return [];
    const names: readonly string[] = (reads === 'side' ? sideNames : cornerNames)(flat);
    if (names.includes(name)) return [];
    const lacking = `A ${flat ? 'flat-topped' : 'point-up'} hex has no ${name} ${reads}. Use one of: ${names.join(', ')}.`;
    return [{ path, message: COMPASS.some((it) => it === name) ? lacking : unknownName('direction', name, names) }];
  });
}

function paintedTwice(mentions: readonly Mention[], layer: string): Problem[] {
  const painted = new Map<string, unknown>();
  return mentions.flatMap(({ reads, name, path }) => {
    if (reads !== 'hex' || path[0] !== 'map' || path[1] !== layer) return [];
    const first = painted.get(name) ?? path[2];
    painted.set(name, first);
    if (first === path[2]) return [];
    return [{ path, message: `${name} is painted twice, as ${quote(first)} and as ${quote(path[2])}. Keep one.` }];
  });
}

function repeatedIds(file: unknown, list: string): Problem[] {
  const firsts = new Map<string, number>();
  return listAt(file, list).flatMap((item, index) => {
    const id = valueAt(item, ['id']);
    if (typeof id !== 'string') return [];
    const first = firsts.get(id) ?? index;
    firsts.set(id, first);
    const message = `The id ${quote(id)} is already used by ${pathText([list, first])}.`;
    return first === index ? [] : [{ path: [list, index, 'id'], message }];
  });
}

/** A blank keeps the place of a secret piece, so it has only a side, and that side has a secret. */
function isBlank(file: unknown, index: unknown): boolean {
  const piece = valueAt(file, ['pieces', Number(index)]);
  if (!isObject(piece) || piece.type !== '' || Object.keys(piece).length !== 2) return false;
  return listAt(file, 'triggers').some((trigger) => valueAt(trigger, ['secret']) === piece.side);
}

/** The pieces with neither a hex nor a group, unless the game's own schema lets a piece be nowhere. */
export function unplaced(file: unknown, schema: Shape): Problem[] {
  if (!valueAt(schema, ['properties', 'pieces', 'items', 'properties', 'hex', 'unless'])) return [];
  return listAt(file, 'pieces').flatMap((piece, index) =>
    isObject(piece) && piece.hex === undefined && piece.group === undefined && !isBlank(file, index)
      ? [{ path: ['pieces', index, 'hex'], message: MISSING }]
      : [],
  );
}

/** What an id at some path names, and the names open to it. Any field called `side` names a side. */
function namesFor(path: Path, sides: string[], words?: Vocabulary): [what: string, names: string[]] | undefined {
  const [top, second, third] = path;
  if (path.at(-1) === 'side' && top !== 'map' && sides.length > 1) return ['side', sides];
  if (!words || path.length !== 3) return undefined;
  if (top === 'pieces' && third === 'type') return ['unit type', words.pieces];
  if (top === 'map' && second === 'terrain') return ['terrain', words.terrain];
  return top === 'map' && second === 'hexsides' ? ['hexside feature', words.hexsides] : undefined;
}

/** Puts the proper spelling in place of a name such as `heavyinfantry`, be it a value or a key. */
function respell(file: unknown, { name, path }: Mention, proper: string): boolean {
  const holder = valueAt(file, path.slice(0, -1));
  const key = String(path.at(-1));
  if (!isObject(holder)) return false;
  if (path[0] !== 'map') holder[key] = proper;
  else if (Object.hasOwn(holder, proper)) return false;
  else {
    holder[proper] = holder[name];
    delete holder[name];
  }
  return true;
}

function nameProblems(file: unknown, mentions: readonly Mention[], words?: Vocabulary): Problem[] {
  const ids = listAt(file, 'sides').map((side) => valueAt(side, ['id']));
  const sides = [...new Set(ids.filter((id) => typeof id === 'string'))];
  return mentions.flatMap((mention) => {
    const [what, names] = (mention.reads === 'id' && namesFor(mention.path, sides, words)) || [];
    if (!what || !names || names.includes(mention.name)) return [];
    const proper = spelt(mention.name, names);
    if (proper !== undefined && respell(file, mention, proper)) return [];
    return [{ path: mention.path, message: unknownName(what, mention.name, names) }];
  });
}

/** Faults of meaning that any ruleset's scenario can have. It also respells, in place, names that lack their hyphens. */
export function senseProblems(file: unknown, mentions: readonly Mention[], words?: Vocabulary): Problem[] {
  const onField = mentions.filter(
    ({ path, name }) => path[0] !== 'rules' && !(name === '' && path[0] === 'pieces' && isBlank(file, path[1])),
  );
  return [
    ...nameProblems(file, onField, words),
    ...hexProblems(file, onField),
    ...compassProblems(file, onField),
    ...paintedTwice(onField, 'terrain'),
    ...paintedTwice(onField, 'levels'),
    ...repeatedIds(file, 'sides'),
    ...repeatedIds(file, 'pieces'),
    ...repeatedIds(file, 'triggers'),
  ];
}

/** Warnings of two sides that the log or the battlefield could not tell apart. */
export function lookalikeSides({ sides }: Scenario): Problem[] {
  return (['name', 'colour'] as const).flatMap((field) => {
    const [first, second] = sides.map((side) => side[field]?.trim().toLowerCase());
    const message = `Both sides have the ${field} ${quote(sides[1]?.[field])}, so players cannot tell them apart.`;
    return first !== undefined && first === second ? [{ path: ['sides', 1, field], message }] : [];
  });
}
