import { HEX, type Box } from '../../battlefield/geometry';

/** In millimetres, as are all sizes here. */
export const PAPERS = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } } as const;
export type Paper = keyof typeof PAPERS;

export const [MARGIN, OVERLAP] = [10, 8];
/** Under each tile, for its name. */
const LEGEND = 7;

export interface Tile {
  row: number;
  column: number;
  /** In the battlefield's own units. */
  box: Box;
}

/** The pages that a map takes, with hexes so wide from side to side. They share it evenly, so that none has only a sliver. */
export function tilesOf(map: Box, paper: Paper, hexWidth: number): { rows: number; columns: number; tiles: Tile[] } {
  const units = HEX.width / hexWidth;
  const cut = (length: number, room: number): [count: number, each: number] => {
    const count = Math.max(1, Math.ceil((length / units - OVERLAP) / (room - OVERLAP)));
    return [count, (length + (count - 1) * OVERLAP * units) / count];
  };
  const [columns, width] = cut(map.width, PAPERS[paper].width - 2 * MARGIN);
  const [rows, height] = cut(map.height, PAPERS[paper].height - 2 * MARGIN - LEGEND);
  const tiles = Array.from({ length: rows * columns }, (_, at): Tile => {
    const [row, column] = [Math.floor(at / columns), at % columns];
    const [x, y] = [map.x + column * (width - OVERLAP * units), map.y + row * (height - OVERLAP * units)];
    return { row, column, box: { x, y, width, height } };
  });
  return { rows, columns, tiles };
}
