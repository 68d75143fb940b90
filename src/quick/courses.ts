import type { Generator } from '../engine/chance/chance';
import { DIRECTIONS } from '../hex/directions';
import { NOWHERE, type HexId } from '../hex/grid';
import type { Land } from './land';
import { between, fraction, lowest } from './luck';
import type { Course } from './recipe';

/** A course turns only to the next heading in its list, so it never touches itself. */
const HEADINGS = {
  across: (['north-east', 'east', 'south-east'] as const).map((name) => DIRECTIONS.indexOf(name)),
  down: (['south-east', 'south-west'] as const).map((name) => DIRECTIONS.indexOf(name)),
};

/** Half of a course, from the centre to an edge. It shuns earlier courses, and one that runs across shuns the zones. */
function wander(land: Land, { runs }: Course, luck: Generator): HexId[] {
  const { field } = land;
  const { grid } = field;
  const headings = HEADINGS[runs];
  const earlier = new Set(Object.values(land.courses).flat(2));
  const band = Math.max(1, field.front - 2);
  const path = [field.centre];
  for (let last: number | undefined; ;) {
    const here = path.at(-1)!;
    const ahead = (heading: number): HexId => grid.neighbour(here, headings[heading]!);
    const open = [...headings.keys()].filter((heading) => Math.abs(heading - (last ?? heading)) <= 1);
    if (open.some((heading) => ahead(heading) === NOWHERE)) return path;
    last = lowest(open, (heading) => {
      const hex = ahead(heading);
      const strays = runs === 'across' && Math.abs(field.down(hex)) > band;
      const crowding = grid.around(hex).filter((next) => next !== here && earlier.has(next)).length;
      return 100 * Number(strays) + 10 * Number(earlier.has(hex)) + crowding + fraction(luck);
    })!;
    path.push(ahead(last));
  }
}

/** A river can be crossed at the centre, and again after every few hexes. */
function layRiver(land: Land, half: readonly HexId[], course: Course, luck: Generator): void {
  const { terrain, crossing, gap = [2, 2] } = course;
  let untilCrossing = 0;
  for (const hex of half) {
    if (crossing !== undefined && untilCrossing-- === 0) {
      land.paint(hex, crossing);
      land.keepClear(land.field.grid.around(hex));
      untilCrossing = between(luck, gap);
    } else if (terrain !== undefined) land.paint(hex, terrain);
  }
}

function layRoad(land: Land, half: readonly HexId[], { terrain, crossing }: Course): void {
  for (const hex of half) {
    const surface = land.isOn('river', hex) ? crossing : terrain;
    if (surface !== undefined) land.paint(hex, surface);
  }
}

export function layCourse(land: Land, course: Course, luck: Generator): void {
  const half = wander(land, course, luck);
  if (course.kind === 'river') layRiver(land, half, course, luck);
  else layRoad(land, half, course);
  const other = half.slice(1).map((hex) => land.field.twin(hex));
  land.courses[course.kind].push([...other.reverse(), ...half]);
}
