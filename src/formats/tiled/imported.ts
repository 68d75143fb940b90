import { labelOf, styleOf, type Ruleset, type Scenario } from '../../engine';
import { resolved, scenarioJsonSchema, shapeUnder, type Shape } from '../json-schema';
import type { TiledMap } from './read';

type ScenarioMap = Scenario['map'];

/** A scenario's `map`, given the terrain of each tile id. A tile that has none is open ground. */
export function paintedMap(
  { columns, rows, cells, flat, firstLow }: TiledMap,
  terrainOf: ReadonlyMap<number, string | undefined>,
  openGround: string,
  numbered = false,
): ScenarioMap {
  const missing: string[] = [];
  const painted = new Map<string, string[]>();
  cells.forEach((tile, hex) => {
    const label = labelOf({ column: hex % columns, row: Math.floor(hex / columns) }, numbered);
    const terrain = terrainOf.get(tile) ?? openGround;
    if (tile === 0) missing.push(label);
    else if (painted.has(terrain)) painted.get(terrain)!.push(label);
    else if (terrain !== openGround) painted.set(terrain, [label]);
  });
  return {
    columns,
    rows,
    ...styleOf({ flat, firstLow, numbered }),
    ...(missing.length > 0 && { missing }),
    ...(painted.size > 0 && { terrain: Object.fromEntries(painted) }),
  };
}

/**
 * Two sides with what the ruleset requires of them, as its first scenario has it. A hex of theirs, such as a home, is
 * taken from those of the same terrain on the new map; without one it is left for the designer to give.
 */
function sidesFor(ruleset: Ruleset, map: ScenarioMap): Scenario['sides'] {
  const model = Object.values(ruleset.scenarios)[0] as Scenario;
  const root = scenarioJsonSchema(ruleset);
  const shape = resolved(resolved(shapeUnder(root, 'sides'), root).items as Shape, root);
  const required = (shape.required ?? []).filter((key) => key !== 'id' && key !== 'name');
  const like = (hex: string): string[] => {
    const [terrain = ''] = Object.entries(model.map.terrain ?? {}).find(([, hexes]) => hexes.includes(hex)) ?? [];
    return map.terrain?.[terrain] ?? [];
  };
  return model.sides.map((side, index) => {
    const fields = required.flatMap((key) => {
      const isHex = resolved(shapeUnder(shape, key), root).reads === 'hex';
      const value = isHex ? like(side[key] as string)[index] : side[key];
      return value === undefined ? [] : [[key, value]];
    });
    const id = required.includes('edge') ? side.edge! : ['red', 'blue'][index]!;
    return { id, name: id.charAt(0).toUpperCase() + id.slice(1), ...Object.fromEntries(fields) };
  });
}

/** A scenario with a map and no pieces yet. */
export function importedScenario(ruleset: Ruleset, map: ScenarioMap, title: string): Scenario {
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: ruleset.id,
    title: title.trim().slice(0, 200) || 'Imported map',
    map,
    sides: sidesFor(ruleset, map),
    pieces: [],
  };
}
