import type { Play } from '../engine/rules/runner';
import { EXITED } from '../engine/special/state';
import { NOBODY, type Piece } from '../engine/state/board';
import { NOWHERE } from '../hex/grid';
import type { Plan } from './aims';
import type { Seat } from './bot';
import { valueOf, valueWithout, withVictory } from './value';

/** What the end of a line of play is worth to a bot that is deciding `at` its start. */
export class LineWorth {
  private readonly kept: (number | undefined)[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly at: Play,
    private readonly plan: Plan | undefined,
    private readonly inDetail: boolean,
  ) {}

  of(play: Play, foreseen?: number): number {
    const { side } = this.seat;
    const value = valueOf(play, side, foreseen, this.inDetail) + (this.plan ? this.fates(play, this.plan) : 0);
    const winner = play.board.outcome?.winner;
    if (winner === undefined) return value;
    // A side that is told to escape does so, even if that ends the battle in a draw.
    if (winner === NOBODY) return this.plan ? value : 0;
    return withVictory(value, winner === side);
  }

  /** What an evaluator does not see in the pieces that have gone: the stake on one that is lost, and that one which has left by an exit is not. */
  private fates({ board, ruleset }: Play, plan: Plan): number {
    let value = 0;
    for (const was of this.at.board.pieces) {
      const now = board.pieces[was.id]!;
      if (was.hex === NOWHERE) continue;
      const sign = was.side === this.seat.side ? 1 : -1;
      if (now.zone === EXITED) value += this.owedTo(was) + sign * plan.exitWorth(was);
      else if (ruleset.special!.isLost(now) && !ruleset.special!.isLost(was)) value -= sign * plan.stake(was);
    }
    return value;
  }

  /** What the position owes to a piece being on the map. */
  private owedTo({ id }: Piece): number {
    const { at, inDetail } = this;
    const { setting, side } = this.seat;
    return (this.kept[id] ??= valueOf(at, side, undefined, inDetail) - valueWithout(setting, at, id, side, inDetail));
  }
}
