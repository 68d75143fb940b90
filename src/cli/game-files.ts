import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { isObject } from '../engine';
import { decode } from '../formats/decode';
import { failureAt } from './input';

/** The one package that a game may import. */
export const ENTRY = 'hexfield/game';

/** A game's code as a browser can load it. */
export interface GameFiles {
  /** Its first module, on this disk and among the `modules`. */
  path: string;
  main: string;
  /** Only what the first module leads to, by path within the folder. */
  modules: Map<string, string>;
}

function textAt(path: string): string {
  try {
    return decode(readFileSync(path)).text;
  } catch (error) {
    throw failureAt(path, error);
  }
}

function jsonAt(path: string): unknown {
  const text = textAt(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw failureAt(path, error);
  }
}

/** Node says where a syntax error is only when it is the whole program's. */
function checkSyntax(file: string, source: string): void {
  const { status, stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], {
    input: source,
    encoding: 'utf8',
  });
  if (status === 1)
    throw new Error(`${file}, line ${/:(\d+)/.exec(stderr)?.[1]}: ${/^SyntaxError: (.*)/m.exec(stderr)?.[1]}`);
}

function mainOf(folder: string): string {
  const { exports, main = 'index.js' } = jsonAt(join(folder, 'package.json')) as { exports?: unknown; main?: string };
  let entry: unknown = exports ?? main;
  while (isObject(entry)) entry = entry['.'] ?? entry.import ?? entry.default;
  return join(folder, typeof entry === 'string' ? entry : main);
}

/** Reads a game's package. `entryUrl` gives the address of `hexfield/game`, for a module so many folders deep. */
export async function readGameFiles(given: string, entryUrl: (depth: number) => string): Promise<GameFiles> {
  await init;
  const path = mainOf(given);
  const folder = realpathSync(given);
  const modules = new Map<string, string>();
  const add = (file: string): string => {
    const source = textAt(file);
    const name = relative(given, file).replaceAll(sep, '/');
    if (relative(folder, realpathSync(file)).startsWith('..'))
      throw new Error(`${file} lies outside the game's folder.`);
    if (modules.has(name)) return name;
    modules.set(
      name,
      file.endsWith('.json') ? `export default JSON.parse(${JSON.stringify(JSON.stringify(jsonAt(file)))});` : '',
    );
    if (file.endsWith('.json')) return name;
    checkSyntax(file, source);
    let code = source;
    for (const { n: wanted, s: start, e: end, se: last, d: dynamic } of parse(source, file)[0].toReversed()) {
      if (dynamic !== -1) throw new Error(`${file}: A game has only plain imports, with no import() or import.meta.`);
      if (wanted !== ENTRY && !/^\.\.?\//.test(wanted!))
        throw new Error(`${file} imports "${wanted}". A game imports only its own files and ${ENTRY}.`);
      if (wanted !== ENTRY && !existsSync(join(dirname(file), wanted!)))
        throw new Error(
          `${file} imports "${wanted}", and there is no such file. An import names it in full, with its .js.`,
        );
      if (wanted !== ENTRY) add(join(dirname(file), wanted!));
      // JSON is served as a module, so its import loses its `with`.
      code = `${code.slice(0, start)}${wanted === ENTRY ? entryUrl(name.split('/').length - 1) : wanted}${code[end]}${code.slice(last)}`;
    }
    modules.set(name, code);
    return name;
  };
  return { main: add(path), path: realpathSync(path), modules };
}
