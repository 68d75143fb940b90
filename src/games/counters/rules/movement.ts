import type { HexId, Piece } from 'hexfield/game';
import { HAIR } from './columns';
import type { At } from './game';
import { costsFor, railCosts } from './ground';
import { classOf, hasRoom, movementOf } from './units';
import { enemiesOf, HELD, SEEN, ZONE } from './zones';

export interface Way {
  readonly cost: number;
  /** The hexes entered. */
  readonly path: HexId[];
}

/** A unit or a stack, about to move. */
class Mover {
  /** C4.2, C5.2 */
  readonly stuck: boolean;
  readonly costs: Float64Array;
  /** C4.3: those of the stack's other classes. */
  private readonly others: Float64Array[] = [];
  private readonly enemies: Uint8Array;
  private readonly zone: number;
  readonly allowance: number;
  private readonly firstHex: number;
  readonly longest: number;
  private readonly stops: Uint8Array;
  private readonly toll: number;
  private readonly fluid: boolean;
  private readonly rigid: boolean;

  /** `zone` is the bit of the enemy zones that count. */
  constructor(
    at: At,
    units: readonly Piece[],
    private readonly rail: boolean,
    zone: number,
  ) {
    const { zones, zoneCost, alwaysOneHex, mostHexes } = at.rules;
    const { side, hex } = units[0]!;
    let allowance = Infinity;
    this.costs = rail ? railCosts(at) : costsFor(at, classOf(at, units[0]!));
    for (const unit of units) {
      allowance = Math.min(allowance, movementOf(at, unit));
      if (!rail && unit !== units[0]) this.others.push(costsFor(at, classOf(at, unit)));
    }
    this.enemies = enemiesOf(at, side);
    this.zone = zones === 'none' ? 0 : zone;
    this.allowance = allowance + HAIR;
    // C4.2, C4.5
    this.firstHex = alwaysOneHex ? Number.MAX_VALUE : this.allowance;
    this.longest = (!rail && mostHexes) || 0;
    this.stops = at.survey.stops;
    this.toll = zoneCost;
    this.fluid = zones === 'fluid';
    this.rigid = zones === 'rigid';
    this.stuck = allowance <= 0 || (zones === 'locking' && (this.enemies[hex]! & zone) !== 0);
  }

  /** C4.1, C5.2: what it has paid after one hex more, or `Infinity` if it may not go there. */
  paidIn(to: HexId, from: HexId, direction: number, paid: number, entered: number): number {
    const crossing = 6 * from + direction;
    const here = this.enemies[from]!;
    const there = this.enemies[to]!;
    let cost = paid + this.costs[crossing]!;
    for (let other = 0; other < this.others.length; other++)
      cost = Math.max(cost, paid + this.others[other]![crossing]!);
    if (there & HELD || (this.rigid && here & there & this.zone)) return Infinity;
    if (this.fluid) cost += this.toll * ((here & this.zone ? 1 : 0) + (there & this.zone ? 1 : 0));
    return cost > (entered === 0 ? this.firstHex : this.allowance) ? Infinity : cost;
  }

  /** Whether the move must end in that hex, with all that paid and entered. */
  endsIn(to: HexId, from: HexId, direction: number, paid: number, entered: number): boolean {
    return (
      paid > this.allowance ||
      entered === this.longest ||
      (!this.fluid && (this.enemies[to]! & this.zone) !== 0) ||
      (!this.rail && (this.stops[from]! & (1 << direction)) !== 0)
    );
  }
}

/** The legs of the latest search, each a hex entered. Searches are too many and too small to have arrays of their own. */
const legs = { of: undefined as unknown, hex: [0], before: [0], entered: [0], paid: [0.5] };

/** Where some units could end a move together. */
export class Reach {
  readonly hexes: HexId[];

  /** `enough` hexes end the search. */
  constructor(
    private readonly at: At,
    readonly units: readonly Piece[],
    private readonly rail = false,
    private readonly enough = Infinity,
  ) {
    this.hexes = units.length > 0 ? this.search() : [];
  }

  private search(): HexId[] {
    const { at, units, enough } = this;
    const [{ grid }, mover, found] = [at.map, new Mover(at, units, this.rail, SEEN), [] as HexId[]];
    // Two tallies, since a dearer way into a hex may be the only one that goes on from it.
    const { passing, bestLeg } = at.survey.scratch;
    const { hex: hexes, before, entered, paid } = legs;
    [legs.of, hexes[0], entered[0], paid[0]] = [this, units[0]!.hex, mover.stuck ? -1 : 0, 0];
    passing[hexes[0]] = 0;
    const { costs } = mover;
    const cheapest = costs.at(-1)!;
    let count = 1;
    for (let leg = 0; leg < count && found.length < enough; leg++) {
      const from = hexes[leg]!;
      const length = entered[leg]!;
      const spent = paid[leg]!;
      // A cheaper way has been found since, which goes at least as far unless hexes are counted.
      if (length < 0 || (spent > passing[from]! && mover.longest === 0)) continue;
      const room = length > 0 ? mover.allowance - spent : Infinity;
      if (room < cheapest) continue;
      for (let direction = 0; direction < 6; direction++) {
        const least = costs[6 * from + direction]!;
        if (least > room) continue;
        const to = grid.neighbour(from, direction);
        if (to < 0 || spent + least >= passing[to]!) continue;
        const cost = mover.paidIn(to, from, direction, spent, length);
        if (cost >= passing[to]! - HAIR) continue;
        const ends = mover.endsIn(to, from, direction, cost, length + 1);
        if (!ends) passing[to] = cost;
        const best = bestLeg[to]!;
        const known = best < count && hexes[best] === to;
        if (!known && (at.piecesAt(to).length === 0 || hasRoom(at, to, units))) found.push(to);
        if (!known || cost < paid[best]! - HAIR) bestLeg[to] = count;
        hexes[count] = to;
        before[count] = leg;
        entered[count] = ends ? -1 : length + 1;
        paid[count++] = cost;
      }
    }
    for (let leg = 0; leg < count; leg++) passing[hexes[leg]!] = Infinity;
    return found;
  }

  /** C4.1: the cheapest way to one of its `hexes`. */
  wayTo(hex: HexId): Way {
    if (legs.of !== this) this.search();
    const [last, path] = [this.at.survey.scratch.bestLeg[hex]!, [] as HexId[]];
    for (let leg = last; leg > 0; leg = legs.before[leg]!) path.push(legs.hex[leg]!);
    return { cost: legs.paid[last]!, path: path.reverse() };
  }
}

/** The hexes entered, by a chain that leads back to where it began. */
export function pathOf(way: { hex: HexId; previous?: typeof way }): HexId[] {
  const path: HexId[] = [];
  for (let link = way; link.previous; link = link.previous) path.push(link.hex);
  return path.reverse();
}

/** C1.6: as much of a path as can be gone, once the zones of unseen units are met. */
export function pathTaken(at: At, units: readonly Piece[], rail: boolean, planned: readonly HexId[]): HexId[] {
  const mover = new Mover(at, units, rail, ZONE);
  let [from, paid, taken] = [units[0]!.hex, 0, 0];
  for (const [entered, to] of mover.stuck ? [] : planned.entries()) {
    const direction = at.map.grid.direction(from, to);
    paid = mover.paidIn(to, from, direction, paid, entered);
    if (paid === Infinity) break;
    if (hasRoom(at, to, units)) taken = entered + 1;
    if (mover.endsIn(to, from, direction, paid, entered + 1)) break;
    from = to;
  }
  return planned.slice(0, taken);
}
