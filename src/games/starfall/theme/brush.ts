import type { Cell, Sheet } from '../../../battlefield/painting';

/** A brush is `kind:limit:points:credits`, such as `beacon:2:1:0`. An unknown kind is bare ground. */
export function readBrush(brush: string): { kind: string; limit: number; points: number; credits: number } {
  const [kind = '', ...figures] = brush.split(':');
  const [limit = 0, points = 0, credits = 0] = figures.map(Number);
  return { kind, limit, points, credits };
}

export function cellsOfKind(sheet: Sheet, ...kinds: string[]): Cell[] {
  return sheet.cells.filter(({ onMap, brush }) => onMap && kinds.includes(readBrush(brush).kind));
}
