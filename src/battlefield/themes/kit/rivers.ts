import { angleOf, bearing, between, boxAround, grown, HEX, middleOf, overlap, spline, stepped } from '../../geometry';
import type { Box, Point } from '../../geometry';
import type { Field } from './field';
import { FADE } from './frame';
import type { Cell } from './land';
import { noise } from './noise';
import type { Sheet } from './sheet';

/** Which brushes make a river, and which it empties into. */
export interface Waters {
  flowing: readonly string[];
  still: readonly string[];
}

/** How many sixths of a turn lie between two directions. */
function apart(a: number, b: number): number {
  return Math.min((a - b + 6) % 6, (b - a + 6) % 6);
}

/** The point far off the map that a river heads for on leaving this cell by its nearest edge. */
function runOff(cell: Cell, inland: Point | undefined, bounds: Box): Point | undefined {
  const room = [
    bounds.x + bounds.width - cell.x,
    bounds.y + bounds.height - cell.y,
    cell.x - bounds.x,
    cell.y - bounds.y,
  ];
  const heading = inland ? bearing(inland, cell) : bearing(middleOf(bounds), cell);
  const [angle] = room
    .flatMap((space, edge) => (space <= HEX.width ? [(edge * Math.PI) / 2] : []))
    .sort((a, b) => Math.cos(b - heading) - Math.cos(a - heading));
  return angle === undefined ? undefined : stepped(cell, angle, FADE + HEX.width);
}

/** The lines along which water runs through one river cell, its main course first. */
export function coursesThrough({ land, plan }: Pick<Sheet, 'land' | 'plan'>, cell: Cell, waters: Waters): Point[][] {
  const around = land.around(cell);
  const sidesTo = (brushes: readonly string[]): number[] =>
    around.flatMap((next, side) => (next.onMap && brushes.includes(next.brush) ? [side] : []));
  const sides = sidesTo(waters.flowing);
  const edge = (side: number): Point => between(cell, around[side] ?? cell, 0.5);
  const opposite = (side: number, among: number[]): number | undefined =>
    among.toSorted((a, b) => apart(b, side) - apart(a, side))[0];

  // Where three river cells meet, the river is wide, and no island is left between them.
  const pools = sides
    .filter((side) => sides.includes((side + 1) % 6))
    .map((side) => [
      cell,
      between(edge(side), edge((side + 1) % 6), 0.5),
      stepped(cell, angleOf(cell, side + 0.5), HEX.radius),
    ]);
  if (sides.some((a) => sides.some((b) => apart(a, b) > 1))) {
    return [...sides.map((side) => spline(edge(side), cell, edge(opposite(side, sides) ?? side))), ...pools];
  }

  // The river ends here: in still water, off the map, or at a spring.
  const [first] = sides;
  const mouth = around[opposite(first ?? 0, sidesTo(waters.still)) ?? -1];
  const far = mouth ?? runOff(cell, around[first ?? -1], plan.bounds);
  const exit = far ? stepped(cell, bearing(cell, far), HEX.width / 2) : cell;
  const inlets = sides.length > 0 ? sides.map(edge) : [stepped(cell, bearing(exit, cell), 14)];
  const onward = far
    ? spline(exit, between(exit, far, 0.5), far, 24).map((point, leg) => {
        const wander = mouth ? 0 : Math.sin(leg / 2.2) * Math.min(leg * leg, 26);
        return stepped(point, bearing(cell, far) + Math.PI / 2, wander);
      })
    : [];
  return [...inlets.map((inlet) => spline(inlet, cell, exit)), onward, ...pools];
}

/** The direction of the flow through a river cell, and the middle of the stream there. */
export function flowAt(sheet: Sheet, cell: Cell, waters: Waters): Point & { angle: number } {
  const [course = []] = coursesThrough(sheet, cell, waters);
  const middle = course[course.length >> 1] ?? cell;
  return { x: middle.x, y: middle.y, angle: bearing(course[0] ?? cell, course.at(-1) ?? cell) };
}

/** How far each point is from the middle of a river, up to `reach`. Undefined if no river is near. */
export function riverDistance(sheet: Sheet, waters: Waters, reach: number): Field | undefined {
  const near = grown(sheet.box, reach + HEX.width);
  const courses = sheet.land
    .within(grown(near, FADE + HEX.width))
    .filter((cell) => cell.onMap && waters.flowing.includes(cell.brush))
    .flatMap((cell) => coursesThrough(sheet, cell, waters))
    .filter((course) => course.length > 0 && overlap(boxAround(course, 1), near));
  if (courses.length === 0) return undefined;
  const field = sheet.field(() => reach);
  for (const course of courses) {
    course.forEach((from, leg) => {
      const to = course[leg + 1];
      if (!to) return;
      const [run, rise] = [to.x - from.x, to.y - from.y];
      const nearer = (x: number, y: number, was: number): number => {
        const reached = ((x - from.x) * run + (y - from.y) * rise) / (run * run + rise * rise || 1);
        const share = Math.max(0, Math.min(1, reached));
        return Math.min(was, Math.sqrt((x - from.x - run * share) ** 2 + (y - from.y - rise * share) ** 2));
      };
      field.update(nearer, boxAround([from, to], reach));
    });
  }
  return field.update((x, y, away) => (away < reach ? away * (0.84 + noise(x / 30, y / 30, 9) * 0.32) : away));
}
