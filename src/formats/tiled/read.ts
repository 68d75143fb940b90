import { LIMITS } from '../../engine/scenario/limits';
import { FileError } from '../file-error';
import { quote, spelt, unknownName } from '../names';
import { readDocument, textOf, wordOf, type Part } from './document';
import { eachTile, layersOf, type Layer } from './layers';
import { layOut, layOutFlat, SIZE_LIMIT, spotOf, staggerOf, type Layout, type Spot } from './layout';
import { tilesetsOf, type FindTileset, type Named } from './tilesets';

/** More than anyone will read. */
const MOST_LISTED = 100;

export interface Tile extends Named {
  /** As a layer stores it, without flip bits. */
  id: number;
  /** How many hexes it decides. */
  hexes: number;
}

/** A Tiled map as hexes, before any terrain is chosen. Plain data. */
export interface TiledMap extends Layout {
  /** Those that decide a hex, by id. */
  tiles: Tile[];
  /** The tile layers, from the bottom up, and whether each was read. */
  layers: { name: string; hidden: boolean; read: boolean }[];
  /** Its hexes lay the other way, so it was turned a quarter turn: clockwise to point-up, anticlockwise to flat. */
  turned: boolean;
  /** A sentence for each thing that a scenario has no place for. */
  dropped: string[];
  /** The paths of tilesets that would name some tiles, and were not at hand. */
  absentTilesets: string[];
  warnings: string[];
}

function checkKind(root: Part): void {
  const [type, orientation] = [wordOf(root, 'type'), wordOf(root, 'orientation')];
  if (type === 'tileset') throw new FileError('This is a tileset. Choose the map that uses it: a .tmx or .tmj file.');
  if (textOf(root, 'format').startsWith('hexfield')) throw new FileError('This is a Hexfield file, not a Tiled map.');
  if (orientation === '') throw new FileError('This is not a Tiled map: it has no orientation.');
  if (orientation !== 'hexagonal') {
    throw new FileError(`This map is not hexagonal: its orientation is ${quote(orientation)}.`);
  }
}

export interface Choices {
  /** Flat-topped hexes are wanted. */
  flat?: boolean;
  /** Only these layers are read, hidden or not, and the top one decides. */
  layers?: readonly string[];
  /** Otherwise a tile that is a terrain wins over any that is not, such as a marker of who owns the hex. */
  isTerrain?: (tile: Omit<Tile, 'hexes'>) => boolean;
}

/** How strong a tile's claim to its cell is. Among equals the higher layer wins. */
type Rank = (tile: number, layer: Layer) => number;
const IS_TERRAIN = 2;

type Top = Spot & { tile: number; rank: number };

/** The tile that decides each cell, and how many cells have another too. */
function topTiles(map: Part, layers: readonly Layer[], rankOf: Rank): { tops: Top[]; covered: number } {
  const stagger = staggerOf(map);
  const tops = new Map<number, Top>();
  const covered = new Set<number>();
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  eachTile(map, layers, (x, y, tile, layer) => {
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
    if (Math.max(right - left, bottom - top) >= LIMITS.mapSide) {
      throw new FileError(`${layer.where}, cell ${x}, ${y} makes the map too large: ${SIZE_LIMIT}.`);
    }
    // Within the limit, no two cells are a whole map apart.
    const key = wrapped(x) * LIMITS.mapSide + wrapped(y);
    const [under, rank] = [tops.get(key), rankOf(tile, layer)];
    if (under && under.tile !== tile) covered.add(key);
    const { across, down } = spotOf(stagger, x, y);
    if (rank >= (under?.rank ?? 0)) tops.set(key, { across, down, tile, rank });
  });
  return { tops: [...tops.values()], covered: covered.size };
}

