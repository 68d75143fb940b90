import { seeded, type Generator } from '../engine/chance/chance';
import type { Net } from '../engine/rules/evaluator';
import { Learner, type Packed } from './fit-net';
import type { Moment } from './lessons';

/** What a gain counts for that is one turn further off, and how far a moment's sequel is trusted over the net's word for it. */
const [DISCOUNT, SEQUEL] = [0.95, 0.7];
/** The latest games that are kept, and how many of them are gone over again for each new one. */
const [KEPT, REVISED] = [4000, 5];
const FADING = 1e-4;

/** Teaches a net from games as they are played, so that it can play the next ones itself. */
export class School {
  private readonly luck: Generator;
  private readonly learner: Learner;
  /** For fitting how much luck comes to in the end, since one gain leads to others. */
  private readonly surprises = { withLuck: 1, ofLuck: 1 };
  private kept: (readonly Moment[])[] = [];

  /** The net has so many `neurons` for each kind of row. */
  constructor(seed: number, neurons: number) {
    this.luck = seeded(seed);
    this.learner = new Learner(this.luck, neurons);
  }

  get net(): Net {
    return this.learner.rounded;
  }

  /** `done` is the share of all the lessons that is over. */
  teach(games: readonly (readonly Moment[])[], done: number): void {
    const { luck, learner } = this;
    const kept = (this.kept = [...this.kept, ...games].slice(-KEPT));
    const revised = Array.from({ length: REVISED * games.length }, () => kept[luck.below(kept.length)]!);
    const examples = [...games, ...revised].flatMap((game) => this.examplesIn(game));
    while (examples.length > 0) {
      const [{ rows, target }] = examples.splice(luck.below(examples.length), 1) as [(typeof examples)[number]];
      learner.study(rows, target, Math.min(1, 1.3 * (1.01 - done)));
    }
  }

  /** TD(λ): what follows a moment is partly what did follow, less its luck, and partly what the net expects. */
  private examplesIn(game: readonly Moment[]): { rows: Packed; target: number }[] {
    const { surprises } = this;
    const sway = surprises.withLuck / surprises.ofLuck;
    let [later, next] = [0, 0];
    return game.toReversed().map(({ rows, due, gain, luck, endsTurn }) => {
      const [kept, expected] = [endsTurn ? DISCOUNT : 1, due + this.learner.worth(rows)];
      surprises.withLuck += luck * (gain + kept * next - expected) - FADING * surprises.withLuck;
      surprises.ofLuck += luck * luck - FADING * surprises.ofLuck;
      const followed = gain - sway * luck + kept * later;
      [later, next] = [SEQUEL * followed + (1 - SEQUEL) * expected, expected];
      return { rows, target: followed - due };
    });
  }
}
