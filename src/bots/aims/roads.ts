import type { Gait } from '../../engine/rules/evaluator';
import type { Position } from '../../engine/rules/ruleset';
import { enemyOf, type Piece } from '../../engine/state/board';
import { NOWHERE, type HexId } from '../../hex/grid';
import { WayBook, waysToGoals } from '../../hex/ways';

/** What a wary piece adds to its way, in steps: for going through an enemy, and for passing next to one. */
const THROUGH = 4;
const PAST = 1;

const PLAIN: Gait = { name: '', pace: 1, cost: () => 1 };

/** By the map, which is replaced when a special rule changes the ground or the tables. */
const books = new WeakMap<object, WayBook<string>>();

/** How far pieces have to march, over the ground as it is. */
export class Roads {
  private readonly gaits: (Gait | undefined)[] = [];
  private readonly book: WayBook<string>;

  constructor(private readonly at: Position) {
    this.book = books.get(at.map) ?? new WayBook();
    books.set(at.map, this.book);
  }

  gaitOf(piece: Piece): Gait {
    return (this.gaits[piece.id] ??= this.at.ruleset.value?.gait?.(this.at, piece) ?? PLAIN);
  }

  paceOf(piece: Piece): number {
    return Math.max(1, this.gaitOf(piece).pace);
  }

  /** The way from each hex to the nearest goal. A `wary` piece goes round the enemy where that is not much farther. */
  ways(piece: Piece, goals: readonly HexId[], wary = false): Int32Array {
    const { grid } = this.at.map;
    const { name, cost } = this.gaitOf(piece);
    const foes = wary ? this.at.board.pieces.filter((it) => it.side === enemyOf(piece.side) && it.hex !== NOWHERE) : [];
    const key = `${name} ${goals.join()} ${foes.map(({ hex }) => hex).join()}`;
    const known = this.book.find(key);
    if (known) return known;
    const tolls = new Uint8Array(grid.size);
    for (const { hex } of foes) for (const next of grid.around(hex)) tolls[next] = PAST;
    for (const { hex } of foes) tolls[hex] = THROUGH;
    const step = (hex: HexId, from: HexId): number => {
      const plain = cost(hex, from);
      // A goal that it cannot enter is still worth coming up to.
      return (plain === Infinity && goals.includes(hex) ? THROUGH : plain) + tolls[hex]!;
    };
    return this.book.keep(key, waysToGoals(grid, goals, step));
  }

  /** The turns that a piece needs to reach a goal. */
  turns(piece: Piece, goals: readonly HexId[]): number {
    return this.ways(piece, goals)[piece.hex]! / this.paceOf(piece);
  }

  /** The hexes on a piece's shortest way to a goal, each with the turns that it takes to get there. */
  path(piece: Piece, goals: readonly HexId[]): { hex: HexId; turns: number }[] {
    const ways = this.ways(piece, goals);
    const path = [];
    for (let hex = this.next(piece, ways, piece.hex); hex !== undefined; hex = this.next(piece, ways, hex))
      path.push({ hex, turns: (ways[piece.hex]! - ways[hex]!) / this.paceOf(piece) });
    return path;
  }

  /** The next hex along some ways, until they end. */
  next(piece: Piece, ways: Int32Array, from: HexId): HexId | undefined {
    const { cost } = this.gaitOf(piece);
    let best: HexId | undefined;
    for (const hex of this.at.map.grid.around(from)) {
      if (ways[hex]! < ways[best ?? from]! && (ways[hex] === 0 || cost(hex, from) < Infinity)) best = hex;
    }
    return best;
  }
}
