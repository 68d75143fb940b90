import type { Direction } from '../../hex/directions';
import { corners, ORIGIN, sideOf } from '../geometry';
import { shade } from './colour';
import { fill, IVORY, line, polygon, slab, stamp, stroke, write, type Stamp } from './pen';

/** One hex of a region: a faint wash, and a line along each side that is a part of the border. */
export function regionStamp(colour: string, borders: readonly Direction[]): Stamp {
  return stamp(`region ${colour} ${borders.join()}`, 56, (pen) => {
    const border = new Path2D();
    for (const side of borders) line(sideOf(ORIGIN, side), border);
    fill(pen, polygon(corners(ORIGIN)), `${shade(colour, 0.1)}1c`);
    stroke(pen, border, `${IVORY}c0`, 5.4);
    stroke(pen, border, colour, 2.6);
  });
}

/** A few words on a tab, at the foot of a hex. */
export function tagStamp(colour: string, words: string): Stamp {
  const half = 8 + words.length * 4.6;
  return stamp(`tag ${colour} ${words}`, Math.max(52, half + 2), (pen) => {
    const tab = slab(-half, 22, 2 * half, 21, 10);
    fill(pen, tab, shade(colour, -0.25));
    stroke(pen, tab, IVORY, 1.3);
    write(pen, words, { x: 0, y: 32.5 }, 14.5, IVORY);
  });
}
