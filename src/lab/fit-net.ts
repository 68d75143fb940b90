import type { Generator } from '../engine/chance/chance';
import type { Net, Row } from '../engine/rules/evaluator';
import { bounded, outputOf } from '../engine/rules/net';

/**
 * A position's rows, packed, since a great many are kept. Each has its kind, its weight as a whole number and a
 * fraction, its number of figures and how many are listed; and then the place and size of each that is not 0.
 */
export type Packed = Int16Array;

const HEAD = 5;
/** The least difference between packed weights or figures. */
const GRAIN = 1 / 1024;
/** The entries of four figures. Those are summed at once, for speed, so a row's list is padded to this. */
const STRIDE = 8;
const BATCH = 64;
/** Adam's figures, with weight decay. */
const [RATE, MOMENTUM, SMOOTHING, DECAY] = [0.003, 0.9, 0.999, 0.02];
/** The sum of a position's many rows would move too far at each step, were their shares not kept small. */
const SHARE = 0.1;

export function packed(rows: readonly Row[]): Packed {
  const all: number[] = [];
  for (const { kind, weight, figures } of rows) {
    const listed: number[] = [];
    figures.forEach((figure, place) => figure !== 0 && listed.push(place, Math.round(bounded(figure) / GRAIN)));
    while (listed.length % STRIDE > 0) listed.push(0);
    all.push(kind, Math.trunc(weight), Math.round((weight % 1) / GRAIN), figures.length, listed.length, ...listed);
  }
  return Int16Array.from(all);
}

function weightAt(rows: Packed, at: number): number {
  return rows[at + 1]! + rows[at + 2]! * GRAIN;
}

/** The neurons for one kind of row. Each list holds their shares, their biases, and then their weights for each figure. */
type Part = Record<'values' | 'slopes' | 'speeds' | 'spreads', Float64Array>;

/** A net that is being fitted by least squares. */
export class Learner {
  private readonly parts: Part[] = [];
  /** Each neuron's sum for each row of the position that was valued last. */
  private readonly sums: Float64Array[] = [];
  /** The neurons that a row fired, and each one's part in a miss. */
  private readonly fired: Int32Array;
  private readonly blames: Float64Array;
  private seen = 0;

  constructor(
    private readonly luck: Generator,
    private readonly neurons: number,
  ) {
    [this.fired, this.blames] = [new Int32Array(neurons), new Float64Array(neurons)];
  }

  worth(rows: Packed): number {
    const { neurons } = this;
    let worth = 0;
    for (let row = 0, at = 0; at < rows.length; row++) {
      const [weight, end] = [weightAt(rows, at), at + HEAD + rows[at + 4]!];
      const { values } = (this.parts[rows[at]!] ??= this.newPart(rows[at + 3]!));
      const sums = (this.sums[row] ??= new Float64Array(neurons));
      for (let place = 0; place < neurons; place++) sums[place] = values[neurons + place]!;
      for (at += HEAD; at < end; at += STRIDE) {
        // prettier-ignore
        const a = (2 + rows[at]!) * neurons, b = (2 + rows[at + 2]!) * neurons, c = (2 + rows[at + 4]!) * neurons, d = (2 + rows[at + 6]!) * neurons;
        // prettier-ignore
        const w = rows[at + 1]! * GRAIN, x = rows[at + 3]! * GRAIN, y = rows[at + 5]! * GRAIN, z = rows[at + 7]! * GRAIN;
        for (let place = 0; place < neurons; place++)
          sums[place]! +=
            w * values[a + place]! + x * values[b + place]! + y * values[c + place]! + z * values[d + place]!;
      }
      worth += weight * outputOf(values, sums);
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
    const { neurons } = this;
    const neuron = (values: Float64Array, place: number): number[] =>
      Array.from({ length: values.length / neurons }, (_, at) => values[at * neurons + place]!).map((figure, at) =>
        Number(at ? figure.toFixed(3) : figure.toPrecision(3)),
      );
    return Array.from(this.parts, (part: Part | undefined) =>
      Array.from({ length: part ? neurons : 0 }, (_, place) => neuron(part!.values, place)),
    );
  }

  private newPart(count: number): Part {
    const { neurons } = this;
    const small = (most: number): number => (most * (this.luck.below(2001) - 1000)) / 1000;
    const zeros = (): Float64Array => new Float64Array((2 + count) * neurons);
    const values = zeros().map((_, at) => {
      if (at < neurons) return at === 0 ? SHARE : small(0.02 * SHARE);
      return small(at % neurons === 0 ? 0.001 : 0.3);
    });
    return { values, slopes: zeros(), speeds: zeros(), spreads: zeros() };
  }

  private blame(rows: Packed, miss: number): void {
    const { neurons, fired, blames } = this;
    for (let row = 0, at = 0; at < rows.length; row++) {
      const [{ values, slopes }, sums] = [this.parts[rows[at]!]!, this.sums[row]!];
      const [error, end] = [miss * weightAt(rows, at), at + HEAD + rows[at + 4]!];
      let count = 0;
      for (let place = 0; place < neurons; place++) {
        if (place > 0 && sums[place]! <= 0) continue;
        slopes[place]! += error * sums[place]!;
        slopes[neurons + place]! += blames[count] = error * values[place]!;
        fired[count++] = place;
      }
      for (at += HEAD; at < end; at += 2) {
        const from = (2 + rows[at]!) * neurons;
        const figure = rows[at + 1]! * GRAIN;
        for (let each = 0; each < count; each++) slopes[from + fired[each]!]! += figure * blames[each]!;
      }
    }
  }

  private step(rate: number, steps: number): void {
    const { neurons } = this;
    const unbiased = Math.sqrt(1 - SMOOTHING ** steps) / (1 - MOMENTUM ** steps);
    this.parts.forEach(({ values, slopes, speeds, spreads }) => {
      for (let at = 0; at < values.length; at++) {
        const slope = slopes[at]!;
        const speed = (speeds[at] = MOMENTUM * speeds[at]! + (1 - MOMENTUM) * slope);
        const spread = (spreads[at] = SMOOTHING * spreads[at]! + (1 - SMOOTHING) * slope * slope);
        const change = ((at < neurons ? SHARE : 1) * unbiased * speed) / (Math.sqrt(spread) + 1e-9);
        values[at]! -= rate * (change + DECAY * values[at]!);
      }
      slopes.fill(0);
    });
  }
}
