import { mix, shade } from '../../art/colour';
import { at, circle, fill, shadowed, slab, stroke } from '../../art/pen';
import { luckAt } from '../kit/noise';
import { flowAt } from '../kit/rivers';
import type { Sheet } from '../kit/sheet';
import type { Palette } from './palette';
import { WATERS } from './water';

/** Draws on each cell of a brush, with the origin in midstream and x running across the river. */
function across(sheet: Sheet, brush: string, draw: (luck: () => number) => void): void {
  for (const cell of sheet.cellsOf(brush)) {
    const flow = flowAt(sheet, cell, WATERS);
    at(sheet.pen, flow, () => draw(luckAt(cell.across, cell.down)), flow.angle + Math.PI / 2);
  }
}

/** Cart ruts down each bank, and lines of stepping stones far enough apart to show beside a piece. */
export function paintFords(sheet: Sheet, { stone, earth }: Palette): void {
  const { pen } = sheet;
  if (!sheet.detailed) return;
  across(sheet, 'ford', (luck) => {
    stroke(pen, new Path2D('M-48 0H-38M38 0H48'), `${earth[1]}90`, 16);
    stroke(pen, new Path2D('M-54-4H-31M-54 4H-31M31-4H54M31 4H54'), `${earth[0]}90`, 1.8);
    for (const row of [-36, -12, 12, 36]) {
      const reach = Math.abs(row) > 20 ? 18 : 27;
      for (let x = -reach; x <= reach; x += 9) {
        const [y, radius] = [row + (luck() - 0.5) * 5, 2.6 + luck() * 1.3];
        fill(pen, circle(x, y, radius + 1.6), '#ffffff80');
        shadowed(pen, '#0009', 1, 1, () => fill(pen, circle(x, y, radius), mix(...stone, 0.5 + luck() * 0.3)));
      }
    }
  });
}

export function paintBridges(sheet: Sheet, { stone, earth }: Palette): void {
  const { pen } = sheet;
  across(sheet, 'bridge', (luck) => {
    const deck = new Path2D('M-48-19Q0-11 48-19V19Q0 11-48 19Z');
    stroke(pen, new Path2D('M-48 0H48'), `${earth[1]}a0`, 26);
    for (const x of [-15, 15]) {
      const pier = new Path2D(`M${x} -25l5 8v34l-5 8l-5-8v-34Z`);
      stroke(pen, pier, '#ffffff70', 3);
      fill(pen, pier, mix(...stone, 0.42));
    }
    shadowed(pen, '#000b', 5, 5, () => fill(pen, deck, mix(...stone, 0.45)));
    pen.save();
    pen.clip(deck);
    for (let x = -48, course = 0; x < 48; x += 6, course++) {
      for (let y = -24 + (course % 2) * 4; y < 20; y += 8) {
        const paving = mix(mix(stone[1], earth[1], 0.35), stone[0], luck() * 0.16 + (x / 48) ** 2 * 0.18);
        fill(pen, slab(x + 0.3, y + 0.3, 5.4, 7.4, 1), paving);
      }
    }
    pen.restore();
    const parapets = new Path2D('M-48-19Q0-11 48-19M48 19Q0 11-48 19');
    shadowed(pen, '#0008', 2, 1.5, () => stroke(pen, parapets, stone[0], 5.6));
    stroke(pen, parapets, shade(stone[1], 0.1), 3.8);
  });
}
