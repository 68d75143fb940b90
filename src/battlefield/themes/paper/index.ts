import { rgb } from '../../art/colour';
import { line, polygon, slab } from '../../art/pen';
import { corners, grown, sideOf } from '../../geometry';
import { clouds, specks } from '../kit/noise';
import { paintNames } from '../kit/scenery';
import type { Sheet } from '../kit/sheet';
import type { Theme } from '../theme';
import { paintCounter } from './counter';
import { paintCountry, TINTS } from './country';
import { paintHexsides, paintWays } from './lines';

const [PAPER, TABLE, RULING] = ['#f1e9cf', '#2a241d', '#6b5f45'];

function paintPaper(sheet: Sheet): void {
  const [paper, meadow] = [rgb(PAPER), rgb('#dfe0b4')];
  sheet.wash(
    sheet.field((x, y) => 0.01 + clouds(x, y, 240, 3), 8),
    (pixel, share) => {
      pixel.mix(paper);
      pixel.mix(meadow, share * 0.75);
      pixel.light(specks(pixel.x, pixel.y, 2.2) * 0.03);
    },
  );
}

/** The hexes, and round them a plain margin with a ruled border, on a dark table. */
function paintSheet(sheet: Sheet): void {
  const { pen, land, plan, scale } = sheet;
  const [grid, rim, margin] = [new Path2D(), new Path2D(), new Path2D()];
  for (const cell of sheet.cells) {
    if (!cell.onMap) polygon(corners(cell, 1.01), margin);
    else
      land
        .around(cell)
        .forEach((next, side) => (side < 3 || !next.onMap) && line(sideOf(cell, side), next.onMap ? grid : rim));
  }
  pen.fill(margin, '#e4d9b8');
  if (sheet.detailed) pen.stroke(grid, `${RULING}70`, Math.max(0.9, 0.7 / scale));
  pen.stroke(rim, RULING, 1.6);
  const outline = (by: number): Path2D => {
    const { x, y, width, height } = grown(plan.bounds, by);
    return slab(x, y, width, height);
  };
  pen.stroke(outline(5), RULING, 2.2);
  const table = outline(1e6);
  table.addPath(outline(14));
  pen.context.fillStyle = TABLE;
  pen.context.fill(table, 'evenodd');
}

/** A printed wargame: a paper map, and square pieces of card. */
export const theme: Theme = {
  beyond: TABLE,
  flat: (brush) => TINTS.get(brush) ?? '#e8e5c2',
  lettering: { ink: '#5a503ad0', edge: '#0000' },
  paint(sheet) {
    paintPaper(sheet);
    paintCountry(sheet);
    paintHexsides(sheet);
    paintWays(sheet);
    paintSheet(sheet);
    paintNames(sheet, PAPER);
  },
  paintPiece: paintCounter,
};
