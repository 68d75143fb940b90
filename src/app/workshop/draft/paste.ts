import { tsvParseRows } from 'd3-dsv';
import type { Problem } from '../../../engine/scenario';
import { squash } from '../../../formats/names';
import { t } from '../words';
import { readCell } from './cells';
import type { Change } from './overrides';
import type { Sheet } from './sheets';

/** Each row's and column's names, as shown and as in the file. */
export interface Headings {
  rows: string[][];
  columns: string[][];
}

function placeOf(typed: string | undefined, names: string[][]): number {
  return typed ? names.findIndex((each) => each.some((name) => squash(name) === squash(typed))) : -1;
}

/**
 * What a block copied from a spreadsheet changes. It lands with its corner on the cell given, unless it brings its own
 * headings: then its rows, and its columns, go where they are named.
 */
export function pasted(
  sheet: Sheet,
  names: Headings,
  text: string,
  at: { row: number; column: number },
): Change[] | Problem {
  const block = tsvParseRows(text.replace(/[\r\n]+$/, ''));
  const [first = []] = block;
  const isName = (typed: string | undefined): boolean => /\p{L}/u.test(typed ?? '');
  const namesRow = ([it]: string[]): boolean => isName(it) && placeOf(it, names.rows) >= 0;
  // Numbers head the columns only above named rows; otherwise they are values.
  const aboveNames = !namesRow(first) && block.slice(1).every(namesRow);
  const namesColumn = (it: string): boolean => (aboveNames || isName(it)) && placeOf(it, names.columns) >= 0;
  const headed = block.length > 1 && first.length > 1 && first.slice(1).every(namesColumn);
  const body = block.slice(headed ? 1 : 0);
  const cornered = headed && placeOf(first[0], names.columns) < 0;
  const named = cornered || (first.length > 1 && body.every(namesRow));
  const changes: Change[] = [];
  for (const [down, line] of body.entries()) {
    const row = sheet.rows[named ? placeOf(line[0], names.rows) : at.row + down];
    if (!row)
      return {
        path: [],
        message: named ? t('paste.noRow', { name: line[0] ?? '' }) : t('paste.tooTall', { count: body.length }),
      };
    for (const [across, typed] of line.slice(named ? 1 : 0).entries()) {
      const column = headed ? placeOf(first[across + Number(named)], names.columns) : at.column + across;
      if (column < 0 || column >= sheet.columns.length)
        return { path: [], message: t('paste.tooWide', { count: line.length }) };
      const cell = row.cells[column];
      if (cell && !cell.fixed) changes.push({ path: cell.path, value: readCell(typed, cell.shape) });
    }
  }
  return changes;
}
