import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { begun, Holder, nextAction, play } from '../server/client';
import { complaint, hexfield, json, scratch, SCRIPT } from './run';

const textOf = (...path) => readFileSync(join(scratch, ...path), 'utf8');

/** A new game, with each `[file, old, new]` changed in it. */
async function newGame(name: string, ...edits: string[][]) {
  await json('new-game', name);
  for (const [file, was, now] of edits) {
    expect(textOf(name, file)).toContain(was);
    writeFileSync(join(scratch, name, file), textOf(name, file).replace(was, now));
  }
  return name;
}

const THROWS = ['rules.js', "if (action.kind === 'walk') {", "if (action.kind === 'walk') { null.boots;"];

beforeAll(() => Promise.all([newGame('tussle'), newGame('lame', THROWS)]));

test('new-game names the game after its folder, depends on this Hexfield by path, and overwrites nothing', async () => {
  expect(await json('new-game', 'Über Wars')).toMatchObject({ id: 'uber-wars' });
  expect(JSON.parse(textOf('Über Wars', 'package.json')).dependencies).toEqual({
    hexfield: `file:${join(SCRIPT, '../../..')}`,
  });
  expect(await complaint('new-game', 'tussle')).toMatch(/not empty/);
  expect(await complaint('new-game', 'ancients')).toMatch(/already a game called "ancients"/);
  expect(await complaint('new-game', '1944')).toMatch(/begins with a letter/);
});

test('--game adds games to any command, before or after it, and threads play the same games', async () => {
  const listed = await json('--game', 'tussle', 'list', '--game', 'lame');
  expect(listed.slice(-2).map(({ id }) => id)).toEqual(['tussle-yard', 'lame-yard']);
  const run = (jobs) =>
    json('simulate', 'tussle-yard', '--game', 'tussle', '--games', '40', '--bots', 'greedy,random', '--jobs', jobs);
  const [one, two] = await Promise.all([run('1'), run('2')]);
  expect([two.wins, two.unfinished]).toEqual([one.wins, 0]);
  expect(one.wins.red).toBeGreaterThan(one.wins.blue);
  expect(await json('validate', 'tussle/scenarios/yard.json', '--game', 'tussle')).toBeTruthy();
});

test('a record names its game and version, and without the game it says so and is left alone', async () => {
  await json('simulate', 'tussle-yard', '--game', 'tussle', '--games', '1', '--record', 'kept');
  const file = join('kept', readdirSync(join(scratch, 'kept'))[0]);
  const before = textOf(file);
  expect(JSON.parse(before)).toMatchObject({ gameVersion: '0.1.0', scenario: { ruleset: 'tussle' } });
  expect((await hexfield('replay', file, '--game', 'tussle')).stdout).toMatch(/Fighter walked to/);
  expect(await complaint('replay', file)).toMatch(/"tussle".*0\.1\.0.*--game/s);
  expect(textOf(file)).toBe(before);
});

test('an error names the game and the step, on any thread', async () => {
  for (const jobs of ['1', '2'])
    expect(await complaint('simulate', 'lame-yard', '--game', 'lame', '--jobs', jobs)).toMatch(
      /The game "lame" failed in step "walk": .*boots.*\(rules\.js:\d+\)/,
    );
});

test('check-game passes a sound game', async () => {
  expect(await json('check-game', 'tussle')).toEqual({ faults: [] });
});

test.each([
  ['throws', THROWS, /step "walk"/],
  ['lacks-a-word', ['words.js', "'log.walk'", "'log.stroll'"], /log\.walk/],
  ['cites-no-rule', ['rules.js', "because('B1.3', 'log.strike'", "because('B9.9', 'log.strike'"], /B9\.9/],
  ['rolls-its-own', ['rules.js', "dice.filter((die) => die === 'hit').length", 'Math.round(Math.random())'], /seed \d/],
  [
    'skips-events',
    [
      'rules.js',
      "turn.emit({ kind: 'strength', piece: target.id, strength, was: target.strength })",
      'target.strength = strength',
    ],
    /seed \d/,
  ],
])('check-game finds a game that %s, with a seed that shows it again', async (name, edit, fault) => {
  const said = await complaint('check-game', await newGame(name, edit));
  expect(said).toMatch(fault);
  expect(await complaint(.../hexfield (check-game .*)/.exec(said)![1].split(' '))).toMatch(fault);
});

test.each([
  ['reads-disk', ['rules.js', 'const FACES', "import 'node:fs';\nconst FACES"], /imports "node:fs"/],
  [
    'reaches-out',
    ['rules.js', 'const FACES', "import '../tussle/words.js';\nconst FACES"],
    /outside the game's folder/,
  ],
  [
    'unparsed',
    ['rules.js', 'const FACES = [1, 2, 3, 4, 5, 6];', 'const FACES = [1, 2;'],
    /rules\.js, line 15: Unexpected token/,
  ],
  ['no-ending', ['game.js', './rules.js', './rules'], /game\.js imports "\.\/rules".*\.js/],
  ['unlisted', ['game.js', 'hitOn: 4,', 'hitOn: 4, reach: 2,'], /"reach".*not in their schema/],
  ['no-export', ['game.js', 'export default', 'export const game ='], /default export/],
  ['bad-battle', ['scenarios/yard.json', '"D3"', '"Z9"'], /faulty scenario, "bad-battle-yard".*Z9/],
  ['taken-name', ['game.js', "'taken-name-yard'", "'skirmish'"], /"skirmish"/],
])('a game that is %s is refused by its cause', async (name, edit, message) => {
  expect(await complaint('list', '--game', await newGame(name, edit))).toMatch(message);
});

async function serving(...games: string[]) {
  const flags = [...games.flatMap((game) => ['--game', game]), '--port', '0', '--data', 'data', '--json'];
  const child = spawn(process.execPath, [SCRIPT, 'serve', ...flags], { cwd: scratch });
  const stop = async () => {
    if (child.kill()) await once(child, 'close');
  };
  onTestFinished(stop);
  return { ...JSON.parse((await once(child.stdout, 'data'))[0]), stop };
}

test('a server gives out only a game’s modules; its error harms no match, and nor does its absence', async () => {
  const server = await serving('lame', 'tussle');
  const statusOf = async (file) => (await fetch(`http://127.0.0.1:${server.port}/games/lame/${file}`)).status;
  expect(await Promise.all(['rules.js', 'package.json', 'game.test.js', '.npmrc'].map(statusOf))).toEqual([
    200, 404, 404, 404,
  ]);

  const [lame, tussle] = [
    await begun([server], { scenario: 'lame-yard' }),
    await begun([server], { scenario: 'tussle-yard' }),
  ];
  const { seat, body } = (await nextAction(lame.seats))!;
  const refused = await seat.post('/actions', body);
  expect([refused.status, refused.raw]).toEqual([422, expect.stringMatching(/lame.*failed in step.*walk/)]);
  expect((await seat.post('/actions', { ...body, action: { kind: 'pass' } })).status).toBe(200);
  await play(tussle.seats, 4);
  const before = await tussle.seats[0].get();
  await server.stop();

  const { id, key } = tussle.seats[0];
  const without = await serving();
  const lacking = await new Holder(without, id, key).send('GET', '');
  expect([lacking.status, lacking.raw]).toEqual([503, expect.stringMatching(/tussle.*--game/)]);
  await without.stop();
  expect(await new Holder(await serving('tussle'), id, key).get()).toEqual(before);
});
