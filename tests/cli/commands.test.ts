import { Ajv2020 } from 'ajv/dist/2020';
import { expect, test } from 'vitest';
import { loadRuleset, RULESET_IDS } from '../../src/games';
import { version } from '../../package.json';
import { SHIPPED } from '../suite/games';
import { complaint, FORD, hexfield, json, saved } from './run';

test('--version is the package’s', async () => {
  expect(await hexfield('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('list names every shipped scenario', async () => {
  const shipped = SHIPPED.filter(({ ruleset }) => RULESET_IDS.includes(ruleset.id)).map(({ id, file }) => ({
    id,
    ruleset: file.ruleset,
    title: file.title,
  }));
  expect(await json('list')).toEqual(shipped);
  const lines = (await hexfield('list')).stdout.trimEnd().split('\n');
  expect(lines.map((line) => line.split(/ {2,}/))).toEqual(shipped.map((entry) => Object.values(entry)));
});

test('validate prints the scenario normalised, and its warnings apart', async () => {
  const typed = JSON.stringify({ ...FORD, autor: 'Me' })
    .replace('heavy-infantry', 'Heavy Infantry')
    .replaceAll('"F6"', '" f6"');
  const { code, stdout, stderr } = await hexfield(
    'validate',
    saved('typed.json', `\ufeff// Mine\r\n${typed}`),
    '--json',
  );
  expect([code, JSON.parse(stdout).scenario]).toEqual([0, { ...FORD, autor: 'Me' }]);
  expect(stderr).toMatch(/^typed\.json: warning: line 2, autor: Unknown key/);
});

test('validate lists every problem, each with the file’s name', async () => {
  const faulty = JSON.stringify(FORD, undefined, 1).replace('warriors', 'wariors').replace('C3', 'C30');
  expect((await complaint('validate', saved('faulty.json', faulty), '--json')).trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^faulty\.json: line \d+, map\.terrain\.forest\[0\]: C30 is off the map/),
    expect.stringMatching(/^faulty\.json: line \d+, pieces\[2\]\.type: .*"warriors"/),
  ]);
});

test('schema describes a ruleset’s own fields, options and overrides', async () => {
  const { required, properties } = await json('schema', 'Ancients');
  expect(required).toEqual(expect.arrayContaining(['format', 'ruleset', 'map', 'sides', 'pieces']));
  expect(properties.sides.items.required).toContain('banners');
  expect(properties.options.properties.elephantRerollChain.type).toBe('boolean');
  expect(properties.rules.required).toBeUndefined();
  expect((await json('schema')).properties.sides.items.required).toEqual(['id', 'name']);
});

test.each(RULESET_IDS)(
  'the schema of %s suits a strict validator, which takes the shipped scenarios and no misspelt hex',
  async (id) => {
    const grumbles = [];
    const logger = { log: () => {}, warn: (text) => grumbles.push(text), error: (text) => grumbles.push(text) };
    const valid = new Ajv2020({ logger }).compile(await json('schema', id));
    expect(grumbles).toEqual([]);
    const files = Object.values((await loadRuleset(id)).scenarios);
    for (const file of files) expect(valid(file), JSON.stringify(valid.errors)).toBe(true);
    expect(valid({ ...files[0], map: { ...files[0].map, missing: ['5F'] } })).toBe(false);
  },
);

test.each([
  [['simulat'], /unknown command.*\n.*simulate/],
  [['validate'], /missing required argument/],
  [['validate', 'absent.json'], /absent\.json: There is no such file/],
  [['validate', '.'], /a folder/],
  [['schema', 'ancient'], /"ancients"/],
  [['simulate', `${SHIPPED[0].id}x`], new RegExp(`Did you mean "${SHIPPED[0].id}"`)],
  [['simulate', 'ford.json', '--games', '0'], /--games.*whole number from 1/],
  [['simulate', 'ford.json', '--seed', '1.5'], /--seed.*whole number/],
  [['simulate', 'ford.json', '--bots', 'random,randon'], /bot "randon".*"random"/],
  [['simulate', 'ford.json', '--record', 'ford.json'], /a file, not a folder/],
  [['replay', 'ford.json'], /a scenario, not a record/],
  [['--port', '70000'], /from 0 to 65535/],
])('hexfield %j exits 1 with the cause', async (args, cause) => {
  saved('ford.json', FORD);
  expect(await complaint(...args)).toMatch(cause);
});

test('control characters from a file never reach the terminal', async () => {
  const nasty = 'Rome\x1b[2J\x9b31m\x07\r\u202e';
  const sides = [{ ...FORD.sides[0], name: nasty }, FORD.sides[1]];
  const file = saved('nasty.json', { ...FORD, title: nasty, sides, [nasty]: 1 });
  const runs = [
    await hexfield('validate', file),
    await hexfield('validate', file, '--json'),
    await hexfield('validate', saved('worse.json', { ...FORD, ruleset: nasty })),
    await hexfield('simulate', file, '--games', '1', '--record', '.'),
    await hexfield('replay', 'nasty-seed1-0001.json'),
  ];
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toContain('Rome');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(JSON.parse(runs[1].stdout).scenario.title).toBe(nasty);
});
