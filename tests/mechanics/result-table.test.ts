import { expect, test } from 'vitest';
import * as z from 'zod';
import { cellsOf, columnFor, resultLookup, resultTableSchema } from '../../src/mechanics/result-table';

const table = {
  columns: [1, 4, 7],
  rows: [
    ['0', '1', '2'],
    ['1', '2*', '3*'],
  ],
};

test('a strength reads the last column that it reaches, or none', () => {
  expect([0, 1, 3, 4, 6, 7, 99].map((strength) => columnFor(table, strength))).toEqual([-1, 0, 0, 1, 1, 2, 2]);
  expect(cellsOf(table, 1)).toEqual(['1', '2*']);
});

test('the inspector is given headed columns, numbered rows and the cell that was read', () => {
  const { columns, rows, row, column } = resultLookup({ key: 'fire' }, table, 1, 1);
  expect(columns).toEqual(['A 1–3', 'B 4–6', 'C 7+']);
  expect([rows[row][0], rows[row][column + 1]]).toEqual(['2', '2*']);
});

test.each([
  [{ columns: [1, 7, 4] }, /must start above the one before/],
  [{ columns: [1, 4] }, /one cell for each column/],
  [{ rows: [table.rows[0]] }, /2/],
])('a table with %o is refused', (change, message) => {
  const schema = resultTableSchema(2, z.string());
  expect(schema.safeParse(table).success).toBe(true);
  expect(schema.safeParse({ ...table, ...change }).error!.issues[0].message).toMatch(message);
});
