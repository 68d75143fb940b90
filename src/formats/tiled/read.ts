import { LIMITS } from '../../engine/limits';
import { FileError } from '../file-error';
import { quote } from '../names';
import { readDocument, textOf, wordOf, type Part } from './document';
import { eachTile, layersOf, type Layers } from './layers';
import { layOut, SIZE_LIMIT, spotOf, staggerOf, type Layout, type Spot, type Stagger } from './layout';
import { nameTiles, type FindTileset } from './tilesets';

/** More than anyone will read. */
const MOST_LISTED = 100;

export interface Tile {
  /** As a layer stores it, without flip bits. */
  id: number;
  /** What its tileset calls it, the likeliest name of a terrain first. Empty without the tileset. */
  names: string[];
  /** How many hexes it decides. */
  hexes: number;
}

/** A Tiled map as point-up hexes, before any terrain is chosen. Plain data. */
export interface TiledMap extends Layout {
  /** Those that decide a hex, by id. */
  tiles: Tile[];
  /** Its hexes had flat tops, so it was turned a quarter turn clockwise. */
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

/** The top tile of each cell, and how many cells have another under it. */
function topTiles(map: Part, layers: Layers, stagger: Stagger): { tops: (Spot & { tile: number })[]; covered: number } {
  const tops = new Map<number, Spot & { tile: number }>();
  const covered = new Set<number>();
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  eachTile(map, layers.painted, (x, y, tile, where) => {
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
    if (Math.max(right - left, bottom - top) >= LIMITS.mapSide) {
      throw new FileError(`${where}, cell ${x}, ${y} makes the map too large: ${SIZE_LIMIT}.`);
    }
    // Within the limit, no two cells are a whole map apart.
    const key = wrapped(x) * LIMITS.mapSide + wrapped(y);
    if ((tops.get(key)?.tile ?? tile) !== tile) covered.add(key);
    const { across, down } = spotOf(stagger, x, y);
    tops.set(key, { across, down, tile });
  });
  return { tops: [...tops.values()], covered: covered.size };
}

function wrapped(place: number): number {
  return ((place % LIMITS.mapSide) + LIMITS.mapSide) % LIMITS.mapSide;
}

function shortened(list: string[]): string[] {
  const more = list.length - MOST_LISTED;
  return more > 0 ? [...list.slice(0, MOST_LISTED), `And ${more.toLocaleString('en')} more.`] : list;
}

/** Reads a .tmx or .tmj file. Throws a `FileError`. */
export function readTiled(bytes: Uint8Array, findTileset: FindTileset = () => undefined): TiledMap {
  const { root, warnings } = readDocument(bytes);
  checkKind(root);
  const stagger = staggerOf(root);
  const layers = layersOf(root);
  const { tops, covered } = topTiles(root, layers, stagger);
  if (tops.length === 0) {
    throw new FileError('No visible layer of this map holds a tile, so it has no hexes. Paint or show a tile layer.');
  }
  const counts = new Map<number, number>();
  for (const { tile } of tops) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  const named = nameTiles(root, [...counts.keys()], findTileset);
  const under = `The tiles under a higher layer's, in ${covered.toLocaleString('en')} hex${covered === 1 ? '' : 'es'}.`;
  return {
    ...layOut(tops),
    tiles: [...counts]
      .sort(([a], [b]) => a - b)
      .map(([id, hexes]) => ({ id, names: named.names.get(id) ?? [], hexes })),
    turned: stagger.flatTop,
    dropped: [...shortened(layers.dropped), ...(covered > 0 ? [under] : [])],
    absentTilesets: named.absent.slice(0, MOST_LISTED),
    warnings: shortened([...warnings, ...named.warnings]),
  };
}
