// The files that commands write. None replaces another unless --force says so.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { failureAt } from './input';
import { counted } from './terminal';

export function recordName(prefix: string, game: number): string {
  return `${prefix}-${String(game).padStart(4, '0')}.json`;
}

function inTheWay(path: string, others = 0): Error {
  const more = others > 0 ? `, with ${counted(others, 'other')} that would be replaced` : '';
  return new Error(`${path}: This file already exists${more}. Choose another place, or overwrite with --force.`);
}

/** Makes a folder if need be, and refuses one that holds a file which must not be replaced. */
export function prepareFolder(folder: string, isInTheWay: (name: string) => boolean): void {
  let names: string[];
  try {
    mkdirSync(folder, { recursive: true });
    names = readdirSync(folder);
  } catch (error) {
    throw failureAt(folder, error);
  }
  const [first, ...others] = names.filter(isInTheWay).sort();
  if (first) throw inTheWay(join(folder, first), others.length);
}

export function writeFile(path: string, content: string, force: boolean): void {
  try {
    writeFileSync(path, content, { flag: force ? 'w' : 'wx' });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? inTheWay(path) : failureAt(path, error);
  }
}
