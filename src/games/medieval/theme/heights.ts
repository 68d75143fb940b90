import { line, palette, ramp, rgb, sideOf, stepped, type Sheet } from '../../../battlefield/painting';
import { BUILT } from './masonry';

/** Each level is paler than the last. A slope is hatched downhill, and a ledge that cannot be walked is edged in rock. */
export function paintHeights(sheet: Sheet): void {
  const { pen, land } = sheet;
  const open = sheet.cells.filter(({ onMap, brush }) => onMap && !BUILT.includes(brush));
  const slopes = open.filter(({ brush }) => brush === 'slope');
  const levels = [...new Set(open.map(({ level }) => level))].filter((level) => level !== 0);
  if (slopes.length === 0 && levels.length === 0) return;
  const tiers = levels.map(
    (level) =>
      [
        level,
        sheet.mask(
          open.filter((cell) => cell.level === level),
          3,
        ),
      ] as const,
  );
  const incline = sheet.mask(slopes, 3);
  const height = sheet.field((x, y) => tiers.reduce((sum, [level, mask]) => sum + level * mask.at(x, y), 0));
  // Slopes lie between levels, so their fall is read from further around.
  const around = [0, 1, 2, 3, 4, 5].map((side) => stepped({ x: 0, y: 0 }, (side * Math.PI) / 3, 30));
  const [pale, earth] = [rgb(palette.hill[1]), rgb(palette.hill[0])];
  sheet.wash(
    sheet.field((x, y) => Math.abs(height.at(x, y)) + incline.at(x, y)),
    (pixel) => {
      const { x, y } = pixel;
      const up = height.at(x, y);
      pixel.mix(pale, ramp(0, 2.4, up) * 0.5 + ramp(0.3, 0.7, up) * 0.22);
      pixel.mix(earth, ramp(0.25, 0.7, incline.at(x, y)) * 0.5);
      pixel.light(height.light(x, y) * 9 + incline.light(x, y) * 3 - ramp(0, -2, up) * 0.3);
    },
  );

  const [hatching, ledges] = [new Path2D(), new Path2D()];
  for (const cell of open) {
    const neighbours = land.around(cell);
    neighbours.forEach((next, side) => {
      const linked =
        cell.level - next.level === 1 && [cell, next].some(({ brush }) => brush === 'slope' || brush === 'stairs');
      if (next.onMap && next.level < cell.level && !linked) line(sideOf(cell, side), ledges);
    });
    if (cell.brush !== 'slope' || !sheet.detailed) continue;
    const rises = neighbours.map(({ level, brush }) =>
      brush === 'slope' ? 0 : level > cell.level ? 1 : level < cell.level ? -1 : 0,
    );
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      around.reduce((sum, step, side) => sum - step[axis] * rises[side]!, 0),
    );
    const downhill = Math.atan2(y!, x!);
    for (let across = -35; across <= 35; across += 10) {
      const middle = stepped(cell, downhill + Math.PI / 2, across);
      line([stepped(middle, downhill, -27), stepped(middle, downhill, Math.abs(across) % 20 === 5 ? 24 : 4)], hatching);
    }
  }
  pen.stroke(hatching, '#4a3a1670', 1.8);
  pen.edged(ledges, '#8d8273', 6, [7, 7.5]);
}
