import { describe, expect, test } from 'vitest';
import fc from 'fast-check';
import { FileError } from '../../src/formats/file-error';
import { checkScenario } from '../../src/formats/scenario-file';
import { duel, duelScenario } from '../engine/duel';
import { open, refusal } from './files';

const FAULTY = `{
  "format": "hexfield-scenario", "version": 1, "ruleset": "duel",
  "map": { "columns": 5, "rows": 4, "missing": ["E2"],
    "terrain": { "forrest": ["C3"],
      "Broken Ground": ["B1"], "broken-ground": [
        "c3"] },
    "hexsides": { "wall": { "A1": ["eats"] } } },
  "sides": [{ "id": "red", "name": "Red" } { "id": "blue", "name": "Blue" }],
  "pieces": [
    { "id": "a", "side": "rad", "type": "heavy-spear", "hex": "F1" },
    { "id": "A", "side": "red", "type": "hevy spear", "hex": "e2" },
    { "side": "blue", "type": "bow", "hex": "4D", "strength": 10 },
    { "side": "blue", "type": "constructor", "strength": "many", "hex": "A2", "hex": "A3" }
  ],
  "objectives": [{ "kind": "hold", "side": "blew", "hexes": [["A1", "A9"]] }, { "kind": "last" }],
  "options": { "longReech": true },
  "rules": { "hitOn": 7, "units": { "bows": { "dice": 101 } } }
}`;

test('every problem is reported at once, with its line, its path and the nearest name', async () => {
  const { problems, message } = await refusal(FAULTY);
  const expected = [
    [undefined, 'title', /missing/],
    [4, 'map.terrain.forrest', /terrain "forrest".*"forest"/],
    [6, 'map.terrain.broken-ground[1]', /C3 is painted twice/],
    [7, 'map.hexsides.wall', /"stone-wall"/],
    [7, 'map.hexsides.wall.A1[0]', /"east"/],
    [8, undefined, /comma/],
    [10, 'pieces[0].side', /side "rad".*"red"/],
    [10, 'pieces[0].hex', /F1 is off the map.*A1 to E4/],
    [11, 'pieces[1].id', /already used by pieces\[0\]/],
    [11, 'pieces[1].type', /"heavy-spear"/],
    [11, 'pieces[1].hex', /map\.missing/],
    [12, 'pieces[2].hex', /such as F5, not "4D"/],
    [12, 'pieces[2].strength', /Too strong/],
    [13, 'pieces[3].type', /Unknown unit type "constructor"/],
    [13, 'pieces[3].strength', /a number, not "many"/],
    [13, 'pieces[3].hex', /twice, as "A2" and "A3"/],
    [15, 'objectives[0].side', /"blue"/],
    [15, 'objectives[0].hexes[0][1]', /A9 is off the map/],
    [15, 'objectives[1].kind', /"last-until"/],
    [16, 'options.longReech', /option "longReech".*"longReach"/],
    [17, 'rules.hitOn', /limit is 6/],
    [17, 'rules.units.bows', /Did you mean "bow"\? A new entry also needs: strength/],
    [17, 'rules.units.bows.dice', /limit is 100/],
  ];
  const found = problems.map((problem) => [problem.line, problem.path, problem.message]);
  for (const [line, path, words] of expected) expect(found).toContainEqual([line, path, expect.stringMatching(words)]);
  expect(found).toHaveLength(expected.length);
  expect(message.split('\n')).toHaveLength(expected.length);
});

test('an unknown ruleset does not hide the other problems', async () => {
  const { message } = await refusal(duelScenario({ ruleset: 'dual', pieces: [{ side: 'red', type: 'x', hex: 'Z9' }] }));
  expect(message).toMatch(/ruleset "dual".*"duel"/);
  expect(message).toMatch(/Z9 is off the map/);
});

