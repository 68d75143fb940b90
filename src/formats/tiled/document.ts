import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { isObject, LIMITS } from '../../engine';
import { decode } from '../decode';
import { FileError } from '../file-error';
import { parseLeniently, Repeated } from '../lenient-json';
import { checkNesting, checkValues, holdsMore, parseStrictly, TOO_DEEP } from '../limits';
import { quote } from '../names';

/** Part of a map or tileset, laid out as in Tiled's JSON, and not yet checked. */
export type Part = Record<string, unknown>;

/** Each costs the XML parser far more memory than its text. Fifteen full layers with a tag for each cell fit. */
const MOST_TAGS = 1_000_000;

/** The list that JSON keeps each XML element in. */
const LISTS = new Map([
  ['layer', 'layers'],
  ['group', 'layers'],
  ['objectgroup', 'layers'],
  ['imagelayer', 'layers'],
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['chunk', 'chunks'],
  ['property', 'properties'],
  ['item', 'properties'],
  ['frame', 'animation'],
  ['terrain', 'terrains'],
  ['wangset', 'wangsets'],
  ['wangcolor', 'colors'],
  ['wangcornercolor', 'cornercolors'],
  ['wangedgecolor', 'edgecolors'],
  ['wangtile', 'wangtiles'],
]);

function elementsIn(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

/** A layer's or chunk's cells: a `<tile>` each, or else encoded text. */
function cellsIn(element: XmlElement): unknown {
  const tiles = elementsIn(element).filter(({ name }) => name === 'tile');
  return tiles.length > 0 ? tiles.map(({ attributes }) => attributes.gid ?? 0) : element.text;
}

function imageIn({ source, width, height }: XmlElement['attributes']): Part {
  return { image: source, imagewidth: width, imageheight: height };
}

function asPart(element: XmlElement, levels: number): Part {
  if (levels === 0) throw new FileError(TOO_DEEP);
  const part: Part = { ...element.attributes };
  if (LISTS.get(element.name) === 'layers') part.type = element.name === 'layer' ? 'tilelayer' : element.name;
  if (element.name === 'chunk') return { ...part, data: cellsIn(element) };
  if (element.name === 'property' && elementsIn(element).length === 0) part.value ??= element.text;
  const lists: Record<string, Part[]> = {};
  const adopt = (child: XmlElement): void => {
    const list = LISTS.get(child.name);
    if (list) (lists[list] ??= []).push(asPart(child, levels - 1));
  };
  for (const child of elementsIn(element)) {
    if (child.name === 'image') Object.assign(part, imageIn(child.attributes));
    else if (child.name === 'objectgroup' && element.name === 'tile') part.objectgroup = asPart(child, levels - 1);
    else if (['properties', 'animation', 'terraintypes', 'wangsets'].includes(child.name))
      elementsIn(child).forEach(adopt);
    else if (child.name === 'data') {
      const chunks = elementsIn(child).filter(({ name }) => name === 'chunk');
      chunks.forEach(adopt);
      const { encoding, compression } = child.attributes;
      Object.assign(part, { encoding, compression }, chunks.length === 0 && { data: cellsIn(child) });
    } else adopt(child);
  }
  return { ...part, ...lists };
}

function fromXml(text: string): Part {
  if (holdsMore(text, '<', MOST_TAGS)) {
    const limit = MOST_TAGS.toLocaleString('en');
    throw new FileError(`The file has too many XML tags: the limit is ${limit}. Save its layers as CSV.`);
  }
  checkValues(text, LIMITS.values);
  const body = text.trimStart();
  try {
    const root = parseXml(body, { ignoreUndefinedEntities: true }).root!;
    return { ...asPart(root, LIMITS.nesting), type: root.name };
  } catch (error) {
    // The parser calls itself for each level, and sets no limit.
    if (error instanceof RangeError || (error as Error).name === 'InternalError') throw new FileError(TOO_DEEP);
    if (!(error instanceof XmlError)) throw error;
    const skipped = text.slice(0, text.length - body.length).split('\n').length - 1;
    const cause = error.message.split(' (line ')[0]!.slice(0, 100);
    throw new FileError([{ line: error.line + skipped, message: `The XML is damaged or cut short: ${cause}.` }]);
  }
}

function fromJson(text: string): unknown {
  let value = parseStrictly(text);
  if (value === undefined) {
    const parsed = parseLeniently(text);
    if (parsed.problems.length > 0) throw new FileError(parsed.problems);
    value = parsed.value;
  }
  checkNesting(value);
  return value;
}

/** Reads either of Tiled's forms, by its contents and not its name. `type` says what the file holds. */
export function readDocument(bytes: Uint8Array): { root: Part; warnings: string[] } {
  const { text, warnings } = decode(bytes, 'Tiled saves XML or JSON text.');
  if (/^\s*</.test(text)) return { root: fromXml(text), warnings };
  const root = text.includes('{') ? fromJson(text) : undefined;
  if (!isObject(root)) throw new FileError('This is not a Tiled file: it is neither XML (.tmx) nor JSON (.tmj).');
  return { root, warnings };
}

export function field(part: Part, key: string): unknown {
  const value = part[key];
  return (value instanceof Repeated ? value.values.at(-1) : value) ?? undefined;
}

export function partsOf(part: Part, key: string): Part[] {
  const value = field(part, key);
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export function textOf(part: Part, key: string): string {
  const value = field(part, key);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** One of Tiled's own words, however it was typed. */
export function wordOf(part: Part, key: string): string {
  return textOf(part, key).toLowerCase();
}

/** XML writes 0 and 1 where JSON writes false and true. */
export function flagOf(part: Part, key: string): boolean | undefined {
  const value = field(part, key);
  return typeof value === 'boolean' ? value : value === undefined ? undefined : !/^(0|false)$/.test(wordOf(part, key));
}

/** `where` names the part in a complaint. */
export function wholeOf(part: Part, key: string, where: string, least = -(2 ** 31)): number {
  const value = field(part, key);
  if (value === undefined) throw new FileError(`${where} has no ${key}.`);
  const number = textOf(part, key) === '' ? NaN : Number(value);
  if (Number.isInteger(number) && number >= least && number < 2 ** 31) return number;
  const range = least >= 0 ? ` from ${least} up` : '';
  throw new FileError(`${where} has the ${key} ${quote(value)}, where a whole number${range} belongs.`);
}
