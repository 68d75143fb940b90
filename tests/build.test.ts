import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// These read what `npm test` builds first.
const built = (path) => new URL(`../dist/${path}`, import.meta.url);
const read = (path) => readFileSync(built(path), 'utf8');

test.each([
  ['site', ['pixi.js', 'react-dom', 'comlink', 'workbox-core', '@fontsource/cinzel', '@fontsource/source-sans-3']],
  ['cli', ['commander', 'fflate', 'zod']],
  ['lib', ['i18next', 'pure-rand']],
])('dist/%s carries the licences of what it bundles', (folder, packages) => {
  const notices = read(`${folder}/licences.txt`).split(/^## /m);
  for (const name of [...packages, 'game-icons.net']) {
    expect(notices.find((notice) => notice.split(/\s/)[0] === name) ?? '', name).toMatch(/copyright|creativecommons/i);
  }
});

test('nothing imports a worker’s entry, which WebKit would then run twice', () => {
  const scripts = readdirSync(built('site/assets'))
    .filter((name) => name.endsWith('.js'))
    .map((name) => read(`site/assets/${name}`))
    .join('\n');
  const entries = [...scripts.matchAll(/new Worker\(new URL\([^)]*?([\w-]+\.js)/g)].map(([, name]) => name);
  const imported = [...scripts.matchAll(/(?:from|import)\(?["`]\.\/([\w-]+\.js)/g)].map(([, name]) => name);
  expect(new Set(entries.map((name) => name.split('-')[0]))).toEqual(new Set(['ground', 'rules']));
  expect(imported.length).toBeGreaterThan(entries.length);
  expect(entries.filter((name) => imported.includes(name))).toEqual([]);
});

test('the worker that paints ground loads no schema, words or rules', () => {
  const files = new Set<string>(readdirSync(built('site/assets')).filter((name) => name.startsWith('ground-worker')));
  for (const file of files) {
    const script = read(`site/assets/${file}`);
    expect(/_zod|skipOnVariables|scenarioSchema/.exec(script)?.[0], file).toBeUndefined();
    for (const [, name] of script.matchAll(/(?:from|import)\(?["`]\.\/([\w-]+\.js)/g)) files.add(name);
  }
  expect(files.size).toBeGreaterThan(3);
});
