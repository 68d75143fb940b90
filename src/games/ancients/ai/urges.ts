import { enemyOf, NOBODY, objectivesOf, ownerOf, type HexId, type SideId } from '../../../engine';
import type { Chief, Lines } from './lines';
import type { Prospect } from './prospect';

/** What a hex nearer the enemy is worth: at first, and for each turn that has passed with little fighting. */
const [URGE, IMPATIENCE] = [0.004, 0.003];
/** The turns that armies are given to come to blows. Each block lost gives them one more. */
const PATIENCE = 6;
/** A3.4: standing on an objective, and being near one. */
const [ON, NEAR] = [0.75, 0.3];

/** What draws a side on, beyond what self-play has taught it. */
export class Urges {
  private readonly objectives: HexId[];
  private readonly urge: number;

  constructor(
    private readonly lines: Lines,
    side: SideId,
  ) {
    const { at } = lines;
    this.objectives = objectivesOf(at)
      .filter((it) => it.side !== enemyOf(side) && ownerOf(at.board, it.hex) === NOBODY)
      .map(({ hex }) => hex);
    let lost = 0;
    for (const { id, strength } of at.board.pieces) lost += Math.max(0, (at.survey.types[id]?.blocks ?? 0) - strength);
    this.urge = URGE + IMPATIENCE * Math.max(0, at.board.turn.number - PATIENCE - lost);
  }

  of(army: readonly Prospect[]): number {
    const { aims } = this.lines.at;
    let worth = 0;
    for (const { post, gap, force, worst } of army) {
      const { unit, kind, hex } = post;
      const keenness = (unit.strength > 1 ? 0.4 + force : 0.1) * (aims?.keenness(unit) ?? 1);
      // From further off than a net can tell, a unit would never come up.
      const far = Math.max(0, gap - (kind.might > 2 ? 1 : Math.max(2, kind.type.range))) + Math.max(0, gap - 5);
      worth -= this.urge * keenness * far;
      if (aims) worth += aims.pull(unit, hex) - (post.stake > 0 ? 0.3 * worst : 0);
      for (const objective of this.objectives) worth += hex === objective ? ON : NEAR / (post.ways[objective]! + 1);
    }
    return worth;
  }

  /** `risk` is about the chance that he falls next turn. */
  ofChief({ piece, hex, stake }: Chief, gap: number, risk: number): number {
    const { aims } = this.lines.at;
    return (
      (aims?.pull(piece, hex) ?? 0) - stake * risk - this.urge * (aims?.keenness(piece) ?? 1) * Math.max(0, gap - 5)
    );
  }
}
