import { clouds, gap, ramp, rgb, stepped, type Sheet } from '../../../battlefield/painting';
import { SEPIA } from './inks';

/** The heights between which each ring of hachures runs. A summit is about 1. */
const RINGS = [0.17, 0.38, 0.6, 0.76];
/** How far a hex's summit reaches. */
const REACH = 76;

/** Hills in hachures: short strokes down the slope, heavier on the side away from the light. */
export function paintHills(sheet: Sheet): void {
  const cells = sheet.cellsOf('hill');
  if (cells.length === 0) return;
  const mask = sheet.mask(cells, 7);
  const summit = (x: number, y: number): number =>
    Math.max(...cells.map((cell) => ramp(REACH, 0, gap(cell, { x, y }))));
  const height = sheet.field((x, y) => {
    const inside = mask.at(x, y);
    return inside > 0 ? inside * (0.6 + summit(x, y) * 0.36 + clouds(x, y, 40, 41) * 0.16) : 0;
  });
  const [umber, top] = [rgb('#a9824a'), rgb('#eddcaa')];
  sheet.wash(height, (pixel, up) => {
    pixel.mix(umber, ramp(0.08, 0.4, up) * 0.48);
    pixel.mix(top, ramp(0.68, 1, up) * 0.75);
    pixel.light(height.light(pixel.x, pixel.y) * 6.5 * ramp(0.05, 0.3, up));
  });

  const weights = [new Path2D(), new Path2D(), new Path2D()];
  const [foot, crest] = [RINGS[0]!, RINGS.at(-1)!];
  const onSlope = (x: number, y: number): boolean => height.at(x, y) > foot && height.at(x, y) < crest;
  for (const point of sheet.scatter(4.8, 21, onSlope)) {
    const { x, y } = point;
    const up = height.at(x, y);
    const [across, down] = [height.at(x + 1, y) - height.at(x - 1, y), height.at(x, y + 1) - height.at(x, y - 1)];
    const steep = Math.max(0.016, Math.hypot(across, down) / 2);
    const ring = RINGS.findLastIndex((level) => level < up);
    const uphill = Math.atan2(down, across);
    const upper = stepped(point, uphill, (RINGS[ring + 1]! - up) / steep - 0.7);
    const lower = stepped(point, uphill, (RINGS[ring]! - up) / steep + (ring === 0 ? point.luck() * 4 : 0.7));
    const path = weights[Number(height.light(x, y) < 0.004) + Number(ring > 0)]!;
    path.moveTo(upper.x, upper.y);
    path.lineTo(lower.x, lower.y);
  }
  weights.forEach((path, weight) => sheet.pen.stroke(path, `${SEPIA}a8`, 0.4 + weight * 0.24));
}
