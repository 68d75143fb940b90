/** Column and row, both counted from 0 at the top left. */
export interface Cell {
  column: number;
  row: number;
}

export function columnLabel(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLabel(Math.floor(column / 26) - 1) + letter;
}

/** The players' name for a hex: `A1`, `AB12`, or on a numbered map `0101`, `2812` and past 99 `100007`. */
export function labelOf({ column, row }: Cell, numbered = false): string {
  if (!numbered) return `${columnLabel(column)}${row + 1}`;
  const digits = Math.max(column, row) < 99 ? 2 : 3;
  return [column, row].map((place) => String(place + 1).padStart(digits, '0')).join('');
}

/** Reads a label of either kind. */
export function parseLabel(label: string): Cell | undefined {
  if (/^(\d{4}|\d{6})$/.test(label)) {
    const half = label.length / 2;
    return { column: Number(label.slice(0, half)) - 1, row: Number(label.slice(half)) - 1 };
  }
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,3})$/.exec(label) ?? [];
  if (!letters || !digits) return undefined;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { column: column - 1, row: Number(digits) - 1 };
}