/** The visible layers. If none of them tells of terrain, it is in a hidden one, kept out of sight under the art. */
function usualLayers(map: Part, all: readonly Layer[], rankOf: Rank): Layer[] {
  const best = (layers: Layer[]): number =>
    topTiles(map, layers, rankOf).tops.reduce((most, { rank }) => Math.max(most, rank), 0);
  const visible = all.filter(({ hidden }) => !hidden);
  const toBeat = visible.length < all.length ? best(visible) : IS_TERRAIN;
  const tellsMore = (layer: Layer): boolean => {
    try {
      return toBeat < IS_TERRAIN && best([layer]) > toBeat;
    } catch (error) {
      // A damaged layer that nobody sees is no reason to refuse a map.
      if (error instanceof FileError) return false;
      throw error;
    }
  };
  return all.filter((layer, index) => !layer.hidden || (index < MOST_LISTED && tellsMore(layer)));
}

function layersCalled(typed: readonly string[], all: readonly Layer[]): Layer[] {
  const names = all.map(({ name }) => name);
  const chosen = typed.map((name) => {
    const found = spelt(name, names);
    if (found === undefined) throw new FileError(unknownName('tile layer', name, names));
    return found;
  });
  return all.filter(({ name }) => chosen.includes(name));
}

function wrapped(place: number): number {
  return ((place % LIMITS.mapSide) + LIMITS.mapSide) % LIMITS.mapSide;
}

function shortened(list: string[]): string[] {
  const more = list.length - MOST_LISTED;
  return more > 0 ? [...list.slice(0, MOST_LISTED), `And ${more.toLocaleString('en')} more.`] : list;
}

/** Reads a .tmx or .tmj file. Throws a `FileError`. */
export function readTiled(
  bytes: Uint8Array,
  findTileset: FindTileset = () => undefined,
  choices: Choices = {},
): TiledMap {
  const { root, warnings } = readDocument(bytes);
  checkKind(root);
  const { painted, dropped } = layersOf(root);
  const tilesets = tilesetsOf(root, findTileset);
  const known = new Map<number, boolean>();
  const calledTerrain = new Set(painted.filter(({ name }) => /terrain/i.test(name)));
  const rankOf: Rank = (id, layer) => {
    if (choices.layers) return 0;
    if (!known.has(id)) known.set(id, choices.isTerrain?.({ id, ...tilesets.namesOf(id) }) ?? false);
    return known.get(id) ? IS_TERRAIN : Number(calledTerrain.has(layer));
  };
  const read = new Set(choices.layers ? layersCalled(choices.layers, painted) : usualLayers(root, painted, rankOf));
  const { tops, covered } = topTiles(root, [...read], rankOf);
  if (tops.length === 0) {
    const which = choices.layers ? 'chosen' : 'visible';
    throw new FileError(`No ${which} layer of this map holds a tile, so it has no hexes. Paint or show a tile layer.`);
  }
  const counts = new Map<number, number>();
  for (const { tile } of tops) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  const tiles = [...counts].sort(([a], [b]) => a - b).map(([id, hexes]) => ({ id, ...tilesets.namesOf(id), hexes }));
  const unread = [
    ...dropped.flatMap(({ remark, unless }) => (unless?.some((layer) => read.has(layer)) ? [] : [remark])),
    ...painted.flatMap((layer) => (layer.hidden || read.has(layer) ? [] : [`${layer.where}, which was not chosen.`])),
  ];
  const others = `The tiles of other layers, in ${covered.toLocaleString('en')} hex${covered === 1 ? '' : 'es'}.`;
  return {
    ...(choices.flat ? layOutFlat : layOut)(tops),
    tiles,
    layers: painted.map((layer) => ({ name: layer.name, hidden: layer.hidden, read: read.has(layer) })),
    turned: staggerOf(root).flatTop !== (choices.flat ?? false),
    dropped: [...shortened(unread), ...(covered > 0 ? [others] : [])],
    absentTilesets: tilesets.absent.slice(0, MOST_LISTED),
    warnings: shortened([...warnings, ...tilesets.warnings]),
  };
}
