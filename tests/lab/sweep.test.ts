import { expect, test } from 'vitest';
import { loadScenario } from '../../src';
import { seeded, subSeed } from '../../src/engine/chance/chance';
import { numberAt, numbersOf, pathTyped, valuesTyped, withNumber } from '../../src/formats/numbers';
import { NO_GAMES } from '../../src/lab/simulate';
import { scoreOf, sweep } from '../../src/lab/sweep';
import { SHIPPED } from '../suite/games';

/** Sweeps coins whose chances are known. A chance of null never finishes. */
async function sweepOf(chances, more = {}) {
  const played = chances.map(() => []);
  const tossed = (which, first, games) => {
    const numbers = Array.from({ length: games }, (_, index) => first + index);
    played[which].push(...numbers);
    const won = numbers.filter((game) => seeded(subSeed(1, game)).below(1000) < 1000 * chances[which]).length;
    return { ...NO_GAMES, games, ...(chances[which] === null ? { unfinished: games } : { wins: [won, games - won] }) };
  };
  const play = async (_, { first, games, onPart }, some) =>
    onPart({ findings: { totals: some.map((which) => ({ tally: tossed(which, first, games) })) } });
  const run = { first: 0, signal: new AbortController().signal, play, onProgress() {}, ...more };
  return { ...(await sweep({ scenarios: chances }, run)), played };
}

test('a sweep finds the even value, spends little on the hopeless, and confirms on games of their own', async () => {
  const { evenest, tallies, confirmed, played } = await sweepOf([0.02, 0.4, 0.5, 0.62, 0.98]);
  expect(evenest).toBe(2);
  expect(Math.max(tallies[0].games, tallies[4].games)).toBeLessThanOrEqual(50);
  expect(tallies[2].games).toBeGreaterThanOrEqual(200);
  expect(new Set(played[2]).size).toBe(tallies[2].games + 400);
  expect(Math.abs(scoreOf(confirmed).value - 0.5)).toBeLessThan(0.075);
});

test('told how many games, it plays just those', async () => {
  expect((await sweepOf([0, 0.5, 1], { games: 30 })).played.map(({ length }) => length)).toEqual([30, 30, 30]);
});

test('a value whose games never finish is not called even, and a stopped sweep names none', async () => {
  expect((await sweepOf([null, 0.9])).evenest).toBe(1);
  expect((await sweepOf([null])).evenest).toBeUndefined();
  expect((await sweepOf([0.5], { signal: AbortSignal.abort() })).evenest).toBeUndefined();
});

test('a draw counts half, and an unfinished game not at all', () => {
  expect(scoreOf({ games: 12, wins: [2, 4], draws: 4, unfinished: 2 }).value).toBe(0.4);
});

test.each(SHIPPED)('$id: a listed number can be typed, and set to itself changes nothing', ({ setting }) => {
  const paths = numbersOf(setting);
  for (const path of [paths[0], paths.at(-1)]) {
    expect(pathTyped(setting, path.join('.'))).toEqual(path);
    expect(withNumber(setting, path, numberAt(setting, path)).scenario).toEqual(setting.scenario);
  }
});

test('a number is changed in the scenario, in its tables, or where it was left out', async () => {
  const setting = await loadScenario('skirmish');
  const changed = (typed, value) => withNumber(setting, pathTyped(setting, typed), value);
  expect(changed(' Sides[1].Banners', 5).scenario.sides.map(({ banners }) => banners)).toEqual([3, 5]);
  expect(changed('pieces.0.strength', 2).scenario.pieces[0].strength).toBe(2);
  const { rules, scenario } = changed('rules.units.archers.blocks', 3);
  expect([rules.units.archers.blocks, scenario.rules]).toEqual([3, { units: { archers: { blocks: 3 } } }]);
  for (const typed of ['sides.0.baners', 'sides.2.banners', 'title', 'sides.0', '', 'rules.units.archers.blcks'])
    expect(() => changed(typed, 2), typed).toThrow(/no number at|cannot be played.*blcks/);
  expect(() => changed('sides.0.banners', 0)).toThrow(/^0 cannot be played\. sides\[0\]\.banners/);
});

test('values are read as people list them', () => {
  expect(valuesTyped(' 3, 4;5  −1,3,')).toEqual([3, 4, 5, -1]);
  expect(() => valuesTyped('3-5')).toThrow('not a number');
  for (const typed of ['', [...Array(21).keys()].join()]) expect(() => valuesTyped(typed)).toThrow('from 1 to 20');
});
