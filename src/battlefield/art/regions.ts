import type { Direction } from '../../hex/directions';
import { corners, sideOf } from '../geometry';
import { shade } from './colour';
import { IVORY, line, polygon, slab, stamp, type Pen, type Stamp } from './pen';

/** One hex of a region: a faint wash, and a line along each side that is a part of the border. */
export function regionStamp(colour: string, borders: readonly Direction[]): Stamp {
  return stamp(`region ${colour} ${borders.join()}`, 56, (pen) => {
    const border = new Path2D();
    for (const side of borders) line(sideOf(pen.centre, side), border);
    pen.fill(polygon(corners(pen.centre)), `${shade(colour, 0.1)}1c`);
    pen.stroke(border, `${IVORY}c0`, 5.4);
    pen.stroke(border, colour, 2.6);
  });
}

/** The same for the ground that a piece can reach. */
export function reachStamp(borders: readonly Direction[]): Stamp {
  return stamp(`reach ${borders.join()}`, 58, (pen) => {
    const border = new Path2D();
    for (const side of borders) line(sideOf(pen.centre, side), border);
    pen.fill(polygon(corners(pen.centre)), '#fffbe81f');
    pen.edged(border, '#fffbe8', 3.6);
  });
}

/** The same for ground under threat: thinly hatched, within a broken line. */
export function dangerStamp(borders: readonly Direction[]): Stamp {
  return stamp(`danger ${borders.join()}`, 58, (pen) => {
    const [hex, border] = [polygon(corners(pen.centre)), new Path2D()];
    for (const side of borders) line(sideOf(pen.centre, side), border);
    pen.fill(hex, '#c8140a1c');
    pen.within(hex, () => {
      for (let x = -90; x <= 90; x += 22.5) pen.stroke(new Path2D(`M${x - 45}-78l90 156`), '#c8140a58', 2);
    });
    pen.edged(border, '#ff5a45', 3.4, [9, 8.3]);
  });
}

/** The size of a tab's lettering in world units, and the least that can be read, in CSS pixels. */
const LETTERS = 14.5;
const LEGIBLE = 9;

/** How much a tab is enlarged at a zoom. It goes by steps, so that few sizes are ever painted. */
export function tagScale(zoom: number): number {
  return Math.max(1, Math.ceil((4 * LEGIBLE) / (LETTERS * zoom)) / 4);
}

/** A few words on a tab, at the foot of a hex. */
export function tagStamp(colour: string, words: string, scale: number): Stamp {
  const half = 5 + words.length * 4.2;
  const draw = (pen: Pen): void => {
    const tab = slab(-half, 0, 2 * half, 19, 9);
    pen.rimmed(tab, shade(colour, -0.25), IVORY, 1.3);
    pen.write(words, { x: 0, y: 9.5 }, LETTERS, IVORY);
  };
  return stamp(`tag ${colour} ${words} ${scale}`, Math.max(60, half + 2) * scale, (pen) =>
    pen.at({ x: 0, y: 38 }, () => draw(pen), 0, scale),
  );
}
