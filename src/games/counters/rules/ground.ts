import { NOWHERE, sightLine, type Grid, type HexId } from 'hexfield/game';
import type { At } from './game';
import type { Feature } from './survey';
import type { GroundRow } from './tables';

type Land = Pick<At, 'map' | 'survey' | 'rules'>;

const BARE: readonly Feature[] = [];

export function hexsidesAt({ survey }: Land, hex: HexId, direction: number): readonly Feature[] {
  return survey.hexsides.size === 0 ? BARE : (survey.hexsides.get(hex * 6 + direction) ?? BARE);
}

/** C3.1: a class that a row does not list pays what its first does. */
export function costIn({ cost }: GroundRow, mover: string): number {
  const listed = Object.hasOwn(cost, mover) ? cost[mover] : Object.values(cost)[0];
  return listed === undefined ? 0 : (listed ?? Infinity);
}

export function isRoad({ survey }: Land, hex: HexId, direction: number): boolean {
  return (survey.roads[hex]! & (1 << direction)) !== 0;
}

/** C3.2, C3.3 */
function workOutCost(at: Land, mover: string, hex: HexId, direction: number): number {
  const next = at.map.grid.neighbour(hex, direction);
  if (next === NOWHERE) return Infinity;
  if (isRoad(at, hex, direction)) return at.rules.road;
  const entering = costIn(at.survey.terrain[next]!.row, mover);
  return hexsidesAt(at, hex, direction).reduce((sum, { row }) => sum + costIn(row, mover), entering);
}

function tableOf({ survey, map }: Land, name: string, cost: (hex: HexId, way: number) => number): Float64Array {
  const table = new Float64Array(6 * map.grid.size + 1).fill(Infinity);
  for (const hex of map.grid.hexes) for (let way = 0; way < 6; way++) table[6 * hex + way] = cost(hex, way);
  table[table.length - 1] = table.reduce((a, b) => Math.min(a, b));
  survey.costs.set(name, table);
  return table;
}

/** What it costs a class to leave each hex by each of its sides: `Infinity` where that is barred. The least comes last. */
export function costsFor(at: Land, mover: string): Float64Array {
  return at.survey.costs.get(mover) ?? tableOf(at, mover, (hex, way) => workOutCost(at, mover, hex, way));
}

/** C4.4. It is kept as a class with no name. */
export function railCosts(at: Land): Float64Array {
  const { costs, rails } = at.survey;
  return costs.get('') ?? tableOf(at, '', (hex, way) => (rails[hex]! & (1 << way) ? at.rules.rail : Infinity));
}

export function costOf(at: Land, mover: string, hex: HexId, direction: number): number {
  return costsFor(at, mover)[6 * hex + direction]!;
}

/** C6.1: a bridge opens a hexside that is barred. */
export function isSideBarred(at: Land, mover: string, hex: HexId, direction: number): boolean {
  return (
    hexsidesAt(at, hex, direction).some(({ row }) => costIn(row, mover) === Infinity) && !isRoad(at, hex, direction)
  );
}

/** A unit can stand on a road through ground that is barred to it. */
export function canBeIn({ survey }: Land, mover: string, hex: HexId): boolean {
  return costIn(survey.terrain[hex]!.row, mover) < Infinity || survey.roads[hex] !== 0;
}

/** With centres at (across, 3 · down), every corner is a whole number. Side `d` runs from corner `d` to the next. */
const CORNERS = [
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
] as const;

/** Whether a sight line crosses a side of a hex. One that meets a corner passes it on the hand that `lean` gives. */
function crosses(grid: Grid, from: HexId, to: HexId, hex: HexId, side: number, lean: number): boolean {
  const point = (of: HexId, [x, y]: readonly [number, number] = [0, 0]): [number, number] => [
    grid.across(of) + x,
    3 * grid.down(of) + y,
  ];
  const hand = ([ax, ay]: number[], [bx, by]: number[], [x, y]: number[]): number =>
    Math.sign((bx! - ax!) * (y! - ay!) - (by! - ay!) * (x! - ax!)) || lean;
  const [start, end, one, other] = [
    point(from),
    point(to),
    point(hex, CORNERS[side]),
    point(hex, CORNERS[(side + 1) % 6]),
  ];
  return hand(start, end, one) !== hand(start, end, other) && hand(one, other, start) !== hand(one, other, end);
}

/** C6.2: the hexes that block a line of sight. A line along an edge is blocked only if it is on both hands. */
export function obstaclesBetween(at: Land, from: HexId, to: HexId): HexId[] {
  const { grid } = at.map;
  const { crossed, left, right } = sightLine(grid, from, to);
  const [oneHand, otherHand] = [left, right].map((beside, index) => {
    const between = [...crossed, ...beside].filter((hex) => hex !== NOWHERE);
    const walled = (hex: HexId): boolean =>
      [0, 1, 2, 3, 4, 5].some(
        (side) =>
          hexsidesAt(at, hex, side).some(({ row }) => row.blocksSight) &&
          crosses(grid, from, to, hex, side, index === 0 ? 1 : -1),
      );
    return [
      ...between.filter((hex) => at.survey.terrain[hex]!.row.blocksSight),
      ...[from, ...between, to].filter(walled),
    ];
  }) as [HexId[], HexId[]];
  return oneHand.length > 0 && otherHand.length > 0 ? [...new Set([...oneHand, ...otherHand])] : [];
}
