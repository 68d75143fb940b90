import { mix, rgb } from '../../art/colour';
import type { Field } from '../kit/field';
import { clouds, ramp, specks } from '../kit/noise';
import { riverDistance, type Waters } from '../kit/rivers';
import type { Sheet } from '../kit/sheet';
import type { Palette } from './palette';

export const WATERS: Waters = { flowing: ['river', 'ford', 'bridge'], still: ['lake', 'sea'] };

/** In world units: from midstream to the water's edge, and from there to where the bank meets the grass. */
const HALF_RIVER = 21;
const BANK = 13;

/** Strokes that lie along a river, and small waves on still water. */
function paintRipples(sheet: Sheet, depth: Field, river: Field | undefined): void {
  const ripples = new Path2D();
  for (const { x, y, luck } of sheet.scatter(13, 8, (u, v, luck) => depth.at(u, v) > BANK + 6 && luck() < 0.55)) {
    const length = 3 + luck() * 4;
    if (river && river.at(x, y) < HALF_RIVER) {
      const [across, down] = [river.at(x + 1, y) - river.at(x - 1, y), river.at(x, y + 1) - river.at(x, y - 1)];
      const steep = Math.hypot(across, down);
      if (steep < 1.4) continue;
      ripples.moveTo(x + (down / steep) * length, y - (across / steep) * length);
      ripples.lineTo(x - (down / steep) * length, y + (across / steep) * length);
    } else if (luck() < 0.5) {
      ripples.moveTo(x - length, y);
      ripples.quadraticCurveTo(x - length / 3, y + 1.4, x, y - 1.2);
      ripples.quadraticCurveTo(x + length / 3, y + 1.4, x + length, y);
    }
  }
  sheet.pen.stroke(ripples, '#eafcff55', 0.9);
}

/** Rivers, lakes and the sea are one body of water with one shore, so they join without a mark. */
export function paintWater(sheet: Sheet, { water, sea, sand, earth }: Palette): void {
  const river = riverDistance(sheet, WATERS, 2 * (HALF_RIVER + BANK));
  const seas = sheet.cells.filter(({ brush }) => brush === 'sea');
  const still = [...sheet.cellsOf('lake'), ...seas];
  if (!river && still.length === 0) return;
  const [lakes, salt, fords] = [sheet.mask(still, 7), sheet.mask(seas, 7), sheet.mask(sheet.cellsOf('ford'), 4)];
  // Units in from the outside of the bank.
  const depth = sheet.field((x, y) => {
    const stream = river ? HALF_RIVER + fords.at(x, y) * 9 - river.at(x, y) : -99;
    const open = lakes.at(x, y);
    const lake = (open - 0.5) * 46 + ramp(0.7, 1, open) * 9;
    const joined = Math.max(0, 10 - Math.abs(stream - lake)) ** 2 / 40;
    return BANK + Math.max(stream, lake) + joined;
  });
  const mottle = sheet.field((x, y) => (depth.at(x, y) > -8 ? clouds(x, y * 1.5, 42, 61) - 0.5 : 0));
  const [deep, shallow, wading, ocean] = [rgb(water[0]), rgb(water[1]), rgb(water[2]), rgb(sea)];
  const [beach, wet, foam] = [rgb(mix(...sand, 0.4)), rgb(mix(sand[0], earth[0], 0.55)), rgb('#f2fcf6')];
  const soft = Math.max(0.5, 0.7 / sheet.scale);
  sheet.wash(depth, (pixel, value) => {
    const { x, y } = pixel;
    const out = value - BANK;
    const vary = mottle.at(x, y);
    if (out < soft) {
      const grit = specks(x, y, 2);
      pixel.light(-0.13 * ramp(0, 6, value));
      pixel.mix(beach, ramp(-8, -5, out + vary * 9 + grit * 2.4) * ramp(0, 3, value));
      pixel.mix(wet, ramp(-3.5, 0, out) * 0.8);
    }
    const cover = ramp(-soft, soft, out);
    if (cover === 0) return;
    const [ford, brine] = [ramp(0.12, 0.55, fords.at(x, y)), salt.at(x, y)];
    pixel.mix(shallow, cover);
    pixel.mix(deep, ramp(0, 19, out + vary * 9) * cover);
    pixel.mix(ocean, ramp(12, 38, out + vary * 16) * brine);
    if (ford > 0) pixel.mix(wading, cover * ford * (0.82 + specks(x, y, 3) * 0.26));
    pixel.light(cover * (vary * 0.16 - Math.max(0, depth.light(x, y)) * ramp(8, 1, out) * 0.2));
    const surf = brine * ramp(1.3, 0, Math.abs(out - 7 - vary * 9)) * ramp(-0.2, 0.15, vary);
    pixel.mix(foam, Math.min(1, ramp(1.5, 0, Math.abs(out - 1.4)) * (0.3 + brine) + surf * 0.7) * cover);
  });
  paintRipples(sheet, depth, river);
}
