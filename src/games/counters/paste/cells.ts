// What people type into spreadsheets, and what spreadsheets make of it.

export type Cells = readonly (readonly string[])[];

/** A paste that cannot be read, and why. */
export class Unreadable extends Error {}

export function quote(cell: string): string {
  return `“${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}”`;
}

export function plainDashes(cell: string): string {
  return cell.replaceAll(/[\p{Pd}−]/gu, '-');
}

/** `Heavy Woods` is `heavy-woods`. */
export function idOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join('-')
    .slice(0, 60);
}

const FRACTIONS: Readonly<Record<string, string>> = { '½': ' 1/2', '⅓': ' 1/3', '¼': ' 1/4', '¾': ' 3/4', '⅔': ' 2/3' };

/** `2`, `+1`, `1,5`, `½` or `1 1/2`. */
export function numberIn(cell: string): number | undefined {
  const bare = plainDashes(cell)
    .replace(/[½⅓¼¾⅔]/, (sign) => FRACTIONS[sign]!)
    .trim();
  const [, whole = '0', above, below] = /^\+?\s*(?:(\d+)\s+)?(\d+)\/([1-9]\d*)$/.exec(bare) ?? [];
  if (above) return Number(whole) + Number(above) / Number(below);
  return /^[+-]?\s*(\d+([.,]\d{1,3})?|[.,]\d+)$/.test(bare)
    ? Number(bare.replace(',', '.').replaceAll(' ', ''))
    : undefined;
}

const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;

/** A spreadsheet turns `3-1` and `6-4-5` into dates, and which way round it read them cannot be told. */
export function refuseDate(cell: string): void {
  if (!(/\d/.test(cell) && MONTH.test(cell)) && !/^(\d\d?[/.-]\d\d?[/.-]\d{4}|\d{4}-\d\d-\d\d)$/.test(cell)) return;
  throw new Unreadable(
    `${quote(cell)} is a date: the spreadsheet has changed what was typed. Format those cells as text, and type them again.`,
  );
}

export function titlesOf(rows: Cells): string[] {
  return rows.flatMap((row) => row.find(Boolean) ?? []).map((title) => `Left out: ${quote(title)}.`);
}

/** Which column holds each field, by the first heading that matches its pattern. */
export function columnsIn<Field extends string>(
  heads: readonly string[],
  patterns: Record<Field, RegExp>,
): Partial<Record<Field, number>> {
  const found: Partial<Record<Field, number>> = {};
  for (const [column, head] of heads.entries()) {
    const field = (Object.keys(patterns) as Field[]).find(
      (each) => found[each] === undefined && patterns[each].test(idOf(head)),
    );
    if (field) found[field] = column;
  }
  return found;
}
