import { sideNames, type Direction, type Grid, type HexId, type HexMap, type Scenario } from '../../../engine';
import { listAt, withoutItems, withPruned } from '../../../formats/paths';

/** Files hexes under one name of a layer, or under none. Those already there keep their places in the list. */
export function painted(
  scenario: Scenario,
  layer: 'terrain' | 'levels',
  name: string | undefined,
  labels: readonly string[],
): Scenario {
  const touched = new Set(labels);
  const lists = scenario.map[layer] ?? {};
  const added =
    name === undefined
      ? scenario
      : withPruned(scenario, ['map', layer, name], [...new Set([...listAt<string>(lists, [name]), ...labels])]);
  const others = Object.keys(lists).filter((other) => other !== name);
  const isTouched = (label: string): boolean => touched.has(label);
  return others.reduce((result, other) => withoutItems(result, ['map', layer, other], isTouched), added);
}

/** Paints terrain. Features along a hex's sides belonged to its old terrain, and go with it, unless they are `shared`. */
export function withTerrain(
  scenario: Scenario,
  map: HexMap,
  terrain: string | undefined,
  hexes: readonly HexId[],
  shared = false,
): Scenario {
  const label = (hex: HexId): string => map.grid.label(hex);
  const changed = hexes.filter((hex) => !shared && map.hexsides.has(hex) && map.terrain[hex] !== terrain);
  const features = changed.flatMap((hex) => map.hexsides.get(hex)!.map(({ feature }) => [feature, label(hex)]));
  const result = painted(scenario, 'terrain', terrain, hexes.map(label));
  return features.reduce((bare, path) => withPruned(bare, ['map', 'hexsides', ...path], undefined), result);
}

export function hasHexside(scenario: Scenario, feature: string, label: string, side: Direction): boolean {
  return listAt(scenario, ['map', 'hexsides', feature, label]).includes(sideNames(scenario.map.flat)[side]);
}

export function withHexside(
  scenario: Scenario,
  feature: string,
  label: string,
  side: Direction,
  on: boolean,
): Scenario {
  if (hasHexside(scenario, feature, label, side) === on) return scenario;
  const path = ['map', 'hexsides', feature, label];
  const others = listAt(scenario, path).filter((name) => name !== sideNames(scenario.map.flat)[side]);
  return withPruned(scenario, path, on ? [...others, sideNames(scenario.map.flat)[side]] : others);
}

/** The hexes joined to one through others of the same kind. */
export function regionAt(grid: Grid, start: HexId, kindOf: (hex: HexId) => unknown): HexId[] {
  const region = new Set([start]);
  for (const hex of region) {
    for (const next of grid.around(hex)) if (kindOf(next) === kindOf(start)) region.add(next);
  }
  return [...region];
}
