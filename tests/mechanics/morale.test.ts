import { expect, test } from 'vitest';
import { applying, reasonFor, sumOf } from '../../src/mechanics/modifiers';
import { moraleLookup, needed, outcomes, testMorale } from '../../src/mechanics/morale';

const term = (amount) => ({ amount, rule: 'N8.2', key: 'term' });
const failures = [
  [1, 'shaken'],
  [3, 'rout'],
] as const;
const d6 = (morale, more = {}) => ({ faces: 6, morale, modifiers: [], failures, ...more });

test('modifiers that do not apply or count for nothing are dropped, and the rest are signed and summed', () => {
  const terms = applying(term(2), false, term(0), undefined, term(-3));
  expect(terms.map((it) => reasonFor(it).text.values!.amount)).toEqual(['+2', '−3']);
  expect([sumOf(terms), needed(d6(4, { modifiers: terms }))]).toEqual([-1, 3]);
});

test('N8.1, N8.3: a roll at or below morale passes, and the margin picks the failure', () => {
  expect(outcomes(d6(2))).toEqual(['pass', 'pass', 'shaken', 'shaken', 'rout', 'rout']);
  expect(outcomes(d6(4, { failures: [[2, 'rout']] }))).toEqual(['pass', 'pass', 'pass', 'pass', 'rout', 'rout']);
});

test('N8.1: natural rolls count only where the book has them', () => {
  expect([outcomes(d6(9)).at(-1), outcomes(d6(-5))[0]]).toEqual(['pass', 'rout']);
  expect(outcomes(d6(9, { naturals: true })).slice(-2)).toEqual(['pass', 'shaken']);
  expect(outcomes(d6(-5, { naturals: true }))).toEqual(['pass', 'rout', 'rout', 'rout', 'rout', 'rout']);
});

test('a test rolls one die, and its table shows the rolls for each result', () => {
  const turn: any = { roll: ({ count, meanings }) => Array(count).fill(meanings[4]) };
  const result = testMorale(turn, d6(4), { die: 'd6', side: 0, purpose: { key: 'test' }, rule: 'N8.1' });
  expect(moraleLookup({ key: 'morale' }, d6(4), result)).toMatchObject({
    columns: ['pass', 'shaken', 'rout'],
    rows: [['d6', '1–4', '5–6', '–']],
    column: 1,
  });
});
