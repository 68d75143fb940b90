import type { Generator } from '../engine/chance/chance';
import type { Net, Row } from '../engine/rules/evaluator';
import { bounded, outputOf } from '../engine/rules/net';

/** A position's rows, packed, since a great many are kept: each one's kind, weight and number of figures, and then those. */
export type Packed = Float32Array;

const HEAD = 3;
const [NEURONS, BATCH] = [24, 64];
/** Adam's figures, with weight decay. */
const [RATE, MOMENTUM, SMOOTHING, DECAY] = [0.003, 0.9, 0.999, 0.02];
/** The sum of a position's many rows would move too far at each step, were their shares not kept small. */
const SHARE = 0.1;

export function packed(rows: readonly Row[]): Packed {
  const all = new Float32Array(rows.reduce((size, { figures }) => size + HEAD + figures.length, 0));
  let at = 0;
  for (const { kind, weight, figures } of rows) {
    all[at++] = kind;
    all[at++] = weight;
    all[at++] = figures.length;
    for (const figure of figures) all[at++] = bounded(figure);
  }
  return all;
}

/** The neurons for one kind of row. Each list holds their shares, their biases, and then their weights for each figure. */
type Part = Record<'values' | 'slopes' | 'speeds' | 'spreads', Float64Array>;

/** A net that is being fitted by least squares. */
export class Learner {
  private readonly parts: Part[] = [];
  /** Each neuron's sum for each row of the position that was valued last. */
  private readonly sums: Float64Array[] = [];
  private readonly blames = new Float64Array(NEURONS);
  private seen = 0;

  constructor(private readonly luck: Generator) {}

  worth(rows: Packed): number {
    let worth = 0;
    for (let row = 0, at = 0; at < rows.length; row++, at += HEAD + rows[at + 2]!) {
      const count = rows[at + 2]!;
      const { values } = (this.parts[rows[at]!] ??= this.newPart(count));
      const sums = (this.sums[row] ??= new Float64Array(NEURONS));
      for (let place = 0; place < NEURONS; place++) sums[place] = values[NEURONS + place]!;
      for (let index = 0; index < count; index++) {
        const [figure, from] = [rows[at + HEAD + index]!, (2 + index) * NEURONS];
        if (figure !== 0) for (let place = 0; place < NEURONS; place++) sums[place]! += figure * values[from + place]!;
      }
      worth += rows[at + 1]! * outputOf(values, sums);
    }
    return worth;
  }

  /** Meets an example. `pace` is a share of the full rate. */
  study(rows: Packed, target: number, pace: number): void {
    this.blame(rows, this.worth(rows) - target);
    if (++this.seen % BATCH === 0) this.step(RATE * pace, this.seen / BATCH);
  }

  /** As it is kept in a file. */
  get rounded(): Net {
    const neuron = (values: Float64Array, place: number): number[] =>
      Array.from({ length: values.length / NEURONS }, (_, at) => values[at * NEURONS + place]!).map((figure, at) =>
        Number(at ? figure.toFixed(3) : figure.toPrecision(3)),
      );
    return Array.from(this.parts, (part: Part | undefined) =>
      Array.from({ length: part ? NEURONS : 0 }, (_, place) => neuron(part!.values, place)),
    );
  }

  private newPart(count: number): Part {
    const small = (most: number): number => (most * (this.luck.below(2001) - 1000)) / 1000;
    const zeros = (): Float64Array => new Float64Array((2 + count) * NEURONS);
    const values = zeros().map((_, at) => {
      if (at < NEURONS) return at === 0 ? SHARE : small(0.02 * SHARE);
      return small(at % NEURONS === 0 ? 0.001 : 0.3);
    });
    return { values, slopes: zeros(), speeds: zeros(), spreads: zeros() };
  }

  private blame(rows: Packed, miss: number): void {
    const { blames } = this;
    for (let row = 0, at = 0; at < rows.length; row++, at += HEAD + rows[at + 2]!) {
      const [{ values, slopes }, sums, error] = [this.parts[rows[at]!]!, this.sums[row]!, miss * rows[at + 1]!];
      for (let place = 0; place < NEURONS; place++) {
        const fires = place === 0 || sums[place]! > 0;
        if (fires) slopes[place]! += error * sums[place]!;
        slopes[NEURONS + place]! += blames[place] = fires ? error * values[place]! : 0;
      }
      for (let index = 0; index < rows[at + 2]!; index++) {
        const [figure, from] = [rows[at + HEAD + index]!, (2 + index) * NEURONS];
        if (figure !== 0)
          for (let place = 0; place < NEURONS; place++) slopes[from + place]! += figure * blames[place]!;
      }
    }
  }

  private step(rate: number, steps: number): void {
    const unbiased = Math.sqrt(1 - SMOOTHING ** steps) / (1 - MOMENTUM ** steps);
    this.parts.forEach(({ values, slopes, speeds, spreads }) => {
      for (let at = 0; at < values.length; at++) {
        const slope = slopes[at]!;
        const speed = (speeds[at] = MOMENTUM * speeds[at]! + (1 - MOMENTUM) * slope);
        const spread = (spreads[at] = SMOOTHING * spreads[at]! + (1 - SMOOTHING) * slope * slope);
        const stride = ((at < NEURONS ? SHARE : 1) * unbiased * speed) / (Math.sqrt(spread) + 1e-9);
        values[at]! -= rate * (stride + DECAY * values[at]!);
      }
      slopes.fill(0);
    });
  }
}
