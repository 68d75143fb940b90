import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { recordFor } from '../../src/engine/record/record-view';
import { complaint, FORD, hexfield, json, saved, scratch, SCRIPT } from './run';

const simulate = (...args) => json('simulate', 'ford.json', '--games', '4', '--seed', '7', ...args);
const filesIn = (folder) => readdirSync(join(scratch, folder)).map((name) => join(folder, name));
const read = (file) => readFileSync(join(scratch, file), 'utf8');
const untimed = (summary) => ({ ...summary, seconds: 0 });

let summary, files;
beforeAll(async () => {
  saved('ford.json', FORD);
  summary = await simulate('--record', 'new/folder');
  files = filesIn('new/folder');
});

test('the summary accounts for every game', () => {
  expect(summary).toMatchObject({ games: 4, draws: 0, unfinished: 0, seconds: expect.any(Number) });
  expect(Object.keys(summary.wins)).toEqual(['south', 'north']);
  expect(summary.wins.south + summary.wins.north).toBe(4);
});

test('the same seed gives the same games, whatever --jobs, recorded or not', async () => {
  expect(untimed(await simulate())).toEqual(untimed(summary));
  expect(untimed(await simulate('--jobs', '3', '--bots', 'random,random', '--record', 'again'))).toEqual(
    untimed(summary),
  );
  expect(filesIn('again').map(read)).toEqual(files.map(read));
  expect((await simulate('--seed', '8')).actions).not.toBe(summary.actions);
});

test('a failure in a worker ends the run with its cause', async () => {
  mkdirSync(join(scratch, 'blocked', 'ford-seed1-0002.json'), { recursive: true });
  expect(await complaint('simulate', 'ford.json', '--jobs', '2', '--record', 'blocked', '--force')).toMatch(
    /Game 2.*a folder/,
  );
});

test.each([
  ['simulate', '--record', 'ford-seed1-0003.json'],
  ['simulate', '--csv', 'ford-seed1-hexes.csv'],
  ['compare', '--record', 'ford-variant-seed1-0003.json'],
])('%s %s does nothing if %s exists, until --force', async (command, flag, name) => {
  const folder = command + flag;
  mkdirSync(join(scratch, folder));
  const mine = saved(join(folder, name), 'Mine');
  const args = [command, 'ford.json', ...(command === 'compare' ? ['ford.json'] : []), '--games', '3', flag, folder];
  expect(await complaint(...args, '--jobs', '1')).toMatch(new RegExp(`${name}: This file already exists.*--force`));
  expect(filesIn(folder).map(read)).toEqual(['Mine']);
  await json(...args, '--jobs', '1', '--force');
  expect(read(mine)).not.toBe('Mine');
});

test('the parts of a split run share a folder', async () => {
  for (const first of ['2', '1']) await simulate('--games', '1', '--first', first, '--record', 'parts');
  expect(filesIn('parts').map(read)).toEqual(files.slice(0, 2).map(read));
});

test('each record verifies, and together they tell what the summary did', async () => {
  const replays = await Promise.all(files.map((file) => json('replay', file, '--verify')));
  expect(replays).toHaveLength(4);
  expect(replays.filter(({ winner }) => winner === 'south')).toHaveLength(summary.wins.south);
  expect(replays.reduce((sum, { actions }) => sum + actions, 0)).toBe(summary.actions);
});

test('the log is in the record’s own words, and cites rules', async () => {
  const record = JSON.parse(read(files[0]));
  record.wording.messages['log.wins'] = 'Hail {{side}}!';
  const { stdout } = await hexfield('replay', saved('reworded.json', record));
  expect(stdout).toMatch(/^Turn 1: Rome$/m);
  expect(stdout).toMatch(/\[A\d+\.\d+\]$/m);
  expect(stdout).toMatch(/^Hail (Rome|Carthage)!$/m);
  expect(stdout).not.toMatch(/drew \d+ cards/);
});

test('--max-turns leaves a game unfinished, and its log then keeps both hands hidden', async () => {
  const apart = { ...FORD, pieces: [FORD.pieces[0], { ...FORD.pieces[2], hex: 'A1' }] };
  const cut = await json('simulate', saved('apart.json', apart), '--games', '1', '--max-turns', '2', '--record', 'cut');
  expect(cut).toMatchObject({ unfinished: 1, turns: 2, wins: { south: 0, north: 0 } });
  const [file] = filesIn('cut');
  expect(await json('replay', file)).toMatchObject({ winner: null, finished: false });
  expect((await hexfield('replay', file)).stdout).toMatch(/Rome drew 5 cards[^]*Carthage drew 5 cards/);

  const seen = saved('seen.json', recordFor(0, JSON.parse(read(file))));
  const { stdout } = await hexfield('replay', seen);
  expect(stdout).toMatch(/Carthage drew 5 cards[^]*only what Rome had seen.*cannot be played on/);
  expect(stdout).not.toContain('Rome drew 5 cards');
  expect(await complaint('replay', seen, '--verify')).toContain('cannot be played on');
});

test('--verify fails at the first move that the rules would not have played', async () => {
  const record = JSON.parse(read(files[0]));
  const move = record.moves.findIndex(({ events }) => events.some((event) => event.kind === 'strength'));
  record.moves[move].events.find((event) => event.kind === 'strength').strength += 1;
  expect((await hexfield('replay', saved('forged.json', record))).code).toBe(0);
  expect(await complaint('replay', 'forged.json', '--verify')).toContain(`differ at move ${move},`);
});

test('--verify uses today’s tables, not the record’s', async () => {
  const rules = { units: { warriors: { dice: 1, battleBack: 1 }, 'heavy-infantry': { dice: 1, battleBack: 1 } } };
  await json('simulate', saved('house.json', { ...FORD, rules }), '--games', '1', '--record', 'house');
  const [file] = filesIn('house');
  expect((await json('replay', file, '--verify')).verified).toBe(true);
  // Without its override, this is a record from a time when the standard tables were different.
  const record = JSON.parse(read(file));
  delete record.scenario.rules;
  expect(await complaint('replay', saved('older.json', record), '--verify')).toMatch(/Today's rules differ/);
});

test('a damaged record is refused and left as it was', async () => {
  const half = read(files[0]).slice(0, 5000);
  expect(await complaint('replay', saved('half.json', half))).toMatch(/damaged/);
  expect(read('half.json')).toBe(half);
});

test('a closed pipe is no crash', async () => {
  const child = spawn(process.execPath, [SCRIPT, 'replay', files[0]], { cwd: scratch });
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});
