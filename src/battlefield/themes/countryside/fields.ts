import { rgb, shade } from '../../art/colour';
import { circle } from '../../art/pen';
import { clouds, hash, noise, ramp } from '../kit/noise';
import type { Sheet, Strewn } from '../kit/sheet';
import type { Palette } from './palette';

/** A fan of blades at each point. */
export function blades(points: readonly Strewn[], height: number, count: number): Path2D {
  const path = new Path2D();
  for (const { x, y, luck } of points) {
    for (let blade = 0; blade < count; blade++) {
      const lean = blade - (count - 1) / 2 + luck() - 0.5;
      const tall = height * (0.6 + luck() * 0.6);
      path.moveTo(x + lean * 0.9, y);
      path.quadraticCurveTo(x + lean, y - tall * 0.6, x + lean * height * 0.34, y - tall);
    }
  }
  return path;
}

export function paintGrass(sheet: Sheet, { grass, tuft, flowers }: Palette): void {
  const { pen, scale } = sheet;
  const [lush, plain, dry] = [rgb(grass[0]), rgb(grass[1]), rgb(grass[2])];
  const dryness = sheet.field((x, y) => 0.01 + clouds(x, y, 190, 1) * 0.62 + clouds(x, y, 44, 5) * 0.38, 4);
  const swell = sheet.field((x, y) => clouds(x, y, 85, 11) * 15, 6);
  const shading = sheet.field((x, y) => swell.light(x, y) * 0.42 + (noise(x / 5, y / 3.5, 14) - 0.5) * 0.05);
  sheet.wash(dryness, (pixel, value) => {
    const { x, y } = pixel;
    pixel.mix(lush);
    pixel.mix(plain, ramp(0.24, 0.52, value));
    pixel.mix(dry, ramp(0.46, 0.76, value));
    pixel.light(shading.at(x, y) + (hash(Math.floor(x * scale), Math.floor(y * scale)) - 0.5) * 0.055);
  });
  if (scale < 0.45) return;
  const tufts = sheet.scatter(13, 1, (x, y, luck) => luck() < (0.64 - dryness.at(x, y)) * 1.5 + 0.06);
  pen.stroke(blades(tufts, 4.2, 3), `${tuft}60`, 0.7);
  const straws = sheet.scatter(19, 2, (_x, _y, luck) => luck() < 0.4);
  pen.stroke(blades(straws, 3.6, 3), `${shade(grass[2], 0.45)}70`, 0.7);
  for (const { x, y, luck } of sheet.scatter(8, 3, (u, v, luck) => luck() < (noise(u / 46, v / 46, 8) - 0.76) * 3)) {
    pen.fill(circle(x, y, 0.6 + luck() * 0.5), `${flowers[Math.floor(luck() * flowers.length)]}b8`);
  }
}

export function paintSand(sheet: Sheet, { sand }: Palette): void {
  const cells = sheet.cellsOf('sand');
  if (cells.length === 0) return;
  const [dark, light] = [rgb(sand[0]), rgb(sand[1])];
  const drift = sheet.field((x, y) => clouds(x, y, 60, 21));
  sheet.wash(sheet.mask(cells, 10), (pixel, inside) => {
    const { x, y } = pixel;
    const grain = hash(Math.floor(x * sheet.scale), Math.floor(y * sheet.scale), 2) - 0.5;
    const cover = ramp(0.26, 0.5, inside + grain * 0.12);
    const ripple = Math.sin(y * 0.7 + x * 0.25 + drift.at(x, y) * 26);
    pixel.mix(dark, cover);
    pixel.mix(light, cover * ramp(0.1, 0.7, drift.at(x, y)));
    pixel.light(cover * (ripple * 0.035 + grain * 0.05));
  });
}

export function paintMarsh(sheet: Sheet, { mire, pool, reed, earth, grass }: Palette): void {
  const mask = sheet.maskOf('marsh', 9);
  if (!mask) return;
  const { pen } = sheet;
  const wet = sheet.field((x, y) => clouds(x, y * 1.7, 21, 31) - ramp(0.6, 0.3, mask.at(x, y)) * 0.4);
  const [mud, water, sky] = [rgb(mire), rgb(pool), rgb(shade(pool, 0.45))];
  sheet.wash(mask, (pixel, inside) => {
    const depth = wet.at(pixel.x, pixel.y);
    pixel.mix(mud, ramp(0.22, 0.5, inside) * 0.85);
    pixel.light(-0.28 * ramp(0.42, 0.5, depth));
    pixel.mix(water, ramp(0.495, 0.52, depth));
    pixel.mix(sky, ramp(0.53, 0.8, depth) * 0.7);
  });
  const reeds = sheet.scatter(11, 4, (x, y, luck) => mask.at(x, y) > 0.42 && wet.at(x, y) < 0.52 && luck() < 0.62);
  pen.stroke(blades(reeds, 9, 4), reed, 0.95);
  pen.stroke(blades(reeds, 7.5, 2), grass[2], 0.75);
  const heads = new Path2D();
  for (const { x, y, luck } of reeds) if (luck() < 0.4) heads.addPath(new Path2D(`M${x} ${y - 9}v-2.6`));
  pen.stroke(heads, shade(earth[0], -0.25), 1.8);
}
