import { describeProblem, FileError } from '../file-error';
import { quote } from '../names';
import { partsOf, readDocument, textOf, type Part } from './document';
import { fileNameOf, namesIn, type TilesetNames } from './tile-names';

/** Gives the bytes of a tileset that a map names by its path, if they are at hand. */
export type FindTileset = (source: string) => Uint8Array | undefined;

export interface Named {
  /** What its tileset calls it, the likeliest name of a terrain first. Empty without the tileset. */
  names: string[];
  /** What its tileset is called. */
  family?: string[];
}

export interface Tilesets {
  /** Opens the tile's tileset, if it has not been yet. */
  namesOf(id: number): Named;
  /** The paths of those that were wanted, and not at hand. */
  absent: string[];
  warnings: string[];
}

/** A map needs none of its tilesets, so one that is absent or damaged is only remarked on. */
export function tilesetsOf(map: Part, find: FindTileset): Tilesets {
  const found: Omit<Tilesets, 'namesOf'> = { absent: [], warnings: [] };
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
  const owners = partsOf(map, 'tilesets')
    .map((part) => ({ part, first: Number(textOf(part, 'firstgid')), source: textOf(part, 'source') }))
    .filter(({ first }) => first >= 1)
    .sort((a, b) => b.first - a.first);
  const opened = new Map<Part | string, TilesetNames>();
  const namesOf = (id: number): Named => {
    const owner = owners.find(({ first }) => first <= id);
    if (!owner) return { names: [] };
    const { part, first, source } = owner;
    if (!opened.has(source || part)) opened.set(source || part, namesIn(source ? open(source) : part, source));
    const { tiles, whole } = opened.get(source || part)!;
    return { names: tiles.get(id - first) ?? [], family: whole };
  };
  return { ...found, namesOf };
}
