import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import ancientsWeights from '../../src/games/ancients/ai/weights.json';
import { loadScenario, startMatch, writeRecord } from '../../src';
import { complaint, hexfield, json, saved, scratch } from './run';

test('review names each decision by its move, and blames the random side more', async () => {
  await hexfield('simulate', 'skirmish', '--games', '1', '--bots', 'random,greedy', '--record', 'judged');
  const file = join('judged', 'skirmish-seed1-0001.json');
  const { decisions, totals } = await json('review', file);
  const { moves } = JSON.parse(readFileSync(join(scratch, file), 'utf8'));
  for (const { move, side, loss, verdict, better } of decisions) {
    expect([side, verdict === 'good', better === null]).toEqual([moves[move].side, loss === 0, loss === 0]);
  }
  expect(totals[0].error).toBeGreaterThan(totals[1].error);
  expect((await hexfield('review', file)).stdout).toMatch(/Rome: luck .*\n {2}Turn \d+, .*\n {4}Better: /);
});

test('review refuses a match whose hands are still secret', async () => {
  const { record } = startMatch(await loadScenario('skirmish'));
  expect(await complaint('review', saved('live.json', writeRecord(record)))).toContain('secrets');
});

test('train writes the same weights for a seed, and keeps a file that is there', async () => {
  const flags = ['train', 'starfall', '--games', '12', '--duels', '12', '--checks', '2'];
  const { weights, bands } = await json(...flags, '--out', 'weights.json');
  expect(JSON.parse(readFileSync(join(scratch, 'weights.json'), 'utf8'))).toEqual(weights);
  expect(Object.keys(weights.tuning)).toContain('home');
  expect([(await json(...flags)).weights, bands.length]).toEqual([weights, 5]);
  expect(await complaint(...flags, '--out', 'weights.json')).toContain('already exists');
});

test('train learns a net from nothing, the same for a seed', async () => {
  const flags = ['train', 'napoleonic', '--lessons', '6', '--games', '0', '--duels', '0', '--checks', '1'];
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => json(...flags, '--seed', String(seed))));
  expect(first.weights).toEqual(again.weights);
  expect(first.weights.net).not.toEqual(other.weights.net);
});

test('train learns Hard’s net alone, and only in a game that has details', async () => {
  const flags = ['--lessons', '0', '--hard-lessons', '2', '--games', '0', '--duels', '0', '--checks', '1'];
  const [detailed, plain] = await Promise.all(['ancients', 'napoleonic'].map((game) => json('train', game, ...flags)));
  expect(detailed.weights.net).toEqual(ancientsWeights.net);
  expect(detailed.weights.detailedNet).not.toEqual(ancientsWeights.detailedNet);
  expect(detailed.weights.detailedNet[0][0]).toHaveLength(ancientsWeights.detailedNet[0][0].length);
  expect(plain.weights).not.toHaveProperty('detailedNet');
});

test('train warns that it will save nothing, and names only the battles that it checked', async () => {
  const { stdout, stderr } = await hexfield('train', 'starfall', '--games', '0', '--duels', '1', '--checks', '1');
  expect(stderr).toContain('Without --out');
  expect(stdout).toMatch(/^Checked on 1 greedy game of [\w-]+: /);
});

test('train says which of the flags that were typed do nothing in the game', async () => {
  const { stderr } = await hexfield(
    'train',
    'starfall',
    '--lessons',
    '5',
    '--duels',
    '0',
    '--games',
    '0',
    '--checks',
    '1',
  );
  expect(stderr.trim()).toBe("warning: --lessons does nothing, since this game's value has no `describe`.");
});

test('train refuses a folder for its file before it has learned anything', async () => {
  expect(await complaint('train', 'napoleonic', '--out', '.', '--force')).toContain('is a folder');
});

test.each([
  ['the sides act together', 'the-scrap-run'],
  ['special rules keep time by them', 'burning-camps'],
])('review counts rounds where %s', async (_, id) => {
  await hexfield('simulate', id, '--games', '1', '--bots', 'random,greedy', '--record', 'rounds');
  const { stdout } = await hexfield('review', join('rounds', `${id}-seed1-0001.json`));
  expect(stdout).toMatch(/\n {2}Round \d+, /);
  expect(stdout).not.toMatch(/\n {2}Turn /);
});
