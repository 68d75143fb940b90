// Every way in which Tiled, old or new, lets a tileset say what a tile is.
import { isObject } from '../../engine/state/json';
import { field, partsOf, textOf, type Part } from './document';

const MOST_NAMES = 8;
const LONGEST_NAME = 80;

/** The last part of a path from any system. */
export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

function stemOf(path: string): string {
  return fileNameOf(path).replace(/\.\w{1,5}$/, '');
}

function tidied(names: readonly string[]): string[] {
  return [...new Set(names.map((name) => name.trim().slice(0, LONGEST_NAME)).filter(Boolean))].slice(0, MOST_NAMES);
}

/** Before Tiled 1.2, JSON kept tiles and properties by key, where it now keeps lists. */
function keyed(part: Part, key: string): [string, unknown][] {
  const value = field(part, key);
  return isObject(value) ? Object.entries(value) : [];
}

/** The words in a property's value, which may be a class with members, or a list. */
function wordsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(isObject(item) ? item.value : item));
  if (isObject(value)) return Object.entries(value).flatMap(([name, member]) => calledBy({ name, value: member }));
  return typeof value === 'string' && /^\s*\p{L}/u.test(value) && value !== 'false' ? [value] : [];
}

/** What a property calls its owner: its text, or its own name if it is ticked, or the name of its class. */
function calledBy(property: Part): string[] {
  const value = field(property, 'value');
  if (value === true || value === 'true') return [textOf(property, 'name')];
  const kind = textOf(property, 'type') === 'class' ? textOf(property, 'propertytype') : '';
  return [...wordsIn(value), ...propertyNames(property), kind];
}

/** A property about terrain comes first. */
function propertyNames(part: Part): string[] {
  const aside = (property: Part): number => Number(!/terrain|biome/i.test(textOf(property, 'name')));
  return [...partsOf(part, 'properties'), ...keyed(part, 'properties').map(([name, value]) => ({ name, value }))]
    .sort((a, b) => aside(a) - aside(b))
    .flatMap(calledBy);
}

function namesOf(part: Part | undefined): string[] {
  if (!part) return [];
  return [textOf(part, 'name'), textOf(part, 'class'), ...propertyNames(part), stemOf(textOf(part, 'image'))];
}

/** Up to eight indexes, as a list or joined by commas. Before Tiled 1.5, a Wang id was a digit each, last first. */
function marksOf(tile: Part, key: string): number[] {
  const [given, text] = [field(tile, key), textOf(tile, key)];
  if (/^0x/i.test(text)) return Array.from(text.slice(2, 10), (digit) => parseInt(digit, 16)).reverse();
  const marks: unknown[] = Array.isArray(given) ? given.slice(0, 8) : text.split(',', 8);
  return marks.map((mark) => (typeof mark === 'object' || mark === '' ? NaN : Number(mark)));
}

/** The names of the terrains that a tile's corners and edges are marked with, the commonest first. */
function markedNames(marks: (Part | undefined)[]): string[] {
  const share = (mark: Part | undefined): number => marks.filter((other) => other === mark).length;
  return [...new Set(marks)].sort((a, b) => share(b) - share(a)).flatMap(namesOf);
}

export interface TilesetNames {
  /** Each tile's names, by its number within the tileset. */
  tiles: Map<number, string[]>;
  /** What the whole tileset is called. */
  whole: string[];
}

function isOnePicture(tileset: Part): boolean {
  const fills = (size: string): boolean =>
    Number(textOf(tileset, `image${size}`)) / Number(textOf(tileset, `tile${size}`)) < 2;
  return textOf(tileset, 'tilecount') === '1' || (fills('width') && fills('height'));
}

export function namesIn(tileset: Part, source: string): TilesetNames {
  const names = new Map<number, string[]>();
  const add = (id: string, found: string[]): void => {
    if (id !== '') names.set(Number(id), tidied([...(names.get(Number(id)) ?? []), ...found]));
  };
  const older = keyed(tileset, 'tiles').flatMap(([id, tile]) => (isObject(tile) ? [{ ...tile, id }] : []));
  const tiles = [...partsOf(tileset, 'tiles'), ...older];
  const terrains = partsOf(tileset, 'terrains');
  const sets = partsOf(tileset, 'wangsets');
  const coloursOf = (set: Part): Part[][] => ['colors', 'edgecolors', 'cornercolors'].map((key) => partsOf(set, key));

  for (const tile of tiles) add(textOf(tile, 'id'), [textOf(tile, 'type'), ...namesOf(tile)]);
  for (const [id, properties] of keyed(tileset, 'tileproperties')) add(id, propertyNames({ properties }));
  for (const tile of tiles) add(textOf(tile, 'id'), markedNames(marksOf(tile, 'terrain').map((at) => terrains[at])));
  for (const set of sets) {
    const [colours, ...sides] = coloursOf(set);
    for (const tile of partsOf(set, 'wangtiles')) {
      // Edges and corners alternate, and count their colours from 1.
      const marks = marksOf(tile, 'wangid').map((mark, at) => colours![mark - 1] ?? sides[at % 2]![mark - 1]);
      const marked = markedNames(marks);
      add(textOf(tile, 'tileid'), marked.some(Boolean) ? marked : namesOf(set));
    }
  }
  // A terrain, a colour or a set may name the tile that stands for it.
  for (const part of [...terrains, ...sets.flatMap(coloursOf).flat(), ...sets])
    add(textOf(part, 'tile'), namesOf(part));
  for (const tile of tiles) {
    const shapes = field(tile, 'objectgroup');
    const objects = isObject(shapes) ? partsOf(shapes, 'objects') : [];
    const frames = partsOf(tile, 'animation').flatMap((frame) => names.get(Number(textOf(frame, 'tileid'))) ?? []);
    add(textOf(tile, 'id'), [...frames, ...objects.flatMap((shape) => [textOf(shape, 'type'), ...namesOf(shape)])]);
  }
  const whole = tidied([...namesOf(tileset), stemOf(source)]);
  if (isOnePicture(tileset)) add('0', whole);
  return { tiles: names, whole };
}
