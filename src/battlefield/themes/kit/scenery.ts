import { line } from '../../art/pen';
import { bearing, between, gap, grown, HEX, holds, spline, stepped, type Point } from '../../geometry';
import { noise } from './noise';
import type { Sheet } from './sheet';

export const SERIF = 'Georgia, "Times New Roman", "Liberation Serif", serif';

/** A course that ends on the edge of the map runs on to its border. */
function runOn({ plan }: Sheet, end: Point, before: Point): Point[] {
  const beyond = stepped(end, bearing(before, end), HEX.width * 2.4);
  return holds(grown(plan.bounds, -HEX.width * 1.05), end) || holds(plan.bounds, beyond) ? [] : [beyond];
}

/** Each course of one brush as a smooth line of close points, wandering by up to `wander` units. */
export function coursesOf(sheet: Sheet, brush: string, wander: number): Point[][] {
  const courses = sheet.plan.scenery.filter((it) => it.brush === brush && it.points.length > 1);
  const lines = courses.map(({ points }) => {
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
  // A course that ends on another meets it where it is drawn, which may be off the hex's centre.
  const junction = (end: Point, own: number): Point[] => {
    const other = courses.findIndex(
      ({ points }, index) => index !== own && points.slice(1, -1).some((point) => gap(point, end) < 1),
    );
    return other < 0
      ? []
      : [lines[other]!.reduce((nearest, point) => (gap(point, end) < gap(nearest, end) ? point : nearest))];
  };
  return lines.map((drawn, own) => {
    const [first, last] = [junction(courses[own]!.points[0]!, own), junction(courses[own]!.points.at(-1)!, own)];
    return [...first, ...drawn.slice(first.length * 5, drawn.length - last.length * 5), ...last];
  });
}

export function joined(courses: readonly Point[][]): Path2D {
  return courses.reduce((path, course) => line(course, path), new Path2D());
}

/** Place names in italic, at the foot of their hex, where a unit leaves them in view. */
export function paintNames({ pen, plan, scale }: Sheet, paper: string): void {
  const size = Math.min(22, Math.max(15, 11 / scale));
  pen.context.font = `italic 600 ${size}px ${SERIF}`;
  pen.context.textAlign = 'center';
  pen.context.lineJoin = 'round';
  pen.context.lineWidth = 4.5;
  pen.context.strokeStyle = `${paper}e0`;
  pen.context.fillStyle = '#33230f';
  for (const { name, points } of plan.scenery) {
    const [point] = points;
    if (!name || !point) continue;
    const y = Math.min(point.y + (plan.flat ? 42 : 54) + size, plan.bounds.y + plan.bounds.height - 5);
    pen.context.strokeText(name, point.x, y);
    pen.context.fillText(name, point.x, y);
  }
}
