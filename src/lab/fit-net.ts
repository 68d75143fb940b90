import { bounded, excitement, rowWorth } from '../bots/value';
import type { Generator } from '../engine/chance/chance';
import type { Net, Row } from '../engine/rules/evaluator';

/** A position's rows, packed, since a great many are kept: each one's kind, weight and number of figures, and then those. */
export type Packed = Float32Array;

const HEAD = 3;
const [NEURONS, BATCH] = [13, 64];
/** Adam's figures, with weight decay. */
const [RATE, MOMENTUM, SMOOTHING, DECAY] = [0.006, 0.9, 0.999, 0.04];
/** The sum of a position's many rows would move too far at each step, were their shares not kept small. */
const SHARE = 0.1;

export function packed(rows: readonly Row[]): Packed {
  return Float32Array.from(rows.flatMap((row) => [row.kind, row.weight, row.figures.length, ...bounded(row.figures)]));
}

function eachRow(rows: Packed, visit: (kind: number, weight: number, from: number) => void): void {
  for (let at = 0; at < rows.length; at += HEAD + rows[at + 2]!) visit(rows[at]!, rows[at + 1]!, at + HEAD);
}

/** A net that is being fitted by least squares. */
export class Learner {
  private readonly net: number[][][] = [];
  private readonly slopes: number[][][];
  private readonly speeds: number[][][];
  private readonly spreads: number[][][];
  private steps = 0;

  /** The positions show what kinds of row there are. */
  constructor(
    positions: readonly Packed[],
    private readonly luck: Generator,
  ) {
    const small = (most: number): number => (most * (luck.below(2001) - 1000)) / 1000;
    const neuron = (place: number, count: number): number[] => [
      place > 0 ? small(0.1 * SHARE) : SHARE,
      ...Array.from({ length: 1 + count }, () => small(place > 0 ? 0.3 : 0.001)),
    ];
    for (const rows of positions)
      eachRow(rows, (kind, _, from) => {
        this.net[kind] ??= Array.from({ length: NEURONS }, (_, place) => neuron(place, rows[from - 1]!));
      });
    const zeros = (): number[][][] => this.net.map((neurons) => neurons.map((it) => it.map(() => 0)));
    [this.slopes, this.speeds, this.spreads] = [zeros(), zeros(), zeros()];
  }

  worth(rows: Packed): number {
    let sum = 0;
    eachRow(rows, (kind, weight, from) => (sum += weight * rowWorth(this.net[kind]!, rows, from)));
    return sum;
  }

  /** Meets as many examples as there are, picked at random, at a pace that falls from one share of the full rate to another. */
  study(examples: readonly { rows: Packed; target: number }[], fromPace: number, toPace: number): void {
    for (let seen = 1; seen <= examples.length; seen++) {
      const { rows, target } = examples[this.luck.below(examples.length)]!;
      this.blame(rows, this.worth(rows) - target);
      if (seen % BATCH === 0) this.step(RATE * (fromPace + ((toPace - fromPace) * seen) / examples.length));
    }
  }

  /** As it is kept in a file. */
  get rounded(): Net {
    return this.net.map((neurons) =>
      neurons.map((neuron) => neuron.map((figure, at) => Number(at ? figure.toFixed(3) : figure.toPrecision(3)))),
    );
  }

  private blame(rows: Packed, miss: number): void {
    eachRow(rows, (kind, weight, from) =>
      this.net[kind]!.forEach((neuron, place) => {
        const excited = excitement(neuron, place, rows, from);
        if (excited === 0) return;
        const [slopes, share] = [this.slopes[kind]![place]!, miss * weight * neuron[0]!];
        slopes[0]! += miss * weight * excited;
        slopes[1]! += share;
        for (let at = 2; at < slopes.length; at++) slopes[at]! += share * rows[from + at - 2]!;
      }),
    );
  }

  private step(rate: number): void {
    this.steps++;
    const unbiased = Math.sqrt(1 - SMOOTHING ** this.steps) / (1 - MOMENTUM ** this.steps);
    this.net.forEach((neurons, kind) =>
      neurons.forEach((neuron, place) => {
        const [slopes, speeds, spreads] = [this.slopes, this.speeds, this.spreads].map((it) => it[kind]![place]!);
        slopes!.forEach((slope, at) => {
          const speed = (speeds![at] = MOMENTUM * speeds![at]! + (1 - MOMENTUM) * slope);
          const spread = (spreads![at] = SMOOTHING * spreads![at]! + (1 - SMOOTHING) * slope ** 2);
          const stride = ((at > 0 ? 1 : SHARE) * unbiased * speed) / (Math.sqrt(spread) + 1e-9);
          neuron[at]! -= rate * (stride + DECAY * neuron[at]!);
        });
        slopes!.fill(0);
      }),
    );
  }
}
