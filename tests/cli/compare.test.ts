import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { complaint, FORD, hexfield, json, saved, scratch } from './run';

// On a small field the two units soon meet again.
const SMALL = { ...FORD, map: { columns: 7, rows: 7 } };
saved('ford.json', SMALL);
saved('tamed.json', { ...SMALL, title: 'Tamed', rules: { units: { 'heavy-infantry': { dice: 1, battleBack: 1 } } } });
const table = (folder, name) => csvParse(readFileSync(join(scratch, folder, `ford-seed1-${name}.csv`), 'utf8'));

test('compare gives what two runs of simulate would, and the difference with its interval', async () => {
  const both = await json('compare', 'ford.json', 'tamed.json', '--games', '100', '--csv', 'both');
  expect(await json('simulate', 'ford.json', '--games', '100')).toMatchObject(both.scenario);
  expect(await json('simulate', 'tamed.json', '--games', '100')).toMatchObject(both.variant);
  const { value, low, high } = both.difference.south;
  expect(value).toBeCloseTo((both.variant.wins.south - both.scenario.wins.south) / 100, 12);
  expect([low < value, value < high, high < 0]).toEqual([true, true, true]);
  const won = table('both', 'games').filter((row) => row.played === 'variant' && row.winner === 'south');
  expect(won).toHaveLength(both.variant.wins.south);
});

test('in words it names the bots and warns that people differ, and it records both games', async () => {
  const { stdout } = await hexfield('compare', 'ford.json', 'ford.json', '--games', '1', '--record', 'twins');
  expect(stdout).toMatch(/^Rome +0\.0 points +95% interval .* could be chance$/m);
  expect(stdout).toContain('random against random. People play differently.');
  expect(readdirSync(join(scratch, 'twins'))).toEqual(['ford-seed1-0001.json', 'ford-variant-seed1-0001.json']);
});

test('a run split by --first is the same run', async () => {
  const run = (folder, ...args) => json('simulate', 'ford.json', '--csv', folder, ...args);
  await run('whole', '--games', '7');
  await run('early', '--games', '3');
  await run('late', '--games', '4', '--first', '4');
  expect([...table('early', 'games'), ...table('late', 'games')]).toEqual([...table('whole', 'games')]);
});

test('a variant of another game is refused', async () => {
  expect(await complaint('compare', 'ford.json', 'the-fallen-star')).toMatch(/ancients, and not starfall/);
});
