import { fill, polygon } from '../art/pen';
import { corners } from '../geometry';
import { paintBeyond, paintDividers, paintGrid } from './kit/frame';
import type { Theme } from './theme';

const FLAT: Record<string, string> = {
  forest: '#35602c',
  hill: '#bfa765',
  crag: '#77716a',
  river: '#4a8c9c',
  lake: '#4a8c9c',
  sea: '#2c6480',
};

export const theme: Theme = {
  beyond: '#22240f',
  flat: (brush) => FLAT[brush] ?? '#9fae5c',
  paint(sheet) {
    for (const cell of sheet.cells) fill(sheet.pen, polygon(corners(cell, 1.02)), this.flat(cell.brush));
    paintGrid(sheet, '#0003', '#fff3');
    paintBeyond(sheet, this.beyond);
    paintDividers(sheet, '#fffa');
  },
};
