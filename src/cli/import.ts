import { readFileSync, statSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import type { Scenario } from '../engine';
import { attempt } from '../engine/state/attempt';
import { checkSize } from '../formats/limits';
import { quote, spelt, unknownName } from '../formats/names';
import { writeScenario } from '../formats/scenario-file';
import {
  fileNameOf,
  guessTerrain,
  importedScenario,
  paintedMap,
  readTiled,
  tileIdOf,
  type Choices,
  type FindTileset,
  type Tile,
  type TiledMap,
} from '../formats/tiled';
import { failureAt, readBytes, rulesetNamed } from './input';
import { columns, print, warn } from './terminal';

interface Flags {
  ruleset: string;
  terrain?: string[];
  layer?: string[];
  flat?: boolean;
  numbered?: boolean;
}

function plainFile(path: string): Uint8Array | undefined {
  return attempt(() => {
    const found = statSync(path);
    checkSize(found.size);
    return found.isFile() ? readFileSync(path) : undefined;
  });
}

/** Looks where the map says, and then beside it. A map cannot send us to a network share, or to any kind of file. */
function tilesetsOf(map: string): FindTileset {
  return (source) => {
    if (!/\.(tsx|tsj|xml|json)$/i.test(source)) return undefined;
    const path = source.replaceAll('\\', '/');
    const named = path.startsWith('//') ? undefined : plainFile(resolve(dirname(map), path));
    return named ?? plainFile(join(dirname(map), fileNameOf(source)));
  };
}

function chosenTerrain(pairs: readonly string[], terrains: readonly string[]): Map<number, string> {
  const chosen = new Map<number, string>();
  for (const pair of pairs.flatMap((given) => given.split(','))) {
    const [, digits, typed] = /^\s*(\d{1,10})\s*=(.+)$/.exec(pair) ?? [];
    const tile = Number(digits) < 2 ** 32 ? tileIdOf(Number(digits)) : 0;
    if (!typed || tile === 0) {
      throw new Error(
        `--terrain: Expected a tile id from 1 up and a terrain, as in 3=${terrains[1]}, not ${quote(pair)}.`,
      );
    }
    const terrain = spelt(typed, terrains);
    if (!terrain) {
      throw new Error(`--terrain: ${unknownName('terrain', typed, terrains)} There are: ${terrains.join(', ')}.`);
    }
    if ((chosen.get(tile) ?? terrain) !== terrain) {
      throw new Error(`--terrain: Tile ${tile} is given as both ${chosen.get(tile)} and ${terrain}. Keep one.`);
    }
    chosen.set(tile, terrain);
  }
  return chosen;
}

async function mapAt(path: string, choices: Choices): Promise<TiledMap> {
  try {
    return readTiled(await readBytes(path), tilesetsOf(path), choices);
  } catch (error) {
    throw failureAt(path, error);
  }
}

const TURNED_UP = 'Its hexes have flat tops, so the map is turned a quarter turn clockwise. --flat keeps them.';
const TURNED_FLAT = 'Its hexes are point-up, so the map is turned a quarter turn anticlockwise. --no-flat keeps them.';

function remarksOn(tiled: TiledMap, chosen: ReadonlyMap<number, string>): string[] {
  const read = tiled.layers.flatMap((layer) => (layer.read ? [quote(layer.name)] : []));
  const unused = [...chosen.keys()].filter((id) => !tiled.cells.includes(id));
  return [
    ...(tiled.turned ? [tiled.flat ? TURNED_FLAT : TURNED_UP] : []),
    ...(tiled.layers.length < 2 ? [] : [`Layers read: ${read.join(', ')}. Choose with --layer NAME.`]),
    ...tiled.dropped.map((what) => `Dropped: ${what}`),
    ...[
      ...tiled.warnings,
      ...tiled.absentTilesets.map((source) => `Put ${quote(fileNameOf(source))} beside the map to name its tiles.`),
      ...unused.map((id) => `--terrain names tile ${id}, which decides no hex of this map.`),
    ].map((warning) => `warning: ${warning}`),
  ];
}

const MOST_ROWS = 200;

export async function importMap(path: string, flags: Flags): Promise<void> {
  const ruleset = await rulesetNamed(flags.ruleset);
  const { openGround } = ruleset;
  const { terrain: terrains } = ruleset.vocabulary(ruleset.rules.standard);
  const chosen = chosenTerrain(flags.terrain ?? [], terrains);
  const terrainFor = (tile: Omit<Tile, 'hexes'>): string | undefined =>
    chosen.get(tile.id) ?? guessTerrain(tile, terrains, openGround);
  const usual = (Object.values(ruleset.scenarios)[0] as Scenario).map;
  const { flat = usual.flat, numbered = usual.numbered } = flags;
  const tiled = await mapAt(path, { flat, layers: flags.layer, isTerrain: (tile) => terrainFor(tile) !== undefined });
  const terrainOf = new Map(tiled.tiles.map((tile) => [tile.id, terrainFor(tile)]));
  const rows = tiled.tiles.slice(0, MOST_ROWS).map(({ id, names, hexes }) => {
    const source = chosen.has(id) ? 'given' : terrainOf.get(id) ? 'guessed' : 'by default';
    return [String(id), String(hexes), `${terrainOf.get(id) ?? openGround} (${source})`, names.join(', ')];
  });
  for (const remark of remarksOn(tiled, chosen)) warn(`${path}: ${remark}`);
  for (const line of columns([['Tile', 'Hexes', 'Terrain', 'Names'], ...rows])) warn(line);
  if (tiled.tiles.length > MOST_ROWS) warn(`And ${tiled.tiles.length - MOST_ROWS} more.`);
  warn('Change a terrain with --terrain TILE=NAME. The scenario has no pieces yet.');
  const scenario = importedScenario(ruleset, paintedMap(tiled, terrainOf, openGround, numbered), parse(path).name);
  print(writeScenario(scenario).trimEnd().split('\n'));
}
