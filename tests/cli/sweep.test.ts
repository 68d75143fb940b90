import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { complaint, FORD, hexfield, json, saved, scratch } from './run';

test('each value plays the games that simulate would', async () => {
  const flags = ['--games', '12', '--seed', '4'];
  const rows = await json('sweep', 'skirmish', '--set', 'sides.0.banners=3,1', ...flags);
  const { wins } = await json('simulate', 'skirmish', ...flags);
  expect(rows).toMatchObject([
    { value: 3, games: 12, wins },
    { value: 1, games: 12 },
  ]);
  expect(rows[1].wins.rome).toBeGreaterThan(wins.rome);
});

test('it writes records and a table, and keeps those that are there', async () => {
  const args = ['sweep', 'skirmish', '--set', 'sides.0.banners=2,3', '--games', '1', '--record', 'out', '--csv', 'out'];
  expect((await hexfield(...args)).stdout).toContain('The evenest is');
  expect(readdirSync(join(scratch, 'out'))).toEqual([
    'skirmish-2-seed1-0001.json',
    'skirmish-3-seed1-0001.json',
    'skirmish-seed1-sweep.csv',
  ]);
  expect(await complaint(...args)).toContain('already exists');
});

test.each([
  ['sides.0.baners=1,2', 'Did you mean "sides.0.banners"'],
  ['sides.0.banners', 'like this'],
  ['sides.0.banners=2,many', '"many" is not a number'],
])('--set %s is refused', async (set, why) => {
  expect(await complaint('sweep', 'skirmish', '--set', set)).toContain(why);
});

test('--alternate says that moving first helps, where the first blow all but decides', async () => {
  const duel = ['F6', 'F5'].map((hex, at) => ({ side: FORD.sides[at].id, type: 'heavy-infantry', hex, strength: 1 }));
  const file = saved('duel.json', { ...FORD, map: { ...FORD.map, terrain: {} }, pieces: duel });
  const args = ['simulate', file, '--alternate', '--bots', 'greedy', '--games', '100'];
  const { winsByOrder, firstMove } = await json(...args);
  expect([winsByOrder[0] + winsByOrder[1], firstMove.value]).toEqual([100, winsByOrder[0] / 100]);
  // Five dice miss one time in eight.
  expect(firstMove.value).toBeGreaterThan(0.7);
  expect((await hexfield(...args)).stdout).toContain('Moving first helps.');
});
