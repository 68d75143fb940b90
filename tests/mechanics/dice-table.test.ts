import { expect, test } from 'vitest';
import * as z from 'zod';
import { text } from '../../src/engine/text/text';
import { diceCount, diceTableSchema, lookup, tally } from '../../src/mechanics/dice-table';

const TABLE = { foot: ['hit', 'miss', 'miss'], horse: ['miss', 'hit', 'hit'] };
const schema = diceTableSchema(['foot', 'horse'], 3, z.enum(['hit', 'miss']));

test('a table needs every row, a cell for each face, and known cells', () => {
  const faultsOf = (table) => schema.safeParse(table).error?.issues.map(({ path }) => path.join('.'));
  expect(faultsOf(TABLE)).toBeUndefined();
  expect(faultsOf({ foot: TABLE.foot })).toEqual(['horse']);
  expect(faultsOf({ ...TABLE, foot: ['hit'] })).toEqual(['foot']);
  expect(faultsOf({ ...TABLE, horse: ['miss', 'kill', 'hit'] })).toEqual(['horse.1']);
});

test('a pool is a whole number of dice, up to a hundred', () => {
  expect([-1, 0, 1.5, 100, 101].filter((count) => diceCount.safeParse(count).success)).toEqual([0, 100]);
});

test('a tally counts the dice with one meaning', () => {
  expect([tally(TABLE.horse, 'hit'), tally(TABLE.horse, 'flag'), tally([], 'hit')]).toEqual([2, 0, 0]);
});

test('a lookup shows the whole table, and marks the row or the cell in use', () => {
  const [title, columns] = [text('table'), ['one', 'two', 'three']];
  expect(lookup(title, TABLE, columns, { row: 'horse' })).toEqual({
    title,
    columns,
    rows: [
      ['foot', 'hit', 'miss', 'miss'],
      ['horse', 'miss', 'hit', 'hit'],
    ],
    row: 1,
    column: -1,
  });
  const written = lookup(title, TABLE, columns, { row: 'foot', column: 0 }, (cell) => cell[0]);
  expect([written.rows[0], written.row, written.column]).toEqual([['foot', 'h', 'm', 'm'], 0, 0]);
});
