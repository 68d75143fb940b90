import type { Board, Card } from '../engine/state/board';
import { subSeed, type Chance } from '../engine/chance/chance';
import type { Roll } from '../engine/state/events';

/** Over a run of this many samples, each six-sided die shows each face once. */
export const RUN = 6;

function orders(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

const ORDERS = orders(Array.from({ length: RUN }, (_, index) => index));

/**
 * Imagined luck, made for comparing choices with few samples. A roll depends on its sample and on where and when it is
 * made, so that two plans meet the same dice in the fights they share; and good and bad dice even out over each run.
 */
export class PairedDice implements Chance {
  private readonly uses = new Map<number, number>();

  constructor(
    private readonly seed: number,
    private readonly sample: number,
    private readonly board: Board,
  ) {}

  get isUsed(): boolean {
    return this.uses.size > 0;
  }

  roll({ count, meanings, side, hex = -1 }: Roll): number[] {
    const key = this.keyFor(4 * (hex + 1) + side + 1);
    const faces: number[] = [];
    while (faces.length < count) faces.push(this.below(meanings.length, subSeed(key, faces.length)));
    return faces;
  }

  draw(cards: readonly Card[]): number {
    return this.below(cards.length, this.keyFor(-1));
  }

  private keyFor(place: number): number {
    const occasion = subSeed(place, this.board.turn.number);
    const used = this.uses.get(occasion) ?? 0;
    this.uses.set(occasion, used + 1);
    return subSeed(subSeed(this.seed + Math.floor(this.sample / RUN), occasion), used);
  }

  private below(limit: number, key: number): number {
    const band = ORDERS[key % ORDERS.length]![this.sample % RUN]!;
    return Math.floor(((band + subSeed(key, this.sample) / 2 ** 32) / RUN) * limit);
  }
}