test('past 500 problems, the rest are counted', async () => {
  const map = { columns: 5, rows: 4, missing: Array(2000).fill('Z9') };
  const { problems } = await refusal(duelScenario({ map }));
  expect(problems.slice(500)).toEqual([{ message: 'And 1,500 more.' }]);
});

test('a missing key is reported with the misspelling that explains it', async () => {
  const { title, ...rest } = duelScenario();
  expect((await refusal({ ...rest, titel: title })).message).toMatch(/title: This is missing.\n.*"titel".*"title"/);
});

test.each([
  ['nothing', ' \n', /empty/],
  ['a table', 'a,b\n1,2\n', /not a JSON file/],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /not a text file/],
  ['a list', '[1]', /not a Hexfield file/],
  ['other JSON', '{"name": "x"}', /not a Hexfield file/],
  ['half a scenario', '{\n"format": "hexfield-scenario",\n"map": {', /line 3: The file ends too soon/],
  ['curly quotes', '{\n"title": “Zama”\n}', /line 2: .*straight double quotes/],
  ['NaN', '{"version": NaN}', /"NaN" is not a number/],
  ['a later version', duelScenario({ version: 2, map: 'new' }), /^This scenario is from a newer version[^\n]*$/],
  ['a reserved name', JSON.stringify(duelScenario()).replace('"terrain"', '"levels":{"__proto__":1},$&'), /reserved/],
])('a file holding %s is refused with the cause', async (_, file, cause) => {
  expect((await refusal(file)).message).toMatch(cause);
});

test('a parsed scenario for another ruleset is refused', () => {
  expect(() => checkScenario(duel, duelScenario({ ruleset: 'chess' }))).toThrow('Expected "duel", not "chess"');
});

describe('limits', () => {
  const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));
  const pieces = (length) => Array.from({ length }, () => ({ side: 'red', type: 'bow' }));

  test('a scenario at every limit opens', async () => {
    const file = duelScenario({ map: { columns: 256, rows: 256 }, pieces: pieces(4000), extra: nested(63) });
    expect((await open(file)).setting.map.grid.size).toBe(256 * 256);
  });

  test.each([
    ['256 × 256', () => duelScenario({ map: { columns: '257', rows: 1e9 } })],
    ['4,000', () => duelScenario({ pieces: pieces(4001) })],
    ['64 levels', () => duelScenario({ extra: nested(64) })],
    ['64 levels', () => `{"a":${'['.repeat(200_000)}${']'.repeat(200_000)}}`],
    ['64 MB', () => new Uint8Array(64 * 2 ** 20 + 1)],
  ])('one beyond %s is refused by that name', async (limit, file) => {
    expect((await refusal(file())).message).toContain(`the limit is ${limit}`);
  });

  test('a parsed value is held to the nesting limit too', () => {
    expect(() => checkScenario(duel, duelScenario({ extra: nested(64) }))).toThrow('64 levels');
  });
});

test('whatever stretch of a scenario is typed over, it opens or is refused with a FileError', async () => {
  const text = FAULTY.replaceAll(/\s+/g, ' ');
  const typing = fc.oneof(
    fc.json({ maxDepth: 2 }),
    fc.string({ unit: fc.constantFrom(...'{}[]",:/*\\ 1a'.split('')) }),
  );
  const slip = fc.asyncProperty(fc.nat(text.length), fc.nat(12), typing, async (at, length, typed) => {
    await open(text.slice(0, at) + typed + text.slice(at + length)).catch((error) => {
      expect(error).toBeInstanceOf(FileError);
    });
  });
  await fc.assert(slip, { seed: 1, numRuns: 300 });
});

test.each(['2', 'true', 'null', '[]', '""', '2, "ruleset": 2', '"dual", "ruleset": null'])(
  'a ruleset given as %s is named as the fault',
  async (typed) => {
    const { message } = await refusal(JSON.stringify(duelScenario()).replace('"duel"', typed));
    expect(message).toContain('ruleset: ');
  },
);
