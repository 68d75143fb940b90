import { branchesOf, branchFor, fieldsOf, itemsOf, shapeOf } from '../../src/app/workshop/draft/shapes';
import { seeded } from '../../src/engine/chance/chance';
import { isObject } from '../../src/engine/state/json';
import { shapeUnder } from '../../src/formats/json-schema';
import { examine } from '../../src/formats/scenario-check';
import { Grid } from '../../src/hex/grid';

// Scenarios made from a ruleset's own schemas: a random field and armies, under tables pushed to their limits.

/** Stands in for a limit that a schema does not set. */
const HUGE = 1_000_000;

/** Makes values of a shape. Numbers are mostly the least or the most allowed. `names` offers the ids for a key. */
function inventor(luck, hexes, names) {
  const any = (list) => list[luck.below(list.length)];
  const invent = (outer, key) => {
    const shape: any = any(outer.anyOf ?? outer.oneOf ?? [outer]);
    const type = any([shape.type].flat());
    if ('const' in shape) return shape.const;
    if (type === 'null') return null;
    if (shape.enum) return any(shape.enum);
    if (type === 'boolean') return any([true, false]);
    if (type === 'string') return shape.reads === 'hex' ? any(hexes) : any(names[key] ?? [undefined]);
    if (type === 'array') {
      const length = Math.min(shape.maxItems ?? 3, luck.below(4));
      const items = shape.prefixItems ?? Array(Math.max(length, shape.minItems ?? 0)).fill(shape.items);
      return items.map((item) => invent(item, key)).filter((item) => item !== undefined);
    }
    if (type === 'object') {
      const fields = fieldsOf(shape).filter(([name]) => shape.required?.includes(name) || luck.below(5) === 0);
      return Object.fromEntries(fields.map(([name, field]) => [name, invent(field, name)]));
    }
    const [least, most] = [Math.max(shape.minimum ?? 0, -HUGE), Math.min(shape.maximum ?? HUGE, HUGE)];
    return any([least, most, most, Math.min(most, Math.max(least, luck.below(5)))]);
  };
  return { any, invent };
}

/** Changes to a table: one value in every `rarity`, and in a list each item as often. */
function changesTo(standard, outer, key, change) {
  const shape = branchFor(outer, standard);
  if (!isObject(standard)) {
    const whole = change(outer, key);
    if (whole !== undefined || !Array.isArray(standard)) return whole;
    const items = standard.map((item) => (isObject(item) ? undefined : changesTo(item, itemsOf(shape), key, change)));
    return items.some((item) => item !== undefined) ? items.map((item, at) => item ?? standard[at]) : undefined;
  }
  // The first field of a union tells its branch.
  const fields = Object.entries(standard).slice(branchesOf(outer).length > 1 ? 1 : 0);
  const changed = fields.map(([name, value]) => [name, changesTo(value, shapeUnder(shape, name), name, change)]);
  const entries = changed.filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Takes out what a problem is about, or failing that what holds it. Sides cannot go. */
function remove(file, path) {
  const needed = path[0] === 'objectives' || (path[0] === 'pieces' && ['hex', 'type', 'side'].includes(path[2]));
  const depth = needed ? 2 : path.length;
  for (let end = depth; end > 0; end--) {
    const [holder, key] = [path.slice(0, end - 1).reduce((at, step) => at?.[step], file), path[end - 1]];
    if (holder?.[key] === undefined || (path[0] === 'rules' && Array.isArray(holder))) continue;
    if (path[0] !== 'sides' || end > 2) holder[key] = undefined;
    return;
  }
}

function compacted(file) {
  return JSON.parse(
    JSON.stringify(file, (_, it) => (Array.isArray(it) ? it.filter((item) => item !== undefined) : it)),
  );
}

function draft(ruleset, luck) {
  const { standard, schema } = ruleset.rules;
  const [columns, rows] = [2 + luck.below(11), 2 + luck.below(9)];
  const grid = new Grid(columns, rows);
  const hexes = grid.hexes.map((hex) => grid.label(hex));
  const words = ruleset.vocabulary(standard);
  const models = Object.values<any>(ruleset.scenarios);
  const model = models[luck.below(models.length)];
  const side = model.sides.map(({ id }) => id);
  const { any, invent } = inventor(luck, hexes, {
    side,
    type: words.pieces,
    weapon: Object.keys(standard.weapons ?? {}),
  });
  const root = shapeOf(ruleset.scenarioSchema);
  const one = (list) => invent(itemsOf(shapeUnder(root, list)), list);
  const some = (most, make) => Array.from({ length: luck.below(most + 1) }, make);

  // Only a side whose faction is fixed can start with units.
  const factions = luck.below(5) > 0 ? Object.keys(standard.factions ?? {}) : [];
  const faction = () => factions.splice(luck.below(Math.max(1, factions.length)), 1)[0];
  const sides = model.sides.map(({ id, name, edge }) => ({ ...one('sides'), id, name, edge, faction: faction() }));
  const terrain = {};
  const paint = (hex, name) => (terrain[name] ??= []).push(hex);
  const palette = some(4, () => any(words.terrain));
  for (const hex of hexes) {
    if (sides.some(({ home }) => home === hex)) paint(hex, 'home');
    else if (palette.length > 0 && luck.below(4) === 0) paint(hex, any(palette));
  }
  const hexsides = words.hexsides.map((name) => [
    name,
    Object.fromEntries((terrain['rampart'] ?? []).map((hex) => [hex, ['west', 'north-east']])),
  ]);
  // Half the pieces are of the types that a real battle has, so that there are leaders enough.
  const typical = () => (model.pieces.length > 0 && luck.below(2) === 0 ? { type: any(model.pieces).type } : {});
  const rarity = any([4, 15, 60]);
  const extras = fieldsOf(root).filter(([key]) => ['objectives', 'rounds', 'night', 'muster', 'orders'].includes(key));
  return {
    ...Object.fromEntries(extras.filter(() => luck.below(2) === 0).map(([key, shape]) => [key, invent(shape, key)])),
    format: 'hexfield-scenario',
    version: 1,
    ruleset: ruleset.id,
    title: 'Generated',
    map: { columns, rows, terrain, hexsides: Object.fromEntries(hexsides) },
    sides,
    pieces: some(60, () => ({ ...one('pieces'), hex: any(hexes), ...typical() })),
    options: Object.fromEntries(Object.keys(ruleset.options).map((option) => [option, any([true, false])])),
    rules: changesTo(standard, shapeOf(schema), '', (shape, key) =>
      luck.below(rarity) === 0 ? invent(shape, key) : undefined,
    ),
  };
}

/** A scenario that the reader accepts, the same for the same seed: a random one, less whatever is refused in it. */
export function generated(ruleset, seed) {
  const luck = seeded(seed);
  for (let drafts = 0; drafts < 100; drafts++) {
    let file = compacted(draft(ruleset, luck));
    for (let repairs = 0; repairs < 5; repairs++) {
      const { problems } = examine(ruleset, file);
      if (problems.length === 0) return file;
      for (const { path } of problems) remove(file, path);
      file = compacted(file);
    }
  }
  throw new Error(`No scenario of ${ruleset.id} was accepted.`);
}
