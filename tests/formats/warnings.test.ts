import { expect, test } from 'vitest';
import { findingsIn } from '../../src/app/workshop/draft/view';
import { checkScenario } from '../../src/formats/scenario-file';
import { duel, duelScenario } from '../engine/duel';

const wary = { ...duel, warnings: () => [{ path: ['title'], message: 'nobody can win' }] };
const FILE = duelScenario();

test('a ruleset’s warning is told by the reader and by the workshop, and refuses nothing', () => {
  const { setting, warnings } = checkScenario(wary, FILE);
  expect(warnings).toEqual(['title: Nobody can win.']);
  expect(findingsIn(wary, setting.scenario)).toMatchObject({ flaws: [], warnings: [{ message: 'Nobody can win.' }] });
});

test.each([
  ['name', 'Rome', ' ROME'],
  ['colour', '#A3281F', '#a3281f'],
])('sides with one %s draw a warning', (field, ...values) => {
  const sides = FILE.sides.map((side, index) => ({ ...side, [field]: values[index] }));
  expect(checkScenario(duel, { ...FILE, sides }).warnings).toEqual([expect.stringMatching(/Both sides have the/)]);
  expect(checkScenario(duel, FILE).warnings).toEqual([]);
});
