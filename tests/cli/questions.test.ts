// Each question is put to a battle that was built to have a known answer.
import { expect, test } from 'vitest';
import { cards } from '../../src/games/ancients/rules/tables/cards';
import { complaint, FORD, hexfield, json, saved } from './run';

/** Lakes shut one unit of each side in a corner, and leave M9 beyond anyone's reach. */
const MAP = { ...FORD.map, terrain: { lake: ['B9', 'A8', 'B1', 'A2', 'L9', 'L8'] } };
const SHUT_IN = [
  { id: 'hermit', side: 'south', type: 'medium-infantry', hex: 'A9' },
  { side: 'north', type: 'medium-infantry', hex: 'A1' },
];
const DUEL = {
  ...FORD,
  map: MAP,
  pieces: [
    ...SHUT_IN,
    { side: 'south', type: 'heavy-infantry', hex: 'F6' },
    { side: 'north', type: 'warriors', hex: 'F5', strength: 1 },
  ],
};

test('the only unit that can fight is worth all of its side’s wins, and one that is shut in is worth nothing', async () => {
  const args = ['worth', saved('duel.json', DUEL), '--games', '60', '--max-turns', '12'];
  const { wins } = await json('simulate', ...args.slice(1), '--bots', 'greedy');
  const [hermit, heavy] = (await json(...args)).units;
  expect(wins.south).toBeGreaterThan(40);
  expect(heavy).toMatchObject({ side: 'south', type: 'heavy-infantry', hex: 'F6', cost: 8 });
  expect(heavy.worth.value).toBe(wins.south / 60);
  expect([hermit.worth.low < 0, hermit.worth.high > 0, hermit.worth.high < 0.2]).toEqual([true, true, true]);
  expect((await hexfield(...args, '--games', '2')).stdout).toMatch(/Rome: Heavy infantry at F6 +8 /);
});

test('a leader has a worth of his own, but a piece that a rule names cannot be left out', async () => {
  const generals = async (id) =>
    (await json('worth', id, '--games', '1', '--max-turns', '1')).units.filter(({ type }) => type === 'general');
  expect((await generals('crossroads')).map(({ worth }) => worth?.value)).toEqual([0, 0]);
  const named = saved('named.json', { ...DUEL, triggers: [{ when: { lost: 'hermit' }, then: [{ win: 'north' }] }] });
  expect((await json('worth', named, '--games', '1', '--max-turns', '1')).units[0].worth).toBeNull();
  expect(await complaint('worth', 'the-fallen-star')).toContain('no piece');
  expect((await hexfield('simulate', 'skirmish', '--games', '20')).stdout).toMatch(/Rome: leader +1\.00 +\d\.\d\d led/);
});

test('a battle that runs to a script is decided, and changes hands, just when the script says', async () => {
  const scripted = {
    ...FORD,
    map: MAP,
    sides: FORD.sides.map((side) => ({ ...side, banners: 8 })),
    pieces: SHUT_IN,
    // With every card alike, the deal gives neither side a lead.
    rules: {
      cards: Object.fromEntries(Object.keys(cards).map((face) => [face, { copies: face === 'all-sections' ? 60 : 0 }])),
    },
    triggers: [
      { when: { round: 2 }, then: [{ score: 3, side: 'north' }] },
      { when: { round: 5 }, then: [{ score: 7, side: 'south' }] },
      { when: { round: 10 }, then: [{ win: 'south' }] },
    ],
  };
  const found = await json('appraise', saved('script.json', scripted), '--games', '8');
  // Four rounds of the ten are over when South goes ahead.
  expect(found.decided).toEqual({ value: 0.4, low: 0.4, high: 0.4 });
  expect(found.leadChanges).toEqual({ value: 1, low: 1, high: 1 });
  expect(found.luck.value).toBe(0.5);
  expect(found.rules.map(({ idle }) => idle)).toEqual([false, false, false]);
});

test('it finds the pieces, hexes and special rules that never matter', async () => {
  const triggers = [
    { when: { round: 400 }, then: [{ score: 1, side: 'south' }] },
    { then: [{ unit: { dice: 6 }, for: 'hermit' }] },
    { when: { round: 1 }, then: [], say: 'Dawn.' },
  ];
  const args = ['appraise', saved('idle.json', { ...DUEL, triggers }), '--games', '20', '--max-turns', '30'];
  const { idlePieces, unusedHexes, rules } = await json(...args);
  expect(idlePieces.map(({ piece }) => piece)).toEqual([0, 1]);
  expect(unusedHexes).toContain('M9');
  expect(unusedHexes).not.toContain('F5');
  expect(rules.map(({ fired, idle }) => [fired.value, idle])).toEqual([
    [0, true],
    [1, true],
    [1, false],
  ]);
  expect((await hexfield(...args)).stdout).toContain('Medium infantry at A9, Medium infantry at A1.');
});

test('in a real battle, care counts', async () => {
  expect((await json('appraise', 'hussars-and-dragoons', '--games', '80')).luck.high).toBeLessThan(0.5);
});
