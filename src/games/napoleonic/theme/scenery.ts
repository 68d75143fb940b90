import {
  bearing,
  between,
  gap,
  grown,
  HEX,
  holds,
  line,
  noise,
  spline,
  stepped,
  type Point,
  type Sheet,
} from '../../../battlefield/painting';
import type { Clear } from './country';
import { BLUE, DEEP_BLUE, PAPER, SEPIA, SERIF } from './inks';

/** A course that ends on the edge of the map runs on to its border. */
function runOn({ plan }: Sheet, end: Point, before: Point): Point[] {
  const beyond = stepped(end, bearing(before, end), HEX.width * 2.4);
  return holds(grown(plan.bounds, -HEX.width * 1.05), end) || holds(plan.bounds, beyond) ? [] : [beyond];
}

/** Each course of one brush as a smooth line of close points, wandering by up to `wander` units. */
function coursesOf(sheet: Sheet, brush: string, wander: number): Point[][] {
  const courses = sheet.plan.scenery.filter((it) => it.brush === brush && it.points.length > 1);
  return courses.map(({ points }) => {
    const [first, last] = [points[0]!, points.at(-1)!];
    // Eased towards its neighbours, a course up a zigzag of hexes comes out straight.
    const eased = points.map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      return before && after ? between(point, between(before, after, 0.5), 0.4) : point;
    });
    const all = [...runOn(sheet, first, eased[1]!), ...eased, ...runOn(sheet, last, eased.at(-2)!)];
    const smooth = all.flatMap((point, index) => {
      const from = index === 0 ? point : between(all[index - 1]!, point, 0.5);
      const to = index === all.length - 1 ? point : between(point, all[index + 1]!, 0.5);
      return spline(from, point, to, Math.ceil(gap(from, to) / 5) + 1);
    });
    return smooth.map(({ x, y }) => ({
      x: x + (noise(x / 34, y / 34, 51) - 0.5) * 2 * wander,
      y: y + (noise(x / 34, y / 34, 52) - 0.5) * 2 * wander,
    }));
  });
}

export interface Ways {
  roads: Point[][];
  brooks: Point[][];
  clear: Clear;
}

export function waysOf(sheet: Sheet): Ways {
  const [roads, brooks] = [coursesOf(sheet, 'road', 1.5), coursesOf(sheet, 'brook', 11)];
  const reach = grown(sheet.box, 3 * HEX.width);
  const near = [...roads, ...brooks].flat().filter((point) => holds(reach, point));
  return { roads, brooks, clear: (point, by) => near.every((other) => gap(point, other) > by) };
}

function joined(courses: readonly Point[][]): Path2D {
  return courses.reduce((path, course) => line(course, path), new Path2D());
}

export function paintBrooks({ pen }: Sheet, { brooks }: Ways): void {
  const water = joined(brooks);
  pen.stroke(water, '#8b9d5c30', 17);
  pen.stroke(water, DEEP_BLUE, 3.6);
  pen.stroke(water, BLUE, 2.2);
}

export function paintRoads({ pen }: Sheet, { roads }: Ways): void {
  const paved = joined(roads);
  pen.stroke(paved, `${SEPIA}d8`, 7.4);
  pen.stroke(paved, '#e9cf96', 5.6);
}

/** Place names in italic, at the foot of their hex, where a unit leaves them in view. */
export function paintNames({ pen, plan, scale }: Sheet): void {
  const size = Math.min(22, Math.max(15, 11 / scale));
  pen.context.font = `italic 600 ${size}px ${SERIF}`;
  pen.context.textAlign = 'center';
  pen.context.lineJoin = 'round';
  pen.context.lineWidth = 4.5;
  pen.context.strokeStyle = `${PAPER[1]}e0`;
  pen.context.fillStyle = '#33230f';
  for (const { name, points } of plan.scenery) {
    const [point] = points;
    if (!name || !point) continue;
    const y = Math.min(point.y + 54 + size, plan.bounds.y + plan.bounds.height - 5);
    pen.context.strokeText(name, point.x, y);
    pen.context.fillText(name, point.x, y);
  }
}
