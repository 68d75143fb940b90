import { mix, rgb } from '../../art/colour';
import { polygon, TAU, type Pen } from '../../art/pen';
import { bearing, between, boxAround, ORIGIN, stepped } from '../../geometry';
import { clouds, hash, ramp, specks } from '../kit/noise';
import type { Sheet, Strewn } from '../kit/sheet';
import { blades } from './fields';
import type { Palette } from './palette';

/** The rise from one contour to the next, where a summit is about 1, and the reach of a hex's dome in world units. */
const TERRACE = 0.21;
const DOME = 68;
/** The way the light comes from. */
const SUN = Math.atan2(-0.8, -0.6);

/** Hills, and any ground above level 0, rise in contours that show round a piece. */
export function paintHills(sheet: Sheet, { hill, tuft }: Palette): void {
  const cells = sheet.cells.filter(({ onMap, brush, level }) => onMap && (brush === 'hill' || level > 0));
  if (cells.length === 0) return;
  const mask = sheet.mask(cells, 5);
  // A dome on each hex; together they make a ridge with saddles.
  const domes = sheet.field();
  for (const cell of cells) {
    const dome = (x: number, y: number, was: number): number => was + ramp(DOME, 0, Math.hypot(x - cell.x, y - cell.y));
    domes.update(dome, boxAround([cell], DOME));
  }
  const height = sheet.field((x, y) => {
    const inside = mask.at(x, y);
    if (inside <= 0) return -0.3;
    return inside * 0.9 - 0.25 + domes.at(x, y) * 0.55 + (clouds(x, y, 38, 41) - 0.5) * 0.3 * ramp(0.1, 0.9, inside);
  });
  const [foot, top] = [rgb(hill[0]), rgb(hill[1])];
  const fine = Math.max(0.55, 0.6 / sheet.scale);
  sheet.wash(mask, (pixel, inside) => {
    const { x, y } = pixel;
    const up = height.at(x, y);
    const cover = ramp(0.08, 0.24, up);
    const slope = height.light(x, y);
    pixel.light(-0.4 * ramp(0, 0.5, height.at(x - 4, y - 5.5)) * (1 - cover) * ramp(0, 0.15, inside));
    pixel.mix(foot, cover * 0.9);
    pixel.mix(top, ramp(0.15, 1.15, up));
    const steep = Math.hypot(height.at(x + 1, y) - up, height.at(x, y + 1) - up) + 0.002;
    // In world units, and positive on the uphill side.
    const toContour = (up - Math.round(up / TERRACE) * TERRACE) / steep;
    const drawn = sheet.detailed ? ramp(0.12, 0.18, up) : 0;
    const contour =
      ramp(fine * 2, 0, Math.abs(toContour - fine * 2)) * 0.07 - ramp(fine * 1.6, 0, Math.abs(toContour)) * 0.2;
    const grain = hash(Math.floor(x * sheet.scale), Math.floor(y * sheet.scale), 3) - 0.5;
    pixel.light(cover * (slope * (slope > 0 ? 7.5 : 10.5) + grain * 0.07) + contour * drawn);
  });
  const tufts = sheet.scatter(12, 11, (x, y, luck) => height.at(x, y) > 0.2 && luck() < 0.3);
  sheet.pen.stroke(blades(tufts, 3.8, 3), `${tuft}70`, 0.7);
}

/** A rock of flat faces round a peak, each lit by the way it looks. */
export function paintRock(pen: Pen, rock: Strewn, radius: number, lift: number, [dark, light]: Palette['stone']): void {
  const { luck } = rock;
  const count = 5 + Math.floor(luck() * 3);
  const start = luck() * TAU;
  const foot = Array.from({ length: count }, (_, corner) =>
    stepped(ORIGIN, start + ((corner + luck() * 0.6) * TAU) / count, radius * (0.75 + luck() * 0.4)),
  );
  const peak = { x: (luck() - 0.5) * radius * 0.5, y: -radius * lift * (0.7 + luck() * 0.5) };
  const faces = foot.map((from, corner) => {
    const to = foot[(corner + 1) % count] ?? from;
    const middle = between(from, to, 0.5);
    const sunlit = (Math.cos(bearing(ORIGIN, middle) - SUN + 0.7) + 1) / 2;
    return {
      path: polygon([from, to, peak]),
      y: middle.y,
      colour: mix(dark, light, 0.1 + sunlit * 0.74 + luck() * 0.14),
    };
  });
  pen.at(rock, () => {
    pen.at({ x: radius * 0.3, y: radius * 0.3 }, () => pen.fill(polygon(foot), '#14100850'), 0, 1.08);
    for (const { path } of faces) pen.stroke(path, `${mix(dark, '#000', 0.4)}b0`, 1.3);
    for (const { path, colour } of faces.sort((a, b) => a.y - b.y)) {
      pen.rimmed(path, colour, colour, 0.3);
    }
  });
}

export function paintRocks(sheet: Sheet, { stone, earth }: Palette): void {
  const mask = sheet.maskOf('rocks', 10);
  if (!mask) return;
  const gravel = rgb(mix(mix(...stone, 0.68), earth[1], 0.4));
  sheet.wash(mask, (pixel, inside) => {
    const patchy = specks(pixel.x, pixel.y, 6);
    const cover = ramp(0.3, 0.6, inside + patchy * 0.3);
    pixel.mix(gravel, cover * (0.72 + patchy * 0.35));
    pixel.light(cover * specks(pixel.x, pixel.y, 1.2) * 0.2);
  });
  for (const rock of sheet.scatter(10.5, 5, (x, y, luck) => mask.at(x, y) > 0.45 && luck() < 0.72)) {
    paintRock(sheet.pen, rock, 2 + rock.luck() ** 2.4 * 7.5, 0.35, stone);
  }
}

export function paintCrags(sheet: Sheet, { stone }: Palette): void {
  const mask = sheet.maskOf('crag', 6);
  if (!mask) return;
  const scree = rgb(mix(...stone, 0.26));
  sheet.wash(mask, (pixel, inside) => {
    const grit = specks(pixel.x, pixel.y, 2);
    pixel.light(-0.4 * ramp(0.25, 0.6, mask.at(pixel.x - 3, pixel.y - 4)) * ramp(0, 0.2, inside));
    const cover = ramp(0.4, 0.5, inside + grit * 0.16);
    pixel.mix(scree, cover);
    pixel.light(cover * grit * 0.4);
  });
  const boulders = sheet.scatter(11, 6, (x, y) => Math.abs(mask.at(x, y) - 0.58) < 0.12);
  const peaks = sheet.scatter(21, 7, (x, y) => mask.at(x, y - 5) > 0.72);
  for (const rock of [...boulders, ...peaks].sort((a, b) => a.y - b.y)) {
    const high = ramp(0.7, 1, mask.at(rock.x, rock.y - 5));
    if (peaks.includes(rock)) paintRock(sheet.pen, rock, 12 + high * 5 + rock.luck() * 5, 1.2, stone);
    else paintRock(sheet.pen, rock, 4 + rock.luck() * 4, 0.6, stone);
  }
}
