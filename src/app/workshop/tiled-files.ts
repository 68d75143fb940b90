import { checkSize } from '../../formats/limits';
import { fileNameOf, readTiled, type Choices, type FindTileset, type TiledMap } from '../../formats/tiled';
import { causeOf, Refused } from '../common/refused';

export interface TiledFiles {
  name: string;
  tiled: TiledMap;
  files: File[];
}

/** Reads the map among some files, with the others as its tilesets. */
export async function readTiledFiles(files: File[], choices?: Choices): Promise<TiledFiles> {
  const bytes = new Map<string, Uint8Array>();
  for (const file of files) {
    checkSize(file.size);
    bytes.set(file.name.toLowerCase(), new Uint8Array(await file.arrayBuffer()));
  }
  const rank = ({ name }: File): number => (/\.tm[xj]$/i.test(name) ? 0 : /\.ts[xj]$/i.test(name) ? 2 : 1);
  const [first, ...others] = files.toSorted((a, b) => rank(a) - rank(b));
  // A file called .json or .xml may be either a map or a tileset.
  const candidates = [first!, ...others.filter((file) => rank(first!) === 1 && rank(file) === 1)];
  const findTileset: FindTileset = (source) => bytes.get(fileNameOf(source).toLowerCase());
  const faults: string[] = [];
  for (const { name } of candidates) {
    try {
      const tiled = readTiled(bytes.get(name.toLowerCase())!, findTileset, choices);
      return { name, tiled, files };
    } catch (error) {
      faults.push(`${name}: ${causeOf(error)}`);
    }
  }
  throw new Refused(faults.join('\n'));
}
