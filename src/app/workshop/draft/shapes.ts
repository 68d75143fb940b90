import * as z from 'zod';
import { cornerNames, isObject, sideNames, type GridStyle, type Ruleset } from '../../../engine';
import { shapeUnder, type Shape } from '../../../formats/json-schema';

// The workshop knows a ruleset by the shapes of its two schemas.

const converted = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  if (!converted.has(schema))
    converted.set(schema, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Shape);
  return converted.get(schema)!;
}

export function branchesOf(shape: Shape): Shape[] {
  return (shape.anyOf ?? shape.oneOf ?? [shape]).filter(({ type }) => type !== 'null');
}

export function isNullable(shape: Shape): boolean {
  return (shape.anyOf ?? [shape]).some(({ type }) => [type].flat().includes('null'));
}

export function choicesOf(shape: Shape): string[] | undefined {
  return (shape.enum ?? ('const' in shape ? [shape.const] : undefined))?.map(String);
}

/** The names that a map has for a field that holds a side or a corner of a hex. */
export function compassFor({ reads }: Shape, { flat }: GridStyle): readonly string[] | undefined {
  return reads === 'side' ? sideNames(flat) : reads === 'corner' ? cornerNames(flat) : undefined;
}

/** The branch of a union that a value belongs to, told by its first field; any other shape, less its null. */
export function branchFor(shape: Shape, value?: unknown): Shape {
  const branches = branchesOf(shape);
  const holds = ({ properties = {} }: Shape): boolean => {
    const [key = '', tag = {}] = Object.entries(properties)[0] ?? [];
    return isObject(value) && (choicesOf(tag)?.includes(String(value[key])) ?? false);
  };
  return branches.find(holds) ?? branches[0] ?? {};
}

export function itemsOf(shape: Shape): Shape {
  const { items } = branchFor(shape);
  return typeof items === 'object' ? items : {};
}

export function fieldsOf(shape: Shape): [key: string, shape: Shape][] {
  return Object.entries(branchFor(shape).properties ?? {});
}

export function isFixed(shape: Shape): boolean {
  return shape.type === 'array' && shape.minItems !== undefined && shape.minItems === shape.maxItems;
}

export function pieceShape(ruleset: Ruleset): Shape {
  return itemsOf(shapeUnder(shapeOf(ruleset.scenarioSchema), 'pieces'));
}

export function sideShape(ruleset: Ruleset): Shape {
  return itemsOf(shapeUnder(shapeOf(ruleset.scenarioSchema), 'sides'));
}

/** The plainest value of a shape. `given` supplies fields by name, such as `hex` and `side`. */
export function plainValue(outer: Shape, given: Record<string, unknown> = {}): unknown {
  const shape = branchFor(outer);
  const [choice] = shape.enum ?? [shape.const];
  if (choice !== undefined) return choice;
  if (shape.type === 'boolean') return false;
  if (shape.type === 'array') return [];
  if (shape.type === 'string') return given[shape.reads ?? 'name'] ?? '';
  if (shape.type !== 'object') return Math.min(Math.max(1, Number(shape.minimum ?? 1)), Number(shape.maximum ?? 1e9));
  const fields = (shape.required ?? []).map((key) => [key, given[key] ?? plainValue(shapeUnder(shape, key), given)]);
  return Object.fromEntries(fields);
}

/** A list of things that stand on hexes, other than pieces: objectives, say. */
export interface Marks {
  path: string[];
  shape: Shape;
}

export function marksOf(ruleset: Ruleset): Marks[] {
  const root = shapeOf(ruleset.scenarioSchema);
  const lists = [
    ...fieldsOf(root).map(([key, shape]) => ({ path: [key], shape: itemsOf(shape) })),
    ...fieldsOf(shapeUnder(root, 'map')).map(([key, shape]) => ({ path: ['map', key], shape: itemsOf(shape) })),
  ];
  return lists.filter(({ path, shape }) => path[0] !== 'pieces' && shape.properties?.hex?.reads === 'hex');
}

/** The fields of a map that are lists of courses, such as its roads. */
export function coursesIn(map: Shape): string[] {
  return fieldsOf(map).flatMap(([key, field]) => (itemsOf(field).type === 'array' ? [key] : []));
}
