import { dsvFormat } from 'd3-dsv';
import type { Problem } from '../../../engine/scenario/scenario';
import { spelt, squash } from '../../../formats/names';
import { t } from '../words';
import { doubtIn, readCell } from './cells';
import type { Change } from './overrides';
import { branchFor, choicesOf } from './shapes';
import type { Sheet } from './sheets';

/** Each row's and column's names, as shown and as in the file. */
export interface Headings {
  rows: string[][];
  columns: string[][];
}

export interface Pasted {
  changes: Change[];
  /** The titles, headings and values that the table has no place for. */
  leftOut: string[];
}

type Block = string[][];

/** Which line of a block has its column headings, and which of its columns names the rows; -1 for none. */
interface Labels {
  headings: number;
  rowNames: number;
}

function placesOf(typed: string | undefined, names: string[][]): number[] {
  const bare = squash(typed ?? '');
  return bare ? [...names.keys()].filter((place) => names[place]!.some((name) => squash(name) === bare)) : [];
}

function blockIn(text: string, separator: string): Block {
  const lines = dsvFormat(separator).parseRows(text.replace(/[\r\n]+$/, ''));
  const wide = lines.some((line) => line.length > 1);
  // A spreadsheet's empty row has its separators, so a line with nothing on it is no row.
  return lines.map((line) => line.map((it) => it.trim())).filter((line) => !wide || line.length > 1 || line[0]);
}

function labelsOf(block: Block, sheet: Sheet, names: Headings): Labels {
  const namesRow = (it: string | undefined): boolean => /\p{L}/u.test(it ?? '') && placesOf(it, names.rows).length > 0;
  const namesColumn = (it: string | undefined): boolean => placesOf(it, names.columns).length > 0;
  // A number, a result's letter or a choice from a menu may name a column and still be only a value.
  const choices = sheet.rows.flatMap(({ cells }) =>
    cells.flatMap((it) => (it && choicesOf(branchFor(it.shape))) ?? []),
  );
  const isHeading = (it: string): boolean => /\p{L}{2}/u.test(it) && namesColumn(it) && !spelt(it, choices);
  const allColumns = (line: string[]): boolean => line.slice(1).every((it) => !it || namesColumn(it));
  const [first = []] = block;
  const filled = block.filter((line) => line.some(Boolean));
  if (first.length > 1 && filled.length > 0 && filled.every(([it]) => namesRow(it)))
    return { headings: -1, rowNames: 0 };

  // Above named rows, the headings are the line that names the most columns. Any line before it is a title.
  const top = block.findIndex((line) => line.length > 1 && line.some(namesRow));
  const scores = block
    .slice(0, Math.max(top, 0))
    .map((line) => (line.some(isHeading) || allColumns(line) ? line.filter(namesColumn).length : 0));
  const headings = scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 1));
  const rowNames = block[top]?.findIndex((it, across) => namesRow(it) && !namesColumn(block[headings]?.[across])) ?? -1;
  if (headings >= 0 && rowNames >= 0) return { headings, rowNames };

  const headed = block.length > 1 && first.some(isHeading) && allColumns(first);
  return { headings: headed ? 0 : -1, rowNames: headed && !namesColumn(first[0]) ? 0 : -1 };
}

/**
 * A result table as it is printed: rows labelled by the bare roll, perhaps under headings such as `A` or `B 4–6`.
 * A number is taken for a label only where it cannot be a value.
 */
