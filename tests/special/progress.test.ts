import { expect, test } from 'vitest';
import { marksOn } from '../../src/app/table/marks';
import { knownTo } from '../../src/app/table/table';
import { gradeOf, NOBODY, roundLimit, statusOf, type Trigger } from '../../src/engine';
import { checkScenario } from '../../src/formats/scenario-file';
import { shipped } from '../app/workshop/drafts';

const { ruleset, draft } = await shipped('skirmish');
const [first, second] = draft.sides.map(({ id }) => id);

function battle(triggers: Trigger[], waiting: object[] = []) {
  const { setting } = checkScenario(ruleset, { ...draft, triggers, pieces: [...draft.pieces, ...waiting] });
  return { setting, board: ruleset.setup(setting).board };
}

test.each<[string, Trigger[], number | undefined]>([
  ['as round 9 begins', [{ when: { round: 9 }, then: [{ end: 'score' }] }], 8],
  ['at the second side’s turn in round 9', [{ when: { round: 9, side: second }, then: [{ end: 'draw' }] }], 9],
  ['only on a roll', [{ when: { round: 9, roll: 4 }, then: [{ end: 'score' }] }], undefined],
  [
    'after a rule that fires in round 5',
    [
      { id: 'dusk', when: { round: 5 }, then: [], say: 'Dusk.' },
      { when: { after: 'dusk' }, then: [{ win: first }] },
    ],
    4,
  ],
])('X3.4: the last round of a battle that ends %s', (_, triggers, last) => {
  expect(roundLimit(battle(triggers).setting)).toBe(last);
});

test('X6.1: a secret has no mark and sets no limit but for its own side', () => {
  const ambush = { when: { round: 4 }, then: [{ enter: 'a', at: ['C3'] }, { end: 'draw' as const }], secret: second };
  const { setting, board } = battle([ambush], [{ side: second, type: 'archers', group: 'a' }]);
  const seen = (viewer: number) => {
    const known = knownTo(viewer, setting, board);
    return [marksOn(known, board).map(({ label }) => label), roundLimit(known)];
  };
  expect([0, NOBODY, 1].map(seen)).toEqual([
    [[], undefined],
    [[], undefined],
    [['Round 4'], 3],
  ]);
});

test('X1.7, X3.3: how each rule stands, and the grade of the one that ended the battle', () => {
  const triggers: Trigger[] = [
    { then: [{ exit: ['C3'] }] },
    { when: { side: first, lead: 3 }, then: [{ win: first, grade: 'a rout' }] },
    { when: { side: first, lead: 1 }, then: [{ win: first, grade: 'a narrow win' }] },
  ];
  const { setting, board } = battle(triggers);
  const ended = { ...board, special: { ...board.special!, fired: { 0: 1, 2: 1 } } };
  expect(triggers.map((_, index) => statusOf(setting.scenario, index, ended))).toEqual(['inForce', 'toCome', 'past']);
  expect([board, ended].map((each) => gradeOf(setting.scenario, each))).toEqual([undefined, 'a narrow win']);
});

test('X1.6: a rule that repeats is to come only until it has first fired', () => {
  const { setting, board } = battle([
    { when: { side: first, lead: 1, until: 3 }, repeat: true, then: [{ exit: ['C3'] }] },
  ]);
  const fired = { ...board, special: { ...board.special!, fired: { 0: 1 } } };
  const statuses = [board, fired, { ...fired, round: 4 }].map((each) => statusOf(setting.scenario, 0, each));
  expect(statuses).toEqual(['toCome', 'again', 'past']);
});
