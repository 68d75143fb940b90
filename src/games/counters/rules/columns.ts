/** C6.4: the least that a column takes: a ratio of attack to defence, or attack less defence. */
export interface Column {
  kind: 'ratio' | 'difference';
  least: number;
}

const NUMBER = String.raw`(\d+(?:[.,]\d+)?)`;
const RATIO = new RegExp(String.raw`^${NUMBER}(?:[:/-]|to)${NUMBER}$`);
const DIFFERENCE = /^[+-]?\d+$/;

/** Reads `3:1`, `3-1`, `1.5:1`, `6:1+` or `+3`. */
export function columnOf(heading: string): Column | undefined {
  const bare = heading
    .toLowerCase()
    .replaceAll(/[\p{Pd}−]/gu, '-')
    .replaceAll(/\s|^[<>≤≥]=?|(?<=\d)\s*\+$/g, '');
  if (DIFFERENCE.test(bare)) return { kind: 'difference', least: Number(bare) };
  const [attack, defence] =
    RATIO.exec(bare)
      ?.slice(1)
      .map((part) => Number(part.replace(',', '.'))) ?? [];
  return attack && defence ? { kind: 'ratio', least: attack / defence } : undefined;
}

/** What is wrong with a table's headings, and at which of them. */
export function faultInColumns(headings: readonly string[]): { index: number; message: string } | undefined {
  const columns = headings.map(columnOf);
  for (const [index, column] of columns.entries()) {
    const [before, name] = [columns[index - 1], JSON.stringify(headings[index])];
    if (!column) return { index, message: `${name} is neither odds such as 3:1 nor a difference such as +3 (C6.4)` };
    if (before && before.kind !== column.kind)
      return { index, message: `${name} is a ${column.kind}, and the column before it is a ${before.kind} (C6.4)` };
    if (before && before.least >= column.least)
      return { index, message: `${name} must be better for the attacker than the column before it (C6.4)` };
  }
  return undefined;
}

/** Halves and thirds of factors are not exact. */
export const HAIR = 1e-9;

/** C6.4: the last column that an attack reaches, or -1. */
export function columnFor(columns: readonly Column[], attack: number, defence: number): number {
  if (defence <= 0) return columns.length - 1;
  const figure = columns[0]?.kind === 'difference' ? attack - defence : attack / defence;
  return columns.findLastIndex(({ least }) => least <= figure + HAIR);
}
