import { mix, rgb, shade } from '../../art/colour';
import { circle, TAU, type Pen } from '../../art/pen';
import { ORIGIN, stepped } from '../../geometry';
import { noise, ramp } from '../kit/noise';
import type { Sheet } from '../kit/sheet';
import type { Palette } from './palette';

type TreePainter = (pen: Pen, radius: number, leaf: string, luck: () => number) => void;

/** A ring of lobes round a core, shifted towards the light. */
function foliage(shift: number, radius: number, luck: () => number): Path2D {
  const centre = { x: -shift * 0.75, y: -shift };
  const path = circle(centre.x, centre.y, radius * 0.66);
  const start = luck() * TAU;
  for (let lobe = 0; lobe < 7; lobe++) {
    const { x, y } = stepped(centre, start + (lobe * TAU) / 7, radius * (0.56 + luck() * 0.14));
    circle(x, y, radius * (0.32 + luck() * 0.13), path);
  }
  return path;
}

const TREES: Record<Palette['trees'], TreePainter> = {
  broadleaf(pen, radius, leaf, luck) {
    pen.fill(foliage(0, radius, luck), mix(leaf, '#07170f', 0.66));
    pen.fill(foliage(radius * 0.1, radius * 0.86, luck), shade(leaf, -0.24));
    pen.fill(foliage(radius * 0.24, radius * 0.63, luck), leaf);
    pen.fill(foliage(radius * 0.38, radius * 0.36, luck), mix(leaf, '#e3ec8c', 0.3));
    const glints = new Path2D();
    for (let glint = 0; glint < 4; glint++) {
      circle((luck() - 0.8) * radius * 0.8, (luck() - 0.9) * radius * 0.8, radius * 0.075, glints);
    }
    pen.fill(glints, mix(leaf, '#f4f7b0', 0.5));
  },
  palm(pen, radius, leaf, luck) {
    const frond = new Path2D('M0 0Q6-4.2 12 1.2Q6 1.8 0 0Z');
    for (const [size, colour] of [
      [1.25, shade(leaf, -0.3)],
      [0.95, mix(leaf, '#e3ec8c', 0.2)],
    ] as const) {
      const start = luck() * TAU;
      const draw = (): void => {
        pen.backed(frond, colour, shade(leaf, -0.6), 0.8);
      };
      for (let turn = 0; turn < 6; turn++) pen.at(ORIGIN, draw, start + (turn * TAU) / 6, (radius * size) / 12);
    }
    pen.fill(circle(0, 0, 1.3), '#6b4a1e');
  },
};

/** `size` enlarges the trees, for ground seen from close by. */
export function paintWoods(sheet: Sheet, { undergrowth, leaves, trees }: Palette, size = 1): void {
  const mask = sheet.maskOf('forest', 5);
  if (!mask) return;
  const { pen, detailed } = sheet;
  // From far off there are no trees, and the floor stands for the canopy.
  const floor = rgb(detailed ? undergrowth : mix(undergrowth, leaves[0] ?? undergrowth, 0.6));
  sheet.wash(mask, (pixel, inside) => {
    const cover = ramp(0.3, 0.6, inside);
    pixel.mix(floor, cover * 0.92);
    pixel.light(cover * (noise(pixel.x / 16, pixel.y / 16, 81) - 0.5) * 0.4);
  });
  const wood = sheet.scatter(13.5 * size, 9, (x, y) => mask.at(x, y) > 0.53);
  const grown = wood.map((tree) => ({ ...tree, radius: (7.6 + tree.luck() * 4.4) * size }));
  const shadows = new Path2D();
  for (const { x, y, radius } of grown) circle(x + 3.6 * size, y + 4.8 * size, radius, shadows);
  pen.fill(shadows, '#0c160850');
  for (const tree of grown) {
    const leaf = leaves[Math.floor(tree.luck() * leaves.length)] ?? undergrowth;
    pen.at(tree, () => TREES[trees](pen, tree.radius, leaf, tree.luck));
  }
}
