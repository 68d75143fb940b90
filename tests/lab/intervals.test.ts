import { expect, test } from 'vitest';
import { changeOf, excludes, points, shareOf } from '../../src/lab/intervals';
import { seeded } from '../../src/engine/chance/chance';

test('the ends of a share’s interval are the rates that lie 1.96 deviations from what was seen', () => {
  for (const [wins, games] of [
    [100, 200],
    [3, 20],
    [199, 200],
  ]) {
    const { value, low, high } = shareOf(wins, games);
    const deviations = (rate) => (value - rate) / Math.sqrt((rate * (1 - rate)) / games);
    expect(value).toBe(wins / games);
    expect(deviations(low)).toBeCloseTo(1.96, 3);
    expect(deviations(high)).toBeCloseTo(-1.96, 3);
  }
});

test('no wins, all wins and no games still leave doubt', () => {
  expect(shareOf(0, 10)).toEqual({ value: 0, low: 0, high: expect.closeTo(3.8415 / 13.8415, 4) });
  expect(shareOf(10, 10)).toEqual({ value: 1, low: expect.closeTo(10 / 13.8415, 4), high: 1 });
  expect(shareOf(0, 0)).toEqual({ value: 0, low: 0, high: 1 });
  expect(changeOf(0, 0, 100).high).toBeGreaterThan(0);
  expect(changeOf(0, 0, 0)).toEqual({ value: 0, low: -1, high: 1 });
});

test.each([
  [25, 25],
  [30, 10],
  [2, 6],
])('with %i pairs in 100 gained and %i lost, a change’s interval holds the truth about 95 times in 100', (up, down) => {
  const luck = seeded(up);
  const runs = Array.from({ length: 2000 }, () => Array.from({ length: 200 }, () => luck.below(100)));
  const held = runs.filter((pairs) => {
    const [gained, lost] = [pairs.filter((n) => n < up), pairs.filter((n) => n >= 100 - down)];
    return !excludes(changeOf(gained.length, lost.length, 200), (up - down) / 100);
  });
  expect(held.length / runs.length).toBeGreaterThan(0.93);
  expect(held.length / runs.length).toBeLessThan(0.975);
});

test('a change has a sign unless it rounds to nothing', () => {
  expect([0.125, -0.125, -0.0001].map((share) => points(share, true))).toEqual(['+12.5', '−12.5', '0.0']);
});
