import { expect, test } from 'vitest';
import { EFFECTS } from '../../../src/games/medieval/rules/effects';
import { stagedOdds } from '../../../src/engine/odds/staged-odds';
import { ruleTexts } from '../../../src/engine/text/rule-book';
import { checkScenario } from '../../../src/formats/scenario-file';
import medieval from '../../../src/games/medieval';
import { faultsIn } from '../../../src/testing/words';
import { wordingOf } from '../../../src/engine/text/wording';
import { STATE_RULES } from '../../../src/games/medieval/rules/game';
import { TRAIT_RULES } from '../../../src/games/medieval/rules/tables/men';
import { being, rider, scenarioOf } from './skirmish';

function oddsAt(position, to) {
  const { setting } = checkScenario(medieval, scenarioOf(position));
  return stagedOdds(setting, setting.map.grid.parse('F5'), setting.map.grid.parse(to)) as any;
}

test('M6.5: the odds of a blow at 3:1 are its column’s', () => {
  const { pieces, estimated } = oddsAt({ red: { F5: 'sergeant' }, blue: { G5: 'archer' } }, 'G5');
  const tenths = pieces
    .toSorted((a, b) => a.piece - b.piece)
    .map(({ hurt, displaced, marked }) => [hurt, displaced, marked.stunned ?? 0].map((it) => Math.round(it * 10)));
  expect([estimated, tenths]).toEqual([
    null,
    [
      [1, 1, 0],
      [1, 3, 1],
    ],
  ]);
});

test('M5.6: the odds of a shot are its row’s, and a blocked one says why', () => {
  const position = { red: { F5: 'crossbowman' }, blue: { K5: 'archer' } };
  const [{ strength }] = oddsAt(position, 'K5').pieces;
  expect([0, 1, 2].map((left) => Math.round(strength[left] * 10))).toEqual([1, 3, 6]);
  expect(oddsAt({ ...position, terrain: { wall: ['H5'] } }, 'K5').refused.key).toBe('no.sight');
});

test('every effect, trait and state has its name and its rule', () => {
  const rules = ruleTexts(medieval.ruleBook);
  const named = [
    ...EFFECTS.map(({ name, rule }) => [name, rule]),
    ...Object.entries({ ...TRAIT_RULES, ...STATE_RULES }),
  ];
  expect(named.filter(([name, rule]) => !medieval.messages[`name.${name}`] || !rules[rule])).toEqual([]);
});

test('every piece can be told of, in every state', () => {
  const { profiles, structures } = medieval.rules.standard as any;
  const types = [...Object.keys(profiles), ...Object.keys(structures)];
  const red = Object.fromEntries(types.map((type, at) => [`${'BCDEF'[at % 5]}${1 + Math.floor(at / 5)}`, type]));
  const { setting } = checkScenario(medieval, scenarioOf({ red }));
  const pieces = medieval.setup(setting).board.pieces.map((piece) => ({ ...piece, markers: Object.keys(STATE_RULES) }));
  expect(
    faultsIn(
      pieces.map((piece) => medieval.pieceFacts(setting, piece)),
      wordingOf(medieval),
    ),
  ).toEqual([]);
});

test.each([
  [{ red: { F5: ['archer', 'guard'] } }, 'F5 already holds a character'],
  [{ red: { F5: 'ram' }, terrain: { hut: ['F5'] } }, 'F5 already holds a structure'],
  [{ red: { F5: 'archer' }, terrain: { wall: ['F5'] } }, 'on foot can stand in F5'],
  [{ red: { F5: rider('archer') } }, 'cannot ride'],
  [{ red: { F5: { type: 'archer', weapon: 'musket' } } }, 'no weapon called "musket"'],
  [{ red: { F5: { type: 'archer', hates: ['nobody'] } } }, 'the id or the type "nobody"'],
  [{ red: { F5: being('ram', 'stunned') } }, 'cannot be stunned'],
  [{ red: { F5: { type: 'archer', strength: 3 } } }, 'at most 2'],
  [{ blue: { F5: 'archer' }, alone: true }, 'Red has no characters'],
  [{ objectives: [{ hex: 'F5', side: 'red', goal: 'destroy', points: 1 }] }, 'no fixed structure'],
  [{ rules: { structures: { wall: { ruin: 'dust' } } } }, 'no terrain called "dust"'],
])('a faulty scenario is refused: %j', (position, message) => {
  expect(() => checkScenario(medieval, scenarioOf(position))).toThrow(message);
});

test('the shipped battles have turn limits, the ambush six a side, and the siege its size', () => {
  const [ambush, , , siege] = Object.values<any>(medieval.scenarios);
  expect(Object.values<any>(medieval.scenarios).filter(({ rounds }) => !(rounds <= 14))).toEqual([]);
  expect(ambush.sides.map(({ id }) => ambush.pieces.filter(({ side }) => side === id).length)).toEqual([6, 6]);
  const { profiles, engines } = medieval.rules.standard as any;
  expect([siege.map.columns, siege.map.rows]).toEqual([60, 40]);
  expect(siege.pieces.filter(({ type }) => profiles[type] ?? engines[type]).length).toBeGreaterThanOrEqual(80);
});
