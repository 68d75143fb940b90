import { expect, test } from 'vitest';
import { readAddress } from '../../src/app/address';
import { ruleBookFor } from '../../src/app/rules/link';
import { found, rowUnder } from '../../src/app/rules/search';
import { settingWith } from '../../src/app/rules/house-rules';
import { ruleTexts } from '../../src/engine/text/rule-book';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRuleset, loadRulesets } from '../../src/games';

const ancients = (await loadRuleset('ancients'))!;
const book = async (id) => (await loadRuleset(id))!.ruleBook;

test('a search finds rules by their heading, and by a row of their table', () => {
  expect(found(ancients.ruleBook, 'victory').map(({ rule }) => rule)).toContain('A3.4');
  const { blocks } = found(ancients.ruleBook, 'Steep hill').find(({ rule }) => rule === 'A13.2')!;
  expect(blocks).toEqual([
    [expect.stringMatching(/^\| Terrain/), expect.any(String), expect.stringMatching(/^\| Steep hill/)],
  ]);
  expect(found(ancients.ruleBook, 'zeppelin')).toEqual([]);
});

test.each(await loadRulesets())('no rule or line of the $id book is beyond a search', ({ ruleBook }) => {
  const all = found(ruleBook, '');
  expect(all.flatMap(({ rule }) => rule ?? [])).toEqual(Object.keys(ruleTexts(ruleBook)));
  const kept = new Set(all.flatMap(({ blocks }) => blocks.flat()));
  const lines = ruleBook.split('\n').filter((line) => /^[^#|]/.test(line) && Object.keys(ruleTexts(line)).length === 0);
  expect(lines.filter((line) => !kept.has(line))).toEqual([]);
});

test.each([
  ['ancients', 'A2.1', 'Heavy infantry', /^Unit: Heavy infantry · Class: heavy · Blocks: 4/],
  ['napoleonic', 'N2.2', 'Militia', /SP: 9/],
  ['medieval', 'M4.2', 'Road', /Foot MP: 1/],
  ['starfall', 'S9.3', 'Picket', /Cost: 2/],
])('%s %s opens with the row for %s', async (id, rule, name, row) => {
  expect(rowUnder(await book(id), rule, name)).toMatch(row);
});

test('the book’s address carries a battle’s house rules and options, and nothing for a standard game', () => {
  const file = ancients.scenarios.skirmish as object;
  expect(ruleBookFor(checkScenario(ancients, file).setting)).toBe('#/rules/ancients');
  const { setting } = checkScenario(ancients, {
    ...file,
    rules: { units: { archers: { dice: 3 } } },
    options: { elephantRerollChain: true },
  });
  const opened = settingWith(ancients, readAddress(ruleBookFor(setting, { rule: 'A2.1' })).query.get('with'));
  expect([opened.rules, opened.options]).toEqual([setting.rules, setting.options]);
  for (const damaged of ['{"rul', '[]', '{"rules":{"units":{"archers":{"dice":"many"}}}}'])
    expect(() => settingWith(ancients, damaged)).toThrow(/house rules in this address are damaged/);
});
