import { rgb } from '../../art/colour';
import { line, polygon } from '../../art/pen';
import { corners, distanceFrom, HEX, pitchOf, sideOf } from '../../geometry';
import { ramp } from './noise';
import type { Sheet } from './sheet';

/** This far past the map the ground has faded to the theme's `beyond`, and nothing more is painted. */
export const FADE = 720;

/** The grid, pressed into the ground. */
export function paintGrid(sheet: Sheet, dark: string, light: string): void {
  const { pen, land, scale } = sheet;
  if (!sheet.detailed) return;
  const grid = new Path2D();
  for (const cell of sheet.cells.filter(({ onMap }) => onMap)) {
    land.around(cell).forEach((next, side) => (side < 3 || !next.onMap) && line(sideOf(cell, side), grid));
  }
  const width = Math.max(1.1, 0.7 / scale);
  pen.at({ x: width * 0.8, y: width * 0.8 }, () => pen.stroke(grid, light, width));
  pen.stroke(grid, dark, width);
}

/** Darkens all that is not on the map, and fades it to the theme's `beyond` with distance. */
export function paintBeyond(sheet: Sheet, beyond: string): void {
  const { pen, land, plan } = sheet;
  const outside = sheet.cells.filter(({ onMap }) => !onMap);
  if (outside.length === 0) return;
  const [shroud, rim] = [new Path2D(), new Path2D()];
  for (const cell of outside) {
    polygon(corners(cell), shroud);
    if (sheet.detailed) land.around(cell).forEach((next, side) => next.onMap && line(sideOf(cell, side), rim));
  }
  pen.fill(shroud, `${beyond}b0`);
  pen.within(shroud, () => [22, 13, 6].forEach((width) => pen.stroke(rim, '#0000001c', width)));
  pen.stroke(rim, '#fff3c440', 1.2);

  const far = sheet.field((x, y) => ramp(0, FADE, distanceFrom(plan.bounds, x, y)), 12);
  const colour = rgb(beyond);
  sheet.wash(far, (pixel, share) => pixel.mix(colour, share));
}

export function paintDividers({ pen, plan, box, scale }: Sheet, colour: string): void {
  const { bounds, sign } = plan;
  const [pitch, width] = [HEX.row / 4, Math.max(2.2, 1 / scale)];
  const end = Math.min(bounds.y + bounds.height, box.y + box.height + pitch);
  const dashes = new Path2D();
  for (const across of plan.dividers) {
    const x = sign * across * pitchOf(plan).x;
    for (let y = bounds.y + Math.max(0, Math.floor((box.y - bounds.y) / pitch) - 1) * pitch; y < end; y += pitch) {
      dashes.moveTo(x, y);
      dashes.lineTo(x, y + pitch / 2);
    }
  }
  pen.stroke(dashes, '#0003', width * 1.8);
  pen.stroke(dashes, colour, width);
}
