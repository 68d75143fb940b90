import * as z from 'zod';
import { resultTableSchema, type ResultTable } from '../../../../mechanics';

/** M6.6 */
export const CELLS = ['DK', 'HW', 'DW', 'HS', 'DS', 'DR', 'AR', 'AW', '–'] as const;

export type Cell = (typeof CELLS)[number];

export const meleeTableSchema = resultTableSchema(10, z.enum(CELLS));

/** The first column is for odds below 1:1. */
function table(...rows: string[]): ResultTable<Cell> {
  return { columns: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], rows: rows.map((row) => row.split(/ +/) as Cell[]) };
}

/** M6.5 */
export const meleeTable = {
  foot: table(
    'DR DR DS DW DW DK DK DK DK DK DK DK DK',
    'AR DR DR DS DW DW DK DK DK DK DK DK DK',
    'AR DR DR DR DS DW DW DK DK DK DK DK DK',
    'AR AR DR DR DR DS DW DW DK DK DK DK DK',
    'AW AW AR DR DR DR DS DW DW DK DK DK DK',
    'AW –  AW AR DR DR DR DS DW DW DK DK DK',
    '–  –  –  AW AR DR DR DR DS DW DW DK DK',
    '–  –  –  –  AW AR DR DR DR DS DW DW DK',
    '–  –  –  –  –  AW AR DR DR DR DS DW DW',
    '–  –  –  –  –  –  AW AR DR DR DR DS DW',
  ),
  riders: table(
    'DR DR DR HS DW DW HW DK DK DK DK DK DK',
    'AR DR DR DR HS DW DW HW DK DK DK DK DK',
    'AR AR DR DR DR HS DW DW HW DK DK DK DK',
    'AR AR AR DR DR DR HS DW DW HW DK DK DK',
    'AW AW AR AR DR DR DR HS DW DW HW DK DK',
    'AW –  AW AR AR DR DR DR HS DW DW HW DK',
    '–  –  –  AW AR AR DR DR DR HS DW DW HW',
    '–  –  –  –  AW AR AR DR DR DR HS DW DW',
    '–  –  –  –  –  AW AR AR DR DR DR HS DW',
    '–  –  –  –  –  –  AW AR AR DR DR DR HS',
  ),
};
