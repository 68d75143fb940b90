import { line } from '../../art/pen';
import { angleOf, between, sideOf, stepped, type Point } from '../../geometry';
import { noise } from '../kit/noise';
import { coursesOf, joined } from '../kit/scenery';
import type { Sheet } from '../kit/sheet';

/** A hexside as a line that wanders a little. Where it wanders depends only on place, so neighbours join. */
function wandering([from, to]: [Point, Point], by: number): Point[] {
  return Array.from({ length: 13 }, (_, leg) => {
    const { x, y } = between(from, to, leg / 12);
    return { x: x + (noise(x / 22, y / 22, 61) - 0.5) * by, y: y + (noise(x / 22, y / 22, 62) - 0.5) * by };
  });
}

function sidesOf({ cells }: Sheet, brush: string, by: number): Path2D {
  const sides = cells.flatMap((cell) =>
    cell.sides.flatMap((side) => (side.brush === brush ? [sideOf(cell, side.direction)] : [])),
  );
  return joined(sides.map((side) => wandering(side, by)));
}

export function paintHexsides(sheet: Sheet): void {
  const { pen } = sheet;
  const hachures = new Path2D();
  for (const cell of sheet.cells) {
    for (const { direction } of cell.sides.filter(({ brush }) => brush === 'ridge')) {
      const angle = angleOf(cell, direction);
      for (const point of wandering(sideOf(cell, direction), 4))
        line([stepped(point, angle, -6), stepped(point, angle, 6)], hachures);
    }
  }
  pen.stroke(hachures, '#86612fc0', 1.4);
  pen.stroke(sidesOf(sheet, 'ridge', 4), '#6d4c22', 2.4);
  pen.stroke(sidesOf(sheet, 'wall', 0), '#3d362c', 6);
  pen.stroke(sidesOf(sheet, 'wall', 0), '#b9b09c', 2.4);
  const [stream, river] = [sidesOf(sheet, 'stream', 11), sidesOf(sheet, 'river', 11)];
  pen.stroke(stream, '#3f7fae', 5.4);
  pen.stroke(river, '#3f7fae', 13);
  pen.stroke(stream, '#8fc3e0', 3);
  pen.stroke(river, '#8fc3e0', 10.4);
}

export function paintWays(sheet: Sheet): void {
  const { pen } = sheet;
  const [roads, rails] = [joined(coursesOf(sheet, 'road', 1.5)), joined(coursesOf(sheet, 'rail', 0))];
  pen.stroke(roads, '#6b4423', 6.6);
  pen.stroke(roads, '#e8b765', 4.2);
  pen.stroke(rails, '#26221c', 5);
  pen.stroke(rails, '#f4eedb', 2.4, [8, 12]);
}
