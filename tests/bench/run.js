// `npm run bench -- [NAME]…` bundles each tests/bench/NAME.bench.ts, or all of them, and runs it in a process of its
// own from the project's root. A bench prints its figures with `report`, from figures.ts.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const ENDING = '.bench.ts';
const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = join(root, 'tests', 'bench');
const outDir = join(root, 'node_modules', '.cache', 'bench');

const known = readdirSync(folder).flatMap((file) => (file.endsWith(ENDING) ? [basename(file, ENDING)] : []));
const named = process.argv.slice(2).map((name) => basename(name, ENDING));
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no bench called "${unknown}". The benches are: ${known.join(', ')}.`);
  process.exit(1);
}

for (const name of named.length > 0 ? named : known) {
  const input = { hexfield: join(folder, name + ENDING) };
  await build({ root, ssr: { external: ['playwright'] }, build: { ssr: true, outDir, rolldownOptions: { input } } });
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', join(outDir, 'hexfield.js')], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
