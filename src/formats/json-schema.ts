import * as z from 'zod';
import { isObject, scenarioSchema, type Ruleset } from '../engine';

/** The part of JSON Schema that zod writes and the lenient reader follows. */
export interface Shape {
  type?: string | string[];
  /** How people's typing is tidied; see engine/scenario/scenario.ts. */
  reads?: string;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
  items?: Shape | boolean;
  prefixItems?: Shape[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  $ref?: string;
  $defs?: Record<string, Shape>;
  [other: string]: unknown;
}

export function resolved(shape: Shape, root: Shape): Shape {
  return shape.$ref ? (root.$defs?.[shape.$ref.replace('#/$defs/', '')] ?? root) : shape;
}

/** The shape of the value under a key. */
export function shapeUnder({ properties = {}, additionalProperties: rest }: Shape, key: string): Shape {
  if (Object.hasOwn(properties, key)) return properties[key]!;
  return typeof rest === 'object' ? rest : {};
}

/** The shape of changes to a table: whatever the standard one already holds may be left out. */
function changesTo(standard: unknown, table: Shape, root: Shape): Shape {
  if (!isObject(standard)) return table;
  const { required: _, anyOf, oneOf, ...shape } = resolved(table, root);
  const branches = anyOf ?? oneOf;
  if (branches) return { ...shape, anyOf: branches.map((branch) => changesTo(standard, branch, root)) };
  if (shape.type !== 'object') return shape;
  const keys = Object.keys(shape.properties ?? standard);
  const entries = keys.map((key) => [key, changesTo(standard[key], shapeUnder(shape, key), root)]);
  return { ...shape, properties: Object.fromEntries(entries) };
}

function generate(ruleset: Ruleset | undefined): Shape {
  const settings = { io: 'input', unrepresentable: 'any' } as const;
  if (!ruleset) return z.toJSONSchema(scenarioSchema, settings) as Shape;
  // Converted together, so that they share one set of definitions.
  const both = z.toJSONSchema(z.object({ file: ruleset.scenarioSchema, tables: ruleset.rules.schema }), settings);
  const root = both as Shape;
  const file = resolved(shapeUnder(root, 'file'), root);
  const options = Object.entries(ruleset.options).map(([option, rule]) => [
    option,
    { type: 'boolean', description: `Rule ${rule}` },
  ]);
  const { standard, whole = [] } = ruleset.rules;
  const laidOver = { ...(standard as object), ...Object.fromEntries(whole.map((table) => [table, undefined])) };
  return {
    $schema: root.$schema,
    title: `Hexfield scenario (${ruleset.id})`,
    ...file,
    properties: {
      $schema: { type: 'string' },
      ...file.properties,
      ruleset: { type: 'string', const: ruleset.id },
      options: { type: 'object', properties: Object.fromEntries(options), additionalProperties: false },
      rules: changesTo(laidOver, shapeUnder(root, 'tables'), root),
    },
    ...(root.$defs && { $defs: root.$defs }),
  };
}

const generated = new Map<Ruleset | undefined, Shape>();

/** The JSON Schema of a ruleset's scenarios, options and overrides included; or of what all rulesets share. */
export function scenarioJsonSchema(ruleset?: Ruleset): Shape {
  if (!generated.has(ruleset)) generated.set(ruleset, generate(ruleset));
  return generated.get(ruleset)!;
}
