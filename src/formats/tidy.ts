import { isObject, same, type Problem } from '../engine';
import { resolved, shapeUnder, type Shape } from './json-schema';
import { Repeated } from './lenient-json';
import { asHex, asId, lookUp, nearest, quote, spelt, unknownName } from './names';
import type { Path } from './places';

/** A hex or an id that the file mentions, as a key or as a value. */
export interface Mention {
  reads: string;
  name: string;
  path: Path;
}

export interface Tidied {
  value: unknown;
  problems: Problem[];
  warnings: Problem[];
  mentions: Mention[];
}

interface Job extends Omit<Tidied, 'value'> {
  root: Shape;
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

function namesIn(shape: Shape): string[] {
  return (shape.enum ?? [shape.const]).filter((name) => typeof name === 'string');
}

function takes({ type = [] }: Shape, ...types: string[]): boolean {
  return typeof type === 'string' ? types.includes(type) : type.some((one) => types.includes(one));
}

function tidyText(text: string, shape: Shape): string {
  const named = spelt(text, namesIn(shape));
  if (named !== undefined) return named;
  if (shape.reads) return shape.reads === 'hex' ? asHex(text) : asId(text);
  return shape.pattern ? text.trim() : text;
}

function tidyScalar(value: unknown, shape: Shape): unknown {
  const numeric = takes(shape, 'number', 'integer');
  if (typeof value === 'number' && !numeric && takes(shape, 'string')) return tidyText(String(value), shape);
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  if (numeric && NUMBER.test(word)) return Number(word);
  if (takes(shape, 'boolean') && (word === 'true' || word === 'false')) return word === 'true';
  return takes(shape, 'string') ? tidyText(value, shape) : value;
}

/** Whether a value, once tidied, is of the kind that one branch of a union wants. */
function suits(value: unknown, shape: Shape): boolean {
  if (Array.isArray(value)) return takes(shape, 'array');
  if (isObject(value)) {
    const tags = Object.entries(shape.properties ?? {}).filter(([, tag]) => 'const' in tag);
    const agrees = ([key, tag]: [string, Shape]): boolean => {
      const given = lookUp(value, key);
      return given === undefined || suits(given, tag);
    };
    return takes(shape, 'object') && tags.every(agrees);
  }
  const tidied = tidyScalar(value, shape);
  if (shape.enum ?? 'const' in shape) return (shape.enum ?? [shape.const]).includes(tidied);
  if (typeof tidied === 'string' && typeof shape.pattern === 'string') return new RegExp(shape.pattern).test(tidied);
  if (typeof tidied === 'number') return takes(shape, 'number', 'integer');
  return takes(shape, tidied === null ? 'null' : typeof tidied);
}

function shapeFor(value: unknown, given: Shape, root: Shape): Shape {
  const shape = resolved(given, root);
  const branches = (shape.anyOf ?? shape.oneOf)?.map((branch) => shapeFor(value, branch, root));
  if (!branches) return shape;
  const suitable = branches.filter((branch) => suits(value, branch));
  return suitable.find((branch) => takes(branch, typeof value)) ?? suitable[0] ?? {};
}

/** One value for a key given several times: lists of hexes are joined, and anything else must agree. */
function settle(values: unknown[], shape: Shape, path: Path, job: Job): unknown {
  const last = values.at(-1);
  if (values.length === 1) return last;
  const { items } = shapeFor(last, shape, job.root);
  if (typeof items === 'object' && items.reads === 'hex' && values.every(Array.isArray)) return values.flat();
  const tidied = values.map((value) => tidyValue(value, shape, path, newJob(job.root)));
  const other = tidied.findIndex((value) => !same(value, tidied.at(-1)));
  if (other >= 0) {
    const both = typeof last === 'object' ? 'with different contents' : `as ${quote(values[other])} and ${quote(last)}`;
    job.problems.push({ path, message: `This key is given twice, ${both}. Keep one.` });
  }
  return last;
}

/** Notes a key that the schema does not list, and says whether to keep it. */
function admit(key: string, shape: Shape, path: Path, job: Job): boolean {
  const known = [...Object.keys(shape.properties ?? {}), ...namesIn(shape.propertyNames ?? {})];
  if (known.includes(key)) return true;
  if (shape.additionalProperties === false || shape.propertyNames?.enum) {
    job.problems.push({ path, message: unknownName(path.at(-2) === 'options' ? 'option' : 'key', key, known) });
    return false;
  }
  if (shape.propertyNames && key === '__proto__') {
    job.problems.push({ path, message: 'This name is reserved. Choose another.' });
    return false;
  }
  if (shape.properties && !shape.propertyNames) {
    const guess = nearest(key, known);
    const advice = guess === undefined ? '' : ` The nearest known key is ${quote(guess)}.`;
    job.warnings.push({ path, message: `Unknown key ${quote(key)} is kept, but has no effect.${advice}` });
  }
  return true;
}

/** A new entry in one of the ruleset's tables needs every field. One without them is most likely a misspelling. */
function checkNewEntry(key: string, entry: unknown, table: Shape, path: Path, job: Job): void {
  const standard = Object.keys(table.properties ?? {});
  if (!table.propertyNames || standard.length === 0 || standard.includes(key) || !isObject(entry)) return;
  const lacking = shapeUnder(table, key).required?.filter((field) => !Object.hasOwn(entry, field)) ?? [];
  if (lacking.length === 0) return;
  const message = `${unknownName('entry', key, standard)} A new entry also needs: ${lacking.join(', ')}.`;
  job.problems.push({ path, message });
}

function tidyObject(object: Record<string, unknown>, shape: Shape, path: Path, job: Job): unknown {
  const known = Object.keys(shape.properties ?? {});
  const names = shape.propertyNames ?? {};
  // Known keys come first, in the schema's order, so that key order in the file makes no difference.
  const given = new Map<string, unknown[]>(known.map((key) => [key, []]));
  for (const [typed, value] of Object.entries(object)) {
    const key = spelt(typed, known) ?? tidyText(typed, names);
    given.set(key, [...(given.get(key) ?? []), ...(value instanceof Repeated ? value.values : [value])]);
  }
  const entries: [string, unknown][] = [];
  for (const [key, values] of given) {
    if (values.length === 0) continue;
    const [inner, at] = [shapeUnder(shape, key), [...path, key]];
    if (!admit(key, shape, at, job)) continue;
    if (names.reads) job.mentions.push({ reads: names.reads, name: key, path: at });
    const value = settle(values, inner, at, job);
    // Tools write null for an optional field that has no value.
    const blank = value === null && takes(inner, 'string', 'integer', 'number', 'boolean', 'array', 'object');
    const optional = !shape.required?.includes(key) && !takes(inner, 'null') && path[0] !== 'rules';
    if (value === undefined || (blank && optional)) continue;
    const tidied = tidyValue(value, inner, at, job);
    checkNewEntry(key, tidied, shape, at, job);
    entries.push([key, tidied]);
  }
  return Object.fromEntries(entries);
}

function tidyValue(value: unknown, given: Shape, path: Path, job: Job): unknown {
  const shape = shapeFor(value, given, job.root);
  if (isObject(value)) return tidyObject(value, shape, path, job);
  if (Array.isArray(value)) {
    const rest = typeof shape.items === 'object' ? shape.items : {};
    return value.map((item, index) => tidyValue(item, shape.prefixItems?.[index] ?? rest, [...path, index], job));
  }
  const tidied = tidyScalar(value, shape);
  if (shape.reads && typeof tidied === 'string') job.mentions.push({ reads: shape.reads, name: tidied, path });
  return tidied;
}

function newJob(root: Shape): Job {
  return { root, problems: [], warnings: [], mentions: [] };
}

/** Rewrites what people type as what a schema expects. What it cannot mend it leaves for the schema to refuse. */
export function tidy(file: unknown, schema: Shape): Tidied {
  const job = newJob(schema);
  return { value: tidyValue(file, schema, [], job), ...job };
}