function printedTable(block: Block, sheet: Sheet, names: Headings): ({ block: Block } & Labels) | undefined {
  const lines = block.filter((line) => line.some(Boolean));
  const isRoll = ([label = '']: string[]): boolean => /^\d+$/.test(label) && placesOf(label, names.rows).length > 0;
  const top = lines.findLastIndex((line) => !isRoll(line)) + 1;
  const [rolls, [corner = '', ...heads] = []] = [lines.slice(top), lines[top - 1]];
  if (sheet.kind !== 'results' || rolls.length === 0) return undefined;
  const wide = rolls.every((line) => line.findLastIndex(Boolean) === sheet.columns.length);
  if (top === 0) return wide ? { block: lines, headings: -1, rowNames: 0 } : undefined;
  if (!wide && (/^\d/.test(corner) || placesOf(corner, names.columns).length > 0)) return undefined;

  // Headings with numbers say where each column starts. `<1` starts at nothing.
  const starts = heads.filter(Boolean).map((head) => (/[<≤]/.test(head) ? '0' : /\d+/.exec(head)?.[0]));
  if (!wide || !starts.every((start) => start !== undefined)) return { block: lines, headings: top - 1, rowNames: 0 };
  const labels = names.columns.map((each) => each.at(-1)!);
  const above =
    starts.length > 0
      ? [
          ['', ...labels],
          [sheet.rows[0]!.key, ...starts],
        ]
      : [[corner], ['', ...labels]];
  return {
    block: [...lines.slice(0, top - 1), ...above, ...rolls],
    headings: starts.length > 0 ? top - 1 : top,
    rowNames: 0,
  };
}

/** Commas and semicolons also part a list within one cell, so they part cells only where that brings out headings. */
function tableIn(text: string, sheet: Sheet, names: Headings): { block: Block } & Labels {
  const readings = (text.includes('\t') ? ['\t'] : ['\t', ';', ',']).map((separator) => {
    const block = blockIn(text, separator);
    return printedTable(block, sheet, names) ?? { block, ...labelsOf(block, sheet, names) };
  });
  const clear = readings.find(({ headings, rowNames }) => rowNames >= 0 && (headings >= 0 || sheet.kind === 'results'));
  return clear ?? readings[0]!;
}

/** Gives each name's place, or -1. Where the table has a name twice, its second use takes the second place. */
function placer(names: string[][]): (typed: string | undefined) => number {
  const taken = new Set<number>();
  return (typed) => {
    const place = placesOf(typed, names).find((each) => !taken.has(each)) ?? -1;
    taken.add(place);
    return place;
  };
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
): Pasted | Problem {
  const { block, headings, rowNames } = tableIn(text, sheet, names);
  const refusal = (...words: Parameters<typeof t>): Problem => ({ path: [], message: t(...words) });
  const named = rowNames >= 0;
  const valuesOf = (line: string[]): string[] => line.filter((_, across) => across !== rowNames);
  const heads = block[headings] && valuesOf(block[headings]);
  const columns = heads?.map(placer(names.columns));
  const strangers = heads?.filter((name, across) => name && columns![across]! < 0) ?? [];
  const repeated = strangers.find((name) => placesOf(name, names.columns).length > 0);
  if (repeated) return refusal('paste.twice', { name: repeated });

  const titles = block.slice(0, Math.max(headings, 0)).flatMap((line) => line.find(Boolean) ?? []);
  const result: Pasted = { changes: [], leftOut: [...titles, ...strangers] };
  const body = block.slice(headings + 1).filter((line) => !named || line.some(Boolean));
  const rowOf = placer(names.rows);
  for (const [down, line] of body.entries()) {
    const name = line[rowNames] ?? '';
    const row = sheet.rows[named ? rowOf(name) : at.row + down];
    if (!row && !named) return refusal('paste.tooTall', { count: body.length });
    if (!row && !name) return refusal('paste.unnamed', { value: line.find(Boolean)! });
    if (!row) return refusal(placesOf(name, names.rows).length > 0 ? 'paste.twice' : 'paste.noRow', { name });
    const first = named && valuesOf(line).length >= sheet.columns.length ? 0 : at.column;
    for (const [across, typed] of valuesOf(line).entries()) {
      if (heads && !heads[across] && typed) return refusal('paste.unheaded', { value: typed });
      const column = columns ? (columns[across] ?? -1) : first + across;
      if (column >= sheet.columns.length && typed) return refusal('paste.tooWide', { count: line.length });
      if (column < 0) continue;
      const cell = row.cells[column];
      const doubt = cell && doubtIn(typed, cell.shape);
      if (doubt) return { path: cell.path, message: doubt };
      if (cell && !cell.fixed) result.changes.push({ path: cell.path, value: readCell(typed, cell.shape) });
      else if (typed && !spelt(typed, (cell && choicesOf(cell.shape)) ?? [])) result.leftOut.push(typed);
    }
  }
  return result;
}
