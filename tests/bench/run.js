// `npm run bench -- [NAME]… [FOLDER]` bundles each tests/bench/NAME.bench.ts, or all of them, and runs it in a process
// of its own from the project's root. FOLDER holds a built first release to compare with, and is handed to each bench.
// A bench prints its figures with `report`, from figures.ts.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const ENDING = '.bench.ts';
const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = join(root, 'tests', 'bench');

const known = readdirSync(folder).flatMap((file) => (file.endsWith(ENDING) ? [basename(file, ENDING)] : []));
const given = process.argv.slice(2);
// npm has left the folder that the command was typed in.
const asFolder = (typed) => resolve(process.env.INIT_CWD ?? '.', typed);
const release = given.find((typed) => existsSync(join(asFolder(typed), 'dist', 'lib', 'index.js')));
const named = given.filter((typed) => typed !== release).map((name) => basename(name, ENDING));
const unknown = given.find((typed) => typed !== release && !known.includes(basename(typed, ENDING)));
if (unknown !== undefined) {
  console.error(`"${unknown}" is neither a bench (${known.join(', ')}) nor a folder that holds dist/lib/index.js.`);
  process.exit(1);
}

for (const name of named.length > 0 ? named : known) {
  const outDir = join(root, 'node_modules', '.cache', 'bench', name);
  const input = { hexfield: join(folder, name + ENDING) };
  await build({ root, ssr: { external: ['playwright'] }, build: { ssr: true, outDir, rolldownOptions: { input } } });
  console.log(`\n${name}`);
  const args = ['--expose-gc', join(outDir, 'hexfield.js'), ...(release ? [asFolder(release)] : [])];
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
