import { isObject } from '../../engine/json';
import { describeProblem, FileError } from '../file-error';
import { quote } from '../names';
import { field, partsOf, readDocument, textOf, type Part } from './document';

/** Gives the bytes of a tileset that a map names by its path, if they are at hand. */
export type FindTileset = (source: string) => Uint8Array | undefined;

const MOST_NAMES = 8;
const LONGEST_NAME = 80;

/** The last part of a path from any system. */
export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** The words among the members of a class property, as JSON holds them. */
function wordsIn(value: unknown): string[] {
  if (isObject(value)) return Object.values(value).flatMap(wordsIn);
  return typeof value === 'string' && /^\p{L}/u.test(value) && !/^(true|false)$/.test(value) ? [value] : [];
}

/** What properties call a tile: their text, or their own name if they are ticked. One about terrain comes first. */
function propertyNames(part: Part): string[] {
  const aside = (property: Part): number => Number(!/terrain|biome/i.test(textOf(property, 'name')));
  return partsOf(part, 'properties')
    .sort((a, b) => aside(a) - aside(b))
    .flatMap((property) => {
      const value = field(property, 'value');
      const ticked = value === true || value === 'true';
      return ticked ? [textOf(property, 'name')] : [...wordsIn(value), ...propertyNames(property)];
    });
}

/** Each tile's names, by its number within the tileset. */
function namesIn(tileset: Part): Map<number, string[]> {
  const names = new Map<number, string[]>();
  const add = (id: string, found: string[]): void => {
    const short = found.map((name) => name.trim().slice(0, LONGEST_NAME)).filter(Boolean);
    names.set(Number(id), [...new Set([...(names.get(Number(id)) ?? []), ...short])].slice(0, MOST_NAMES));
  };
  for (const tile of partsOf(tileset, 'tiles')) {
    const picture = fileNameOf(textOf(tile, 'image')).replace(/\.\w{1,5}$/, '');
    add(textOf(tile, 'id'), [textOf(tile, 'type'), textOf(tile, 'class'), ...propertyNames(tile), picture]);
  }
  // Tiled's terrain brush marks the edges and corners of a tile with named colours.
  for (const set of partsOf(tileset, 'wangsets')) {
    const colours = partsOf(set, 'colors').map((colour) => textOf(colour, 'name'));
    for (const tile of partsOf(set, 'wangtiles')) {
      const given = field(tile, 'wangid');
      const marks: unknown[] = Array.isArray(given) ? given.slice(0, 8) : textOf(tile, 'wangid').split(',', 8);
      const marked = marks.map((mark) => (typeof mark === 'object' ? '' : (colours[Number(mark) - 1] ?? '')));
      const share = (name: string): number => marked.filter((other) => other === name).length;
      add(
        textOf(tile, 'tileid'),
        marked.toSorted((a, b) => share(b) - share(a)),
      );
    }
  }
  return names;
}

export interface TileNames {
  names: Map<number, string[]>;
  /** The paths of tilesets that were not at hand. */
  absent: string[];
  warnings: string[];
}

/** Names tiles from their tilesets. A map needs none of them, so one that is absent or damaged is only remarked on. */
export function nameTiles(map: Part, ids: readonly number[], find: FindTileset): TileNames {
  const found: TileNames = { names: new Map(), absent: [], warnings: [] };
  const open = (source: string): Part => {
    try {
      const bytes = find(source);
      if (!bytes) found.absent.push(source);
      const root = bytes ? readDocument(bytes).root : {};
      if (!['', 'tileset'].includes(textOf(root, 'type'))) throw new FileError('It holds something else.');
      return root;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const cause = describeProblem(error.problems[0]!);
      found.warnings.push(
        `The tileset ${quote(fileNameOf(source))} cannot be read, so its tiles have no names: ${cause}`,
      );
      return {};
    }
  };
  const waiting = partsOf(map, 'tilesets')
    .map((part) => ({ part, first: Number(textOf(part, 'firstgid')) }))
    .filter(({ first }) => first >= 1)
    .sort((a, b) => b.first - a.first);
  const opened = new Map<Part | string, Map<number, string[]>>();
  let owner: (typeof waiting)[number] | undefined;
  for (const id of ids.toSorted((a, b) => a - b)) {
    while ((waiting.at(-1)?.first ?? Infinity) <= id) owner = waiting.pop();
    if (!owner) continue;
    const source = textOf(owner.part, 'source');
    const key = source || owner.part;
    if (!opened.has(key)) opened.set(key, namesIn(source ? open(source) : owner.part));
    found.names.set(id, opened.get(key)!.get(id - owner.first) ?? []);
  }
  return found;
}
