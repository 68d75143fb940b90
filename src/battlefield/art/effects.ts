import type { DieFace, MeaningLook } from '../../engine/view/look';
import { ORIGIN, stepped } from '../geometry';
import { circle, INK, IVORY, polygon, slab, stamp, type Stamp } from './pen';

export const ARROW = stamp('missile arrow', 18, (pen) => {
  const arrow = new Path2D('M-15 0H12M-15-3L-10 0L-15 3');
  pen.stroke(arrow, INK, 3.2);
  pen.stroke(arrow, IVORY, 1.4);
  pen.fill(new Path2D('M17 0L9 3.6V-3.6Z'), INK);
});

export const STONE = stamp('missile stone', 11, (pen) => {
  const stone = new Path2D('M-8-3L-3-8L5-7L9 0L5 8L-5 7Z');
  pen.rimmed(stone, pen.lit(8, '#d9d3c5', '#58534b'), INK, 1.2);
});

export const BALL = stamp('missile ball', 6, (pen) => pen.fill(circle(0, 0, 4.5), pen.lit(5, '#77736b', INK, INK)));

export const BEAM = stamp('beam', 16, (pen) => {
  const glow = pen.context.createLinearGradient(0, -12, 0, 12);
  ['#3df0', '#3dfb', '#fff', '#3dfb', '#3df0'].forEach((colour, stop) => glow.addColorStop(stop / 4, colour));
  pen.fill(slab(-16, -12, 32, 24), glow);
});

export const SPARK = stamp('spark', 30, (pen) => {
  const rays = Array.from({ length: 16 }, (_, ray) =>
    stepped(ORIGIN, (ray * Math.PI) / 8, ray % 2 ? 7 : ray % 4 ? 17 : 29),
  );
  pen.fill(polygon(rays), pen.radiant(29, '#fff', '#fff0a0', '#ff9d2e'));
});

function cloud(name: string, ...colours: string[]): Stamp {
  return stamp(name, 24, (pen) => pen.fill(circle(0, 0, 24), pen.radiant(24, ...colours)));
}

export const SMOKE = cloud('smoke', '#f6f4eef0', '#e4e1d9b0', '#dedbd200');
export const POWDER = cloud('powder', '#fffffff4', '#e9e7e2e0', '#8d8a8470', '#8d8a8400');
export const DUST = cloud('dust', '#e3d2a4d0', '#d4c08e80', '#d4c08e00');
export const FIRE = cloud('fire', '#fff', '#ffe066', '#ff6a1ec0', '#c0200000');

export function changeStamp(change: number): Stamp {
  const [words, colour] = change < 0 ? [`−${-change}`, '#c81e12'] : [`+${change}`, '#1c7a2e'];
  return stamp(`change ${change}`, 48, (pen) => {
    pen.shadowed('#000a', 4, 1.5, () => pen.write(words, ORIGIN, 34, '#fff', '#fff'));
    pen.write(words, ORIGIN, 34, colour);
  });
}

/** A die's side, in world units. */
export const DIE = 38;

/** A hit is ringed and starred, a retreat is ringed and flagged, and a miss is greyed. */
const VERDICTS = {
  hit: { colour: '#e5281b', sign: 'M0-6.5L1.7-2.2L6.3-2L2.7 1L3.9 5.4L0 2.9L-3.9 5.4L-2.7 1L-6.3-2L-1.7-2.2Z' },
  retreat: { colour: '#7a4fd0', sign: 'M-6 0L0-5.5V-2H5.5V2H0V5.5Z' },
};

export function dieStamp(die: string, index: number, face?: DieFace, tone?: MeaningLook['tone']): Stamp {
  return stamp(`die ${die} ${index} ${tone}`, 32, (pen) => {
    const half = DIE / 2;
    const top = slab(-half, -half, DIE, DIE, 7);
    pen.shadowed('#000b', 5, 3, () => pen.fill(slab(-half, -half, DIE, DIE + 3, 7), '#8f8262'));
    pen.rimmed(top, pen.lit(half, '#fffef8', '#eadfc2'), '#1d140c90', 1);
    if (face?.badge) pen.drawBadge(face.badge, ORIGIN, 10);
    else if (face?.icon) pen.drawIcon(face.icon, ORIGIN, 28, INK);
    else pen.write(String(face?.numeral ?? index + 1), ORIGIN, 25, INK);
    if (tone === 'miss') pen.fill(top, '#4a463f80');
    if (tone === undefined || tone === 'miss') return;
    const { colour, sign } = VERDICTS[tone];
    pen.shadowed(colour, 6, 0, () => pen.stroke(top, colour, 3.6));
    pen.context.translate(half - 3, 3 - half);
    pen.rimmed(circle(0, 0, 8.6), colour, '#fff', 1.2);
    pen.fill(new Path2D(sign), '#fff');
  });
}
