import type { Aims } from '../../engine/rules/evaluator';
import { roundOf } from '../../engine/rules/rounds';
import type { Position } from '../../engine/rules/ruleset';
import { enemyOf, SIDES, type Piece, type SideId } from '../../engine/state/board';
import { NOWHERE, type HexId } from '../../hex/grid';
import { Roads } from './roads';
import { Tasks, type Task } from './tasks';
import type { Wants } from './wants';

/** In a battle with no limit of rounds, so that two sides do not sit still for ever, tasks fade between these. */
const PATIENCE = { from: 30, to: 60 };
/** What it costs to leave by an exit for nothing. */
const STRAYING = 1;

/**
 * What one side makes of the special rules, as it comes to a decision. It is kept through every line of play that is
 * tried, so that all are measured against the same tasks.
 */
export class Plan implements Aims {
  readonly wants: Wants;
  private readonly roads: Roads;
  private readonly tasks: Tasks[];
  private readonly resolve: number;
  private readonly pulls: (((hex: HexId) => number) | undefined)[] = [];
  private readonly stakes: (number | undefined)[] = [];

  constructor(
    private readonly at: Position,
    private readonly side: SideId,
  ) {
    this.roads = new Roads(at);
    this.tasks = SIDES.map((each) => new Tasks(at, this.roads, each));
    this.wants = this.tasks[side]!.wants;
    for (const each of SIDES) {
      const { runners, given } = this.tasks[enemyOf(each)]!;
      const scoring = [...runners].filter(([, worth]) => worth > 0);
      this.tasks[each]!.answer(new Map(scoring.map(([piece]) => [piece, given.get(piece.id)!])));
    }
    const left = (PATIENCE.to - roundOf(at.board)) / (PATIENCE.to - PATIENCE.from);
    this.resolve = this.wants.lastRound < Infinity ? 1 : Math.max(0, Math.min(1, left));
  }

  pull({ id }: Piece, hex: HexId): number {
    return (this.pulls[id] ??= this.pullOn(this.at.board.pieces[id]))(hex);
  }

  keenness(piece: Piece): number {
    const task = this.taskOf(piece);
    return task ? 1 + this.weightOf(task) * (task.keenness - 1) : 1;
  }

  heading(piece: Piece, hex: HexId): HexId | undefined {
    const task = this.taskOf(piece);
    if (!task?.urge || this.weightOf(task) === 0) return undefined;
    const ways = this.roads.ways(piece, task.goals, task.wary);
    return ways[hex]! > (task.slack ?? 0) ? this.roads.next(piece, ways, hex) : undefined;
  }

  stake({ id }: Piece): number {
    return (this.stakes[id] ??= this.stakeOn(this.at.board.pieces[id]));
  }

  /** What it is worth to a piece to be gone by the best exit that is open to it. */
  exitWorth(piece: Piece): number {
    const exits = this.tasks[piece.side]?.wants.places.filter((it) => it.kind === 'exit' && it.counts(piece)) ?? [];
    return Math.max(-STRAYING, ...exits.flatMap(({ hexes }) => hexes.map((hex) => this.pull(piece, hex))));
  }

  private taskOf({ id, side }: Piece): Task | undefined {
    return this.tasks[side]?.given.get(id);
  }

  private weightOf({ wary }: Task): number {
    return wary ? 1 : this.resolve;
  }

  /** An enemy is also worth part of the prize that he holds or is making for. */
  private stakeOn(piece: Piece | undefined): number {
    const tasks = piece && this.tasks[piece.side];
    if (!tasks) return 0;
    const loss = this.wants.loss(piece);
    if (piece.side === this.side) {
      const errand = 0.3 * (tasks.runners.get(piece) ?? 0);
      return Math.max(0, -loss) * Math.max(0.25, this.resolve) + errand - (this.taskOf(piece)?.daring ?? 0);
    }
    const held = tasks.wants.places.filter((it) => it.hexes.includes(piece.hex) && it.counts(piece));
    return Math.max(0, loss) + 0.4 * Math.max(0, tasks.runners.get(piece) ?? 0, ...held.map(({ prize }) => prize));
  }

  /** The prize of each hex that has one for a piece. One under orders to stay turns aside for none. */
  private prizesFor(piece: Piece, tasks: Tasks, task: Task | undefined): Map<HexId, number> {
    const prizes = new Map<HexId, number>();
    const runs = tasks.runners.has(piece);
    for (const want of tasks.wants.places.filter((it) => it.counts(piece))) {
      const prize = tasks.prizeFor(piece, want);
      for (const hex of want.hexes) {
        let worth = prize * (want.kind === 'post' ? this.resolve : 1);
        if (want.kind === 'exit') worth = runs && prize >= 0 ? prize + 0.3 : Math.min(0, prize) - STRAYING;
        else if (worth > 0 && task?.keenness === 0 && !task.goals.includes(hex)) continue;
        prizes.set(hex, (prizes.get(hex) ?? 0) + worth);
      }
    }
    return prizes;
  }

  /** It is 0 where the piece now stands, so that losing it neither adds nor takes away. */
  private pullOn(piece: Piece | undefined): (hex: HexId) => number {
    const tasks = piece && this.tasks[piece.side];
    if (!tasks || piece.hex === NOWHERE) return () => 0;
    const task = this.taskOf(piece);
    const prizes = this.prizesFor(piece, tasks, task);
    const ways = task?.urge ? this.roads.ways(piece, task.goals, task.wary) : undefined;
    const { urge = 0, slack = 0, arrival = 0 } = task ?? {};
    const [weight, pace] = [task ? this.weightOf(task) : 0, this.roads.paceOf(piece)];
    const worth = (hex: HexId): number => {
      const way = Math.max(0, (ways?.[hex] ?? 0) - slack);
      return (prizes.get(hex) ?? 0) + weight * (way === 0 ? arrival : (-urge * way) / pace);
    };
    const now = worth(piece.hex);
    return (hex) => worth(hex) - now;
  }
}
