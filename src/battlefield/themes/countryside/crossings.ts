import { mix, shade } from '../../art/colour';
import { circle, slab } from '../../art/pen';
import { luckAt } from '../kit/noise';
import { flowAt } from '../kit/rivers';
import type { Sheet } from '../kit/sheet';
import { paintRock } from './heights';
import type { Palette } from './palette';
import { WATERS } from './water';

/** Draws on each cell of a brush, with the origin in midstream and x running across the river. */
function across(sheet: Sheet, brush: string, draw: (luck: () => number) => void): void {
  for (const cell of sheet.cellsOf(brush)) {
    const flow = flowAt(sheet, cell, WATERS);
    sheet.pen.at(flow, () => draw(luckAt(cell.across, cell.down)), flow.angle + Math.PI / 2);
  }
}

/** Cart ruts down each bank, and gravel and stepping stones in the shallows. */
export function paintFords(sheet: Sheet, { stone, earth }: Palette): void {
  const { pen } = sheet;
  if (!sheet.detailed) return;
  across(sheet, 'ford', (luck) => {
    pen.stroke(new Path2D('M-48 0H-38M38 0H48'), `${earth[1]}90`, 16);
    pen.stroke(new Path2D('M-54-4H-31M-54 4H-31M31-4H54M31 4H54'), `${earth[0]}90`, 1.8);
    for (let shoal = 0; shoal < 46; shoal++) {
      const [angle, out] = [shoal * 2.4, Math.sqrt(shoal / 46)];
      pen.fill(circle(Math.cos(angle) * out * 23, Math.sin(angle) * out * 42, 0.6 + luck()), `${earth[1]}90`);
    }
    for (const row of [-19, 19]) {
      for (let x = -25; x <= 25; x += 10) {
        const place = { x: x + luck() * 2, y: row + (luck() - 0.5) * 7, luck };
        pen.fill(circle(place.x, place.y, 5.6), '#ffffff60');
        paintRock(pen, place, 3.4 + luck() * 1.6, 0.15, stone);
      }
    }
  });
}

export function paintBridges(sheet: Sheet, { stone, earth }: Palette): void {
  const { pen } = sheet;
  across(sheet, 'bridge', (luck) => {
    const deck = new Path2D('M-48-19Q0-11 48-19V19Q0 11-48 19Z');
    for (const x of [-48, 48]) {
      pen.at({ x, y: 0 }, () =>
        pen.fill(circle(0, 0, 24), pen.radiant(24, earth[1], `${earth[1]}b0`, `${earth[1]}00`)),
      );
    }
    for (const x of [-15, 15]) {
      const pier = new Path2D(`M${x} -25l5 8v34l-5 8l-5-8v-34Z`);
      pen.backed(pier, mix(...stone, 0.42), '#ffffff70', 3);
    }
    pen.shadowed('#000b', 5, 5, () => pen.fill(deck, mix(...stone, 0.45)));
    pen.within(deck, () => {
      for (let x = -48, course = 0; x < 48; x += 6, course++) {
        for (let y = -24 + (course % 2) * 4; y < 20; y += 8) {
          const paving = mix(mix(stone[1], earth[1], 0.35), stone[0], luck() * 0.16 + (x / 48) ** 2 * 0.18);
          pen.fill(slab(x + 0.3, y + 0.3, 5.4, 7.4, 1), paving);
        }
      }
    });
    const parapets = new Path2D('M-48-19Q0-11 48-19M48 19Q0 11-48 19');
    pen.shadowed('#0008', 2, 1.5, () => pen.stroke(parapets, stone[0], 5.6));
    pen.stroke(parapets, shade(stone[1], 0.1), 3.8);
  });
}
