import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { adopted } from '../formats/outside-game';
import { addOutsideGame } from '../games';
import { addGame } from '../library/load';
import { ENTRY, readGameFiles, type GameFiles } from './game-files';

export interface OutsideGame extends GameFiles {
  id: string;
}

const THREADS_KEY = 'games';
let resolving = false;

/** A game's default export. It gets this Hexfield's `hexfield/game`, whichever its own package has installed, or none. */
export async function importGame(script: string, path: string): Promise<unknown> {
  if (!resolving) {
    const entry = JSON.stringify(new URL('../lib/game.js', pathToFileURL(script)).href);
    const hook = `export const resolve = (name, context, next) => next(name === '${ENTRY}' ? ${entry} : name, context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`);
    resolving = true;
  }
  return ((await import(/* @vite-ignore */ pathToFileURL(path).href)) as { default?: unknown }).default;
}

export function filesOf(folder: string): Promise<GameFiles> {
  return readGameFiles(folder, (depth) => `${'../'.repeat(depth + 2)}game.js`);
}

/** `--game`: adds each folder's game, to this thread and to those that it starts. */
export async function addGames(script: string, folders: readonly string[]): Promise<OutsideGame[]> {
  const games: OutsideGame[] = [];
  for (const folder of folders) {
    const files = await filesOf(folder);
    if (games.some(({ path }) => path === files.path)) continue;
    try {
      const game = await importGame(script, files.path);
      await addGame(game);
      games.push({ ...files, id: (game as { id: string }).id });
    } catch (error) {
      throw new Error(`${folder}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
    }
  }
  setEnvironmentData(
    THREADS_KEY,
    games.map(({ id, path }) => [id, path]),
  );
  return games;
}

/** In a worker thread: adds the games that the command was given. */
export function inheritGames(script: string): void {
  for (const [id, path] of (getEnvironmentData(THREADS_KEY) ?? []) as [string, string][])
    addOutsideGame(id, async () => adopted(await importGame(script, path)));
}

/** What the site serves for some games, by path: their list, and each one's modules. */
export function pagesFor(games: readonly OutsideGame[]): Map<string, { type: string; text: string }> {
  const list = games.map(({ id, main }) => ({
    id,
    module: `games/${id}/${main.split('/').map(encodeURIComponent).join('/')}`,
  }));
  const modules = games.flatMap(({ id, modules: own }) =>
    [...own].map(([name, text]) => [`/games/${id}/${name}`, { type: 'text/javascript', text }] as const),
  );
  return new Map([['/games.json', { type: 'application/json', text: JSON.stringify(list) }], ...modules]);
}
