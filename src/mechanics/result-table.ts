import * as z from 'zod';
import type { TableLookup } from '../engine/state/events';
import type { Text } from '../engine/text/text';
import { columnLabel } from '../hex/labels';

/** A table as rule books print it: a strength picks the column, and a die the row. */
export interface ResultTable<Cell> {
  /** The least strength that reads each column. */
  columns: number[];
  rows: Cell[][];
}

export function resultTableSchema<Cell>(faces: number, cell: z.ZodType<Cell>): z.ZodType<ResultTable<Cell>> {
  const rising = (least: number[]): boolean => least.every((value, index) => value > (least[index - 1] ?? -1));
  return z
    .object({
      columns: z.array(z.int().min(0)).min(1).max(26).refine(rising, 'each column must start above the one before'),
      rows: z.array(z.array(cell)).length(faces),
    })
    .refine(({ columns, rows }) => rows.every((row) => row.length === columns.length), {
      path: ['rows'],
      message: 'each row needs one cell for each column',
    });
}

/** The column that a strength reads, or -1 if it is too small for any. */
export function columnFor({ columns }: ResultTable<unknown>, strength: number): number {
  return columns.findLastIndex((least) => least <= strength);
}

/** A column's cells, one for each face of the die. */
export function cellsOf<Cell>({ rows }: ResultTable<Cell>, column: number): Cell[] {
  return rows.map((row) => row[column]!);
}

/** The table as the inspector shows it, with the cell that was read. */
export function resultLookup(title: Text, table: ResultTable<unknown>, column: number, face: number): TableLookup {
  const columns = table.columns.map((least, index) => {
    const next = table.columns[index + 1];
    return `${columnLabel(index)} ${least}${next === undefined ? '+' : `–${next - 1}`}`;
  });
  const rows = table.rows.map((cells, index) => [String(index + 1), ...cells.map(String)] as const);
  return { title, columns, rows, row: face, column };
}
