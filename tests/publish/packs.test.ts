import { expect, test } from 'vitest';
import { parseFile } from '../../src/formats/open';
import { RULESETS } from '../../src/games';
import { compareEditions, identityOf, writePack } from '../../src/publish/pack';
import { readPack } from '../../src/publish/read-pack';
import { complaint, FORD, json, saved } from '../cli/run';
import { frozenAt } from '../formats/frozen';

const FILE = frozenAt(3)('wars.pack.json');
const PACK = JSON.parse(String(FILE));
const open = (file) =>
  readPack(parseFile(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file, undefined, 1))), RULESETS);

test('a pack of version 1 opens whole, with its house rules under each battle’s own', async () => {
  const { pack, warnings }: any = await open(String(FILE));
  expect(warnings).toEqual([]);
  expect(pack).toMatchObject({
    title: 'Border wars',
    author: 'The Tuesday club',
    edition: '1.9',
    licence: 'CC BY 4.0',
  });
  expect(pack.scenarios.map(({ title, rules }) => [title, rules.units.warriors])).toEqual([
    ['The ford', { dice: 4, move: 2 }],
    ['The pass', { dice: 2, move: 2 }],
  ]);
  const [own, shipped] = pack.campaigns[0].battles.map(({ scenario }) => scenario);
  expect(own).toEqual(pack.scenarios[0]);
  expect(shipped).toMatchObject({ title: 'Skirmish at the ford', rules: { units: { warriors: { dice: 4 } } } });
  expect((await open(writePack(pack))).pack).toEqual(pack);
});

test('it may be typed loosely', async () => {
  const { licence, scenarios, edition: _, ...rest } = PACK;
  const loose = {
    ...rest,
    License: licence,
    Edition: 2,
    Scenarios: scenarios,
    format: ' Hexfield-Pack ',
    version: '1',
  };
  expect((await open(`// mine\n${JSON.stringify(loose)}`)).pack).toEqual({ ...(await open(PACK)).pack, edition: '2' });
  expect((await open({ ...PACK, scenarios: [FORD], campaigns: [] })).pack.scenarios).toHaveLength(1);
});

test.each([
  [{ author: ' ' }, /author/],
  [{ edition: 1.1 }, /edition: Put it in quotes/],
  [{ edition: undefined, version: 2 }, /own version under "edition"/],
  [{ version: 2 }, /newer version of Hexfield/],
  [{ scenarios: {}, campaigns: [] }, /at least one/],
  [{ houseRules: { ancient: {} } }, /houseRules\.ancient: .*"ancients"/],
  [
    { scenarios: { ford: { ...FORD, pieces: [{ ...FORD.pieces[0], hex: 'Z99' }] } } },
    /line \d+, scenarios\.ford\.pieces\[0\]\.hex/,
  ],
  [{ scenarios: { pass: FORD } }, /campaigns\[0\]: battles\[0\]\.scenario: .*"ford"/],
  [{ scenarios: Array.from({ length: 101 }, () => 0) }, /the limit is 100/],
])('%j is refused', async (change, why) => {
  await expect(open({ ...PACK, ...change })).rejects.toThrow(why);
});

test('editions are compared by number, and packs by title and author', () => {
  expect([compareEditions('1.10', '1.9') > 0, compareEditions('2', '2.0'), compareEditions('2', '2.0.1') < 0]).toEqual([
    true,
    0,
    true,
  ]);
  expect(identityOf({ ...PACK, title: 'BORDER  wars' })).toBe(identityOf(PACK));
  expect(identityOf({ ...PACK, author: 'Another club' })).not.toBe(identityOf(PACK));
});

test('the command gathers files, and lends one’s house rules to the rest', async () => {
  const ford = saved('ford.json', { ...FORD, title: '渡し場', rules: { units: { warriors: { dice: 4 } } } });
  const args = [
    'pack',
    ford,
    'marathon',
    'crossroads',
    '--title',
    'Mine',
    '--author',
    'Me',
    '--licence',
    'CC0',
    '--house-rules',
    ford,
  ];
  expect(await json(...args, '--out', 'mine.json')).toMatchObject({ scenarios: 3, campaigns: 0 });
  const { pack } = await json('validate', 'mine.json');
  expect(pack.scenarios.map(({ rules }) => rules?.units.warriors.dice)).toEqual([4, 4, undefined]);
  expect(await complaint(...args, '--out', 'mine.json')).toContain('already exists');
  expect(await complaint('simulate', 'mine.json')).toContain('This is a pack');
});

test('a fault in the house rules, or in a scenario that a campaign names, is told once and where it is', async () => {
  const faultsOf = async (change) => {
    const file = JSON.parse(String(FILE));
    change(file);
    return (await open(file).catch((error) => error)).problems.map(({ path }) => String(path));
  };
  expect(await faultsOf((file) => (file.houseRules.ancients.rules.units.warriors.dice = 'n/a'))).toEqual([
    'houseRules.ancients.rules.units.warriors.dice',
  ]);
  expect(await faultsOf((file) => (file.scenarios.ford.pieces[0].hex = 'Z99'))).toEqual([
    'scenarios.ford.pieces[0].hex',
  ]);
});
