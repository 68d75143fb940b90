/** Column and row, both counted from 0 at the top left. */
export interface Cell {
  column: number;
  row: number;
}

export function columnLabel(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLabel(Math.floor(column / 26) - 1) + letter;
}

/** The players' name for a hex: `A1`, `F5`, `AB12`. */
export function labelOf({ column, row }: Cell): string {
  return `${columnLabel(column)}${row + 1}`;
}

export function parseLabel(label: string): Cell | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,3})$/.exec(label) ?? [];
  if (!letters || !digits) return undefined;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { column: column - 1, row: Number(digits) - 1 };
}
