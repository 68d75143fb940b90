import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tag, TILESET, tmx, xmlLayer } from '../formats/tiled-maps';
import { complaint, hexfield, json, saved, scratch } from './run';

const rows = [
  [1, 2, 3],
  [6, 0, 1],
];
const mapUsing = (source) =>
  tmx(tag('tileset', { firstgid: 1, source }) + xmlLayer({ rows }) + tag('imagelayer', { name: 'Sketch' }));

mkdirSync(join(scratch, 'maps'));
saved('country.tsx', TILESET);
const VALLEY = saved('maps/The valley.tmx', mapUsing('../country.tsx'));

test('a map is printed as a scenario, with its terrain guessed and an account of it on standard error', async () => {
  const { stdout, stderr } = await hexfield('import', VALLEY, '--ruleset', 'Ancients');
  expect(JSON.parse(stdout)).toMatchObject({ ruleset: 'ancients', title: 'The valley', pieces: [] });
  expect(JSON.parse(stdout).map).toEqual({
    columns: 3,
    rows: 2,
    missing: ['B2'],
    terrain: { forest: ['B1'], marsh: ['C1'] },
  });
  expect(stderr).toContain('Dropped: Image layer "Sketch".');
  expect(stderr).toMatch(/^2 +1 +forest \(guessed\) +Pine trees$/m);
  expect(stderr).toMatch(/^6 +1 +open \(by default\)$/m);
});

test('--terrain overrules a guess, and a tileset is found beside the map', async () => {
  const moved = saved('moved.tmx', mapUsing('C:\\art\\country.tsx'));
  const { map } = await json(
    'import',
    moved,
    '--ruleset',
    'ancients',
    '--terrain',
    '2=open',
    '--terrain',
    '6=Steep Hill',
  );
  expect(map.terrain).toEqual({ marsh: ['C1'], 'steep-hill': ['A2'] });
});

test('terrain shows through a layer of markers, unless --layer chooses that one', async () => {
  const owners = xmlLayer({ name: 'Owners', rows: [[9, 9, 9]] });
  const layers = xmlLayer({ rows: [rows[0]], visible: 0 }) + owners;
  const map = saved('owned.tmx', tmx(tag('tileset', { firstgid: 1, source: 'country.tsx' }) + layers));
  const terrain = async (...args) => (await json('import', map, '--ruleset', 'ancients', ...args)).map.terrain;
  expect(await terrain()).toEqual({ forest: ['B1'], marsh: ['C1'] });
  expect(await terrain('--layer', 'owners')).toBeUndefined();
});

test('an absent tileset and an unused tile id are remarked on', async () => {
  const bare = saved('bare.tmx', mapUsing('lost.tsx'));
  const { stdout, stderr } = await hexfield('import', bare, '--ruleset', 'napoleonic', '--terrain', '3=hill,9=wood');
  expect(JSON.parse(stdout).map.terrain).toEqual({ hill: ['C1'] });
  expect(stderr).toContain('Put "lost.tsx" beside the map');
  expect(stderr).toContain('tile 9, which decides no hex');
});

test('validate says what an imported scenario lacks, and its example mends it', async () => {
  const scenario = await json('import', VALLEY, '--ruleset', 'ancients');
  const [, example] = /pieces: There are no pieces yet\..* such as (\{.*\})\. The types are light-infantry, /.exec(
    await complaint('validate', saved('valley.json', scenario)),
  );
  const pieces = [JSON.parse(example), { side: 'north', type: 'archers', hex: 'A1' }];
  expect((await json('validate', saved('valley.json', { ...scenario, pieces }))).scenario.pieces).toEqual(pieces);
});

test.each([
  [[VALLEY], "required option '--ruleset"],
  [[VALLEY, '--ruleset', 'ancient'], 'Did you mean "ancients"?'],
  [[VALLEY, '--ruleset', 'ancients', '--terrain', '2=forrest'], 'Did you mean "forest"?'],
  [[VALLEY, '--ruleset', 'ancients', '--terrain', 'forest'], 'Expected a tile id'],
  [[VALLEY, '--ruleset', 'ancients', '--terrain', '2=hill,2=lake'], 'both hill and lake'],
  [['absent.tmx', '--ruleset', 'ancients'], 'absent.tmx: There is no such file'],
  [['country.tsx', '--ruleset', 'ancients'], 'country.tsx: This is a tileset'],
])('import %j is refused', async (args, cause) => {
  expect(await complaint('import', ...args)).toContain(cause);
});
