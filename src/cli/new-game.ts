import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { typeName } from '../engine';
import { RULESET_IDS } from '../games';
import { failureAt } from './input';
import { print, printJson } from './terminal';

const TEMPLATE = import.meta.glob<string>('./template/**', { query: '?raw', import: 'default', eager: true });

function packageFor(id: string, hexfield: string): string {
  const manifest = {
    name: id,
    version: '0.1.0',
    private: true,
    type: 'module',
    exports: './game.js',
    scripts: { start: 'hexfield serve --game . --open', test: 'node --test' },
    dependencies: { hexfield: `file:${hexfield.replaceAll(sep, '/')}` },
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

/** `script` is the built command, two folders inside the Hexfield that the new package depends on. */
export function newGame(script: string, folder: string, { json }: { json?: true }): void {
  const letters = basename(resolve(folder)).normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const id = letters.match(/[a-z\d]+/g)?.join('-') ?? '';
  if (!/^[a-z].{0,39}$/.test(id))
    throw new Error(
      `${folder}: The folder names the game, and needs a name of up to 40 characters that begins with a letter from a to z.`,
    );
  if (id === 'hexfield' || RULESET_IDS.includes(id))
    throw new Error(`${folder}: There is already a game called "${id}". Choose another name.`);
  const renamed = (text: string): string =>
    text.replaceAll(/\b[Bb]rawl\b/g, (word) => (word === 'brawl' ? id : typeName(id)));
  const files = {
    ...Object.fromEntries(
      Object.entries(TEMPLATE).map(([path, text]) => [path.replace('./template/', ''), renamed(text)]),
    ),
    'package.json': packageFor(id, resolve(dirname(script), '..', '..')),
    // Otherwise npm would build the linked Hexfield again.
    '.npmrc': 'ignore-scripts=true\n',
    '.gitignore': 'node_modules\n',
  };
  try {
    if (existsSync(folder) && readdirSync(folder).some((name) => !['.git', '.DS_Store'].includes(name)))
      throw new Error('This folder is not empty, and nothing was written.');
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text, { flag: 'wx' });
    }
  } catch (error) {
    throw failureAt(folder, error);
  }
  if (json) printJson({ id, files: Object.keys(files) });
  else print([`Wrote the game "${id}" in ${folder}. In that folder:`, '  npm install', '  npm test', '  npm start']);
}
