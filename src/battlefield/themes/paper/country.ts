import { rgb, shade } from '../../art/colour';
import { circle, line, polygon, slab, TAU, type Pen } from '../../art/pen';
import { corners, stepped, type Point } from '../../geometry';
import type { Cell } from '../kit/land';
import { luckAt, ramp } from '../kit/noise';
import type { Sheet, Strewn } from '../kit/sheet';

export const TINTS: ReadonlyMap<string, string> = new Map([
  ['sand', '#eedba0'],
  ['hills', '#dcc188'],
  ['mountains', '#b99b72'],
  ['marsh', '#bcd3bb'],
  ['woods', '#a3bf7e'],
  ['water', '#9cc6dc'],
  ['town', '#e3d2b0'],
  ['city', '#d8bf9f'],
]);

/** Each terrain has a sign as well as a tint, so that none rests on hue: how far apart it is strewn, and its drawing. */
const SIGNS: Record<string, [spacing: number, draw: (pen: Pen, luck: Strewn['luck']) => void]> = {
  sand: [9, (pen) => pen.fill(circle(0, 0, 0.8), '#a98a46')],
  hills: [25, (pen) => pen.stroke(new Path2D('M-10 3Q-2-9 5-1T11 3M2 0l2 3'), '#96713a', 1.3)],
  mountains: [
    29,
    (pen) => {
      pen.rimmed(new Path2D('M-14 9L-1-13L14 9'), '#dcc9a5', '#5e4527', 1.2);
      pen.fill(new Path2D('M-1-13L14 9H3L5 2L0-3Z'), '#7d603b');
    },
  ],
  marsh: [19, (pen) => pen.stroke(new Path2D('M-7 2H7M-4 5H4M0 2V-5M-2 2L-5-3M2 2L5-3'), '#44796f', 1)],
  woods: [
    13,
    (pen, luck) => pen.rimmed(circle(0, 0, 5 + 2.5 * luck()), shade('#7da35c', (luck() - 0.5) * 0.25), '#47683a', 0.9),
  ],
  water: [34, (pen) => pen.stroke(new Path2D('M-8 0q2-3 4 0t4 0t4 0t4 0'), '#6ba3c4', 1)],
};

function paintArea(sheet: Sheet, brush: string, tint: string): void {
  const mask = sheet.maskOf(brush, 5);
  if (!mask) return;
  const [colour, edge, soft] = [rgb(tint), rgb(shade(tint, -0.3)), Math.max(0.015, 0.02 / sheet.scale)];
  sheet.wash(mask, (pixel, depth) => {
    pixel.mix(colour, ramp(0.5 - soft, 0.5 + soft, depth));
    if (SIGNS[brush]) pixel.mix(edge, 0.6 * ramp(2 * soft, 0, Math.abs(depth - 0.5)));
  });
  const [spacing, draw] = SIGNS[brush] ?? [];
  if (!spacing || !draw) return;
  for (const place of sheet.scatter(spacing, brush.length, (x, y) => mask.at(x, y) > 0.66))
    sheet.pen.at(place, () => draw(sheet.pen, place.luck));
}

/** Blocks of houses in rings, the outer of which still shows round a piece. */
function paintHouses({ pen }: Sheet, cell: Cell, rings: readonly number[]): void {
  const luck = luckAt(cell.across, cell.down, 17);
  const house = (place: Point, angle: number): void => {
    const [long, wide] = [8 + 5 * luck(), 6 + 3 * luck()];
    pen.at(place, () => pen.rimmed(slab(-wide / 2, -long / 2, wide, long), '#a9503c', '#4a2a1e', 0.9), angle);
  };
  for (const radius of rings) {
    const [count, start] = [Math.round(radius / 3), luck() * TAU];
    for (let at = 0; at < count; at++) {
      const angle = start + (at * TAU) / count;
      house(stepped(cell, angle, radius + 3 * luck() - 1.5), angle + 0.3 * luck());
    }
  }
}

function paintFort({ pen }: Sheet, cell: Cell): void {
  const teeth = new Path2D();
  const [inner, outer] = [corners(cell, 0.78), corners(cell, 0.93)];
  inner.forEach((corner, index) => line([corner, outer[index]!], teeth));
  pen.stroke(polygon(inner), '#7a3524', 2.6);
  pen.stroke(polygon(corners(cell, 0.84)), '#7a3524', 3.4, [0.1, 7.2]);
  pen.stroke(teeth, '#7a3524', 3);
}

export function paintCountry(sheet: Sheet): void {
  for (const [brush, tint] of TINTS) paintArea(sheet, brush, tint);
  for (const cell of sheet.cellsOf('town')) paintHouses(sheet, cell, [17, 35]);
  for (const cell of sheet.cellsOf('city')) paintHouses(sheet, cell, [10, 25, 39]);
  for (const cell of sheet.cellsOf('fort')) paintFort(sheet, cell);
}
