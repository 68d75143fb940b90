import * as z from 'zod';
import type { TableLookup } from '../engine/state/events';
import { LIMITS } from '../engine/scenario/limits';
import type { Text } from '../engine/text/text';

/** What each face of a die does to each kind of target: one cell a face, in the die's order. */
export type DiceTable<Row extends string, Cell> = Record<Row, Cell[]>;

export const diceCount = z.int().min(0).max(LIMITS.dice);

export function diceTableSchema<Row extends string, Cell>(
  rows: readonly Row[],
  faces: number,
  cell: z.ZodType<Cell>,
): z.ZodType<DiceTable<Row, Cell>> {
  const row = z.array(cell).length(faces);
  return z.object(Object.fromEntries(rows.map((name) => [name, row]))) as z.ZodType as z.ZodType<DiceTable<Row, Cell>>;
}

/** How many dice of a roll had one meaning. */
export function tally<M>(results: readonly M[], meaning: M): number {
  let count = 0;
  for (const result of results) if (result === meaning) count++;
  return count;
}

/** The table as the inspector shows it, with the row in use. A `column` of -1 marks the whole row. */
export function lookup<Row extends string, Cell>(
  title: Text,
  table: DiceTable<Row, Cell>,
  columns: readonly string[],
  used: { row: Row; column?: number },
  write: (cell: Cell) => string = String,
): TableLookup {
  const rows = Object.entries<Cell[]>(table).map(([name, cells]) => [name, ...cells.map(write)] as const);
  return { title, columns, rows, row: Object.keys(table).indexOf(used.row), column: used.column ?? -1 };
}
