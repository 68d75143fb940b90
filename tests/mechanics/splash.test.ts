import { expect, test } from 'vitest';
import { newPiece } from '../../src/engine/state/board';
import { aim, ANY, backfires, inFallingOrder, suffererOf, victimsOf } from '../../src/mechanics/splash';

/** Each side's units, by kind. */
function blast(ours, theirs, rebounds = true) {
  const placed = [ours, theirs].flatMap((types, side) => types.map((type) => ({ side, type })));
  const units = placed.map((unit, id) => newPiece({ ...unit, id, strength: 1, hex: 0 }));
  return { units, kindOf: ({ type }) => type, rebounds };
}

const hit = (kind, side = 0) => ({ side, kind });

test('a hit falls on enemies of its kind, and a rebounding one on friends', () => {
  const field = blast(['ground'], ['ground', 'air']);
  const victims = (one) => victimsOf(field, one).map(({ id }) => id);
  const rebounding = { ...hit('ground'), rebounding: true };
  expect([hit('ground'), hit('air'), hit(ANY), rebounding].map(victims)).toEqual([[1], [2], [1, 2], [0]]);
  expect([hit('ground'), rebounding].map(suffererOf)).toEqual([1, 0]);
});

test('one side’s hits fall before the other’s, and "any" hits last', () => {
  const hits = [hit(ANY), hit(ANY, 1), hit('air'), hit('ground', 1)];
  expect(inFallingOrder(hits, 1)).toEqual([hit('ground', 1), hit(ANY, 1), hit('air'), hit(ANY)]);
});

test('a hit that finds no enemy waits behind the rest', () => {
  expect(aim(blast(['air'], ['ground']), [hit('air'), hit('ground')])).toEqual({
    missed: [hit('air')],
    waiting: [hit('ground'), { ...hit('air'), rebounding: true }],
  });
});

test('it lapses if it finds no friend either, or may not rebound', () => {
  expect(aim(blast(['ground'], ['ground']), [hit('air')]).waiting).toEqual([]);
  expect(aim(blast(['air'], ['ground'], false), [hit('air')])).toEqual({ missed: [hit('air')], waiting: [] });
});

test('hits backfire when they outnumber the enemies they can fall on', () => {
  const field = blast(['ground'], ['ground', 'air']);
  expect(backfires(field, [hit(ANY), hit('ground')], 0)).toBe(false);
  expect(backfires(field, [hit('ground'), hit('ground')], 0)).toBe(true);
  expect(backfires(field, [hit('air'), hit('air')], 0)).toBe(false);
  expect(backfires(field, [hit('ground', 1), hit('ground', 1)], 0)).toBe(false);
});
