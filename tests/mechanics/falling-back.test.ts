import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullestWaysBack, shortfall, waysBack } from '../../src/mechanics/falling-back';

// A lattice that widens behind hex 0: the tens are the steps taken, so 10 and 11 lie behind 0, and 20 and 21 behind 10.
const behind = (hex) => [hex + 10, hex + 11];

function withdrawal(steps, entries = {}, dangers = {}) {
  return { from: 0, steps, behind, entry: (hex) => entries[hex] ?? 'free', danger: (hex) => dangers[hex] ?? 0 };
}

const ends = (ways) => ways.map(({ end }) => end);

test('every hex in reach has one way, nearest first, beginning with standing still', () => {
  expect(ends(waysBack(withdrawal(2)))).toEqual([0, 10, 11, 20, 21, 22]);
});

test('a barred hex is not entered, and a refuge not left', () => {
  expect(ends(waysBack(withdrawal(2, { 10: 'barred', 11: 'stop' })))).toEqual([0, 11]);
});

test('of two ways to a hex the safer is kept, and the safest end is listed first', () => {
  expect(fullestWaysBack(withdrawal(2, {}, { 10: 2, 22: 1 })).map(({ path, danger }) => [path, danger])).toEqual([
    [[11, 21], 0],
    [[11, 22], 1],
    [[10, 20], 2],
  ]);
});

test('a refuge completes a withdrawal, so it outranks a longer way that falls short', () => {
  const blocked = { 10: 'stop', 31: 'barred', 32: 'barred', 33: 'barred' };
  expect(ends(fullestWaysBack(withdrawal(3, blocked)))).toEqual([10]);
});

test('with no way back, the piece stays and is short by every step', () => {
  const ways = fullestWaysBack(withdrawal(3, { 10: 'barred', 11: 'pass', 21: 'barred', 22: 'barred' }));
  expect(ways.map((way) => [way.end, shortfall(way, 3)])).toEqual([[0, 3]]);
});

test('the fullest ways agree with trying every path', () => {
  const hexes = [10, 11, 20, 21, 22, 30, 31, 32, 33, 40, 41, 42, 43, 44];
  const each = (value) => fc.record(Object.fromEntries(hexes.map((hex) => [hex, value])));
  const entry = fc.constantFrom('free', 'free', 'barred', 'barred', 'pass', 'stop');
  const agrees = fc.property(fc.nat(4), each(entry), each(fc.nat(3)), (steps, entries, dangers) => {
    const paths = (end, left, danger) => {
      if (entries[end] === 'barred') return [];
      if (entries[end] === 'stop') return [{ end, left: 0, danger }];
      const onward = left > 0 ? behind(end).flatMap((hex) => paths(hex, left - 1, danger + dangers[hex])) : [];
      return entries[end] === 'pass' ? onward : [{ end, left, danger }, ...onward];
    };
    const all = paths(0, steps, 0);
    const fullest = all.filter(({ left }) => all.every((other) => other.left >= left));
    const safest = fullest.toSorted((a, b) => b.danger - a.danger).map(({ end, danger }) => [end, danger]);
    const found = fullestWaysBack(withdrawal(steps, entries, dangers)).map(({ end, danger }) => [end, danger]);
    expect(new Map(found)).toEqual(new Map(safest));
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});
