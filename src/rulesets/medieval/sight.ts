import type { Piece, SideId } from '../../engine/board';
import { STEPS, type Direction } from '../../hex/directions';
import { NOWHERE, type Grid, type HexId } from '../../hex/grid';
import { sightLine, type SightLine } from '../../hex/sight';
import { FIRE, type MedievalPosition } from './game';
import { footingAt, levelAt, structureAt } from './ground';
import { activeOf, isMan, isUpright } from './men';

/** The same few thousand lines are looked along again and again, while the men at their ends stand still. */
const LINES_KEPT = 20_000;
const lines = new WeakMap<Grid, Map<number, SightLine>>();

function lineOf(grid: Grid, from: HexId, to: HexId): SightLine {
  let known = lines.get(grid);
  if (!known || known.size > LINES_KEPT) lines.set(grid, (known = new Map()));
  const key = from * grid.size + to;
  let line = known.get(key);
  if (!line) known.set(key, (line = sightLine(grid, from, to)));
  return line;
}

/** The levels of a line's two ends, and the hex of the lower. */
interface Ends {
  low: number;
  high: number;
  foot: HexId;
}

/** M5.3: 1 if the hex blocks a line between two others, a half if it takes two such hexes. */
function opacity(at: MedievalPosition, hex: HexId, ends: Ends, mover?: Piece): number {
  if (hex === NOWHERE) return 0;
  const clearance =
    (ends.low !== ends.high && at.map.grid.distance(hex, ends.foot) === 1 ? ends.low : ends.high) - levelAt(at, hex);
  if (clearance !== 0) return clearance < 0 ? 1 : 0;
  for (const piece of at.piecesAt(hex)) {
    if (piece.type === FIRE || (piece !== mover && isMan(at, piece) && isUpright(piece))) return 1;
  }
  const { is } = footingAt(at, hex);
  if (is.includes('blocks')) return 1;
  return is.includes('half-blocks') ? 0.5 : 0;
}

/** M5.3: the hexes that block a line of fire; none if it is clear. `mover` will have left his hex by then. */
export function obstacles(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece): HexId[] {
  const { crossed, left, right } = lineOf(at.map.grid, from, to);
  const [near, far] = [levelAt(at, from), levelAt(at, to)];
  const ends = { low: Math.min(near, far), high: Math.max(near, far), foot: near < far ? from : to };
  const found: HexId[] = [];
  let hidden = 0;
  for (const hex of crossed) {
    const share = opacity(at, hex, ends, mover);
    if (share === 1) return [hex];
    if (share > 0) found.push(hex);
    if ((hidden += share) >= 1) return found;
  }
  for (const [index, hex] of left.entries()) {
    const share = Math.min(opacity(at, hex, ends, mover), opacity(at, right[index]!, ends, mover));
    if (share > 0) found.push(hex, right[index]!);
    if ((hidden += share) >= 1) return found;
  }
  return [];
}

export function sees(at: MedievalPosition, from: HexId, to: HexId, mover?: Piece): boolean {
  return obstacles(at, from, to, mover).length === 0;
}

/** A test of whether any active character of a side can see a hex. */
export function lookout(at: MedievalPosition, side: SideId): (hex: HexId) => boolean {
  const watchers = activeOf(at, side);
  let last: Piece | undefined;
  // Whoever saw the last hex is the likeliest to see the next.
  return (hex) => {
    if (last && sees(at, last.hex, hex)) return true;
    const watcher = watchers.find((man) => sees(at, man.hex, hex));
    last = watcher ?? last;
    return watcher !== undefined;
  };
}

/** M5.4: the best cover that the ground gives. A shot that is `lobbed` crosses nothing. */
export function coverAt(at: MedievalPosition, from: HexId, hex: HexId, lobbed: boolean): number {
  const coverOf = (place: HexId): number => {
    const { cover, is } = footingAt(at, place);
    return is.includes('parapet') && levelAt(at, from) >= levelAt(at, place) ? 0 : cover;
  };
  const screenOf = (place: HexId): number => {
    if (place === NOWHERE) return 0;
    if (structureAt(at, place)) return at.map.grid.distance(place, hex) === 1 ? coverOf(place) : 0;
    return footingAt(at, place).is.includes('brush') ? 1 : 0;
  };
  if (lobbed) return coverOf(hex);
  const { crossed, left, right } = lineOf(at.map.grid, from, hex);
  const edges = left.map((place, index) => Math.min(screenOf(place), screenOf(right[index]!)));
  return Math.max(coverOf(hex), ...crossed.map(screenOf), ...edges);
}

/** M4.6: within the 120° arc about a facing, borders included. */
export function inFront(grid: Grid, from: HexId, facing: Direction, to: HexId): boolean {
  const [across, down] = [grid.across(to) - grid.across(from), grid.row(to) - grid.row(from)];
  const [x, y] = STEPS[facing]!;
  const along = x * across + 3 * y * down;
  return along > 0 && along * along >= across * across + 3 * down * down;
}

/** The turns of 60° between two directions. */
export function turnsBetween(a: Direction, b: Direction): number {
  const turns = Math.abs(a - b);
  return Math.min(turns, 6 - turns);
}
