import { mix, rgb, shade } from '../../art/colour';
import { circle, line, type Pen } from '../../art/pen';
import { between, gap, sideOf, stepped, type Point } from '../../geometry';
import { luckAt, ramp, specks } from '../kit/noise';
import type { Sheet } from '../kit/sheet';
import type { Palette } from './palette';

const STAKE = 'M-2.1 2V-6.5L0-10.5L2.1-6.5V2Z';

/** Pointed stakes on a low bank, along some straight runs. */
function paintFence(sheet: Sheet, runs: readonly [Point, Point][], { earth }: Palette, size: number): void {
  const { pen } = sheet;
  const bank = new Path2D();
  for (const run of runs) line(run, bank);
  pen.at({ x: 2, y: 3 }, () => pen.stroke(bank, '#14100848', 9 * size));
  pen.stroke(bank, earth[0], 7.5 * size);
  if (!sheet.detailed) return;
  const stakes = runs.flatMap(([from, to]) => {
    const count = Math.round(gap(from, to) / (4.4 * size));
    return Array.from({ length: count + 1 }, (_, stake) => between(from, to, stake / count));
  });
  const [post, face] = [new Path2D(STAKE), new Path2D('M-2.1 2V-6.5L0-10.5V2Z')];
  for (const stake of stakes.sort((a, b) => a.y - b.y || a.x - b.x)) {
    const luck = luckAt(Math.round(stake.x), Math.round(stake.y));
    const wood = shade('#b98a4e', luck() * 0.3 - 0.15);
    const draw = (): void => {
      pen.backed(post, shade(wood, -0.3), '#2a1a0b', 1.3);
      pen.fill(face, shade(wood, 0.18));
    };
    pen.at(
      { x: stake.x + (luck() - 0.5) * 2.6, y: stake.y + 2 },
      draw,
      (luck() - 0.5) * 0.14,
      size * (0.92 + luck() * 0.16),
    );
  }
}

function paintTent(pen: Pen, trim: string): void {
  const tent = new Path2D('M-11 7L-5-7L6-9L13 4L1 8Z');
  pen.fill(new Path2D('M-9 9L3 11L18 7L12-2Z'), '#14100850');
  pen.backed(tent, '#cbbb98', '#3a2a16', 1.4);
  pen.fill(new Path2D('M-11 7L-5-7L1 8Z'), '#fff8e4');
  pen.fill(new Path2D('M-7.4 7.3L-5-1L-2.6 7.7Z'), '#3a2a16');
  pen.stroke(new Path2D('M-5-7L6-9'), trim, 1.6);
}

export function paintCamps(sheet: Sheet, palette: Palette): void {
  const cells = sheet.cellsOf('camp');
  if (cells.length === 0) return;
  const { pen, land } = sheet;
  const trodden = rgb(palette.earth[1]);
  sheet.wash(sheet.mask(cells, 3), (pixel, inside) => {
    const cover = ramp(0.3, 0.5, inside);
    pixel.mix(trodden, cover * 0.9);
    pixel.light(cover * specks(pixel.x, pixel.y, 4) * 0.2);
  });
  const fence = cells.flatMap((cell) =>
    land.around(cell).flatMap((next, side) => (next.onMap && next.brush === 'camp' ? [] : [sideOf(cell, side, 0.94)])),
  );
  paintFence(sheet, fence, palette, 0.8);
  for (const cell of sheet.detailed ? cells : []) {
    pen.at(cell, () => {
      pen.fill(circle(0, 0, 9), pen.radiant(9, '#fff2a0', '#f08a24', '#3a2a1690', '#3a2a1600'));
      for (const place of [4, 5, 3, 0, 2, 1]) {
        const pitch = stepped({ x: -1, y: -1 }, ((place - 0.5) * Math.PI) / 3, 26);
        pen.at(pitch, () => paintTent(pen, place % 2 ? '#a33324' : '#7c5a2a'), 0, 0.92);
      }
    });
  }
}

/** A bank with a ditch outside it, round bare ground. */
export function paintEarthworks(sheet: Sheet, { earth }: Palette): void {
  const mask = sheet.maskOf('earthwork', 1.5);
  if (!mask) return;
  const ridge = (inside: number, middle: number, half: number): number => ramp(half, 0, Math.abs(inside - middle));
  const height = sheet.field((x, y) => ridge(mask.at(x, y), 0.68, 0.2) * 4.5 - ridge(mask.at(x, y), 0.46, 0.13) * 2);
  const [dark, light, crest] = [rgb(shade(earth[0], -0.2)), rgb(mix(...earth, 0.7)), rgb(shade(earth[1], 0.16))];
  sheet.wash(mask, (pixel, inside) => {
    const { x, y } = pixel;
    const clods = specks(x, y, 2);
    const cover = ramp(0.32, 0.4, inside + clods * 0.07);
    pixel.mix(light, cover * (1 - ramp(0.85, 1, inside) * 0.35));
    pixel.mix(dark, ramp(0, -1.6, height.at(x, y)));
    pixel.mix(crest, ramp(2, 4.4, height.at(x, y)));
    pixel.light(cover * (height.light(x, y) * 0.5 + clods * 0.18));
  });
  const stakes = new Path2D();
  for (const { x, y } of sheet.scatter(4, 10, (u, v) => Math.abs(mask.at(u, v) - 0.57) < 0.025)) {
    const outward = Math.atan2(mask.at(x, y - 1) - mask.at(x, y + 1), mask.at(x - 1, y) - mask.at(x + 1, y));
    line([{ x, y }, stepped({ x, y }, outward, 6)], stakes);
  }
  sheet.pen.stroke(stakes, '#2a1a0b', 2.2);
  sheet.pen.stroke(stakes, '#e0c088', 1);
}

/** The only hexside brush, so it stands for any other too. */
export function paintPalisades(sheet: Sheet, palette: Palette): void {
  const runs = sheet.cells.flatMap((cell) => cell.sides.map(({ direction }) => sideOf(cell, direction, 0.93)));
  paintFence(sheet, runs, palette, 1.05);
}
