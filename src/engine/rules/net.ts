import type { Net, Row } from './evaluator';

/** A designer's figures may lie far outside those that were learned from. */
const LARGEST = 3;

export function bounded(figure: number): number {
  return figure > LARGEST ? LARGEST : figure < -LARGEST ? -LARGEST : figure;
}

/** A figure that has no upper limit, brought under 1. */
export function squashed(figure: number): number {
  return figure / (1 + figure);
}

/** The neurons for one kind of row, laid out so that a figure's weights lie together. */
export interface Layer {
  shares: Float64Array;
  biases: number[];
  weights: Float64Array;
}

const layers = new WeakMap<Net, Layer[]>();

function layersOf(net: Net): Layer[] {
  const laidOut = (neurons: Net[number]): Layer => ({
    shares: Float64Array.from(neurons, (neuron) => neuron[0]!),
    biases: neurons.map((neuron) => neuron[1]!),
    weights: Float64Array.from(neurons[0]?.slice(2).flatMap((_, at) => neurons.map((it) => it[at + 2]!)) ?? []),
  });
  if (!layers.has(net)) layers.set(net, net.map(laidOut));
  return layers.get(net)!;
}

/** What a row is worth, given each neuron's sum. All but the first pass on only what is positive. */
export function outputOf(shares: Float64Array, sums: ArrayLike<number>): number {
  let worth = shares[0]! * sums[0]!;
  for (let place = 1; place < sums.length; place++) if (sums[place]! > 0) worth += shares[place]! * sums[place]!;
  return worth;
}

/** A row that is valued again and again as pieces are moved in thought. Only the figures that have changed cost anything. */
export class LiveRow implements Row {
  figures: number[] = [];
  private valued: number[] | undefined = undefined;
  private sums: number[] = [];
  private output = 0;

  constructor(
    readonly kind: number,
    public weight: number,
  ) {}

  worthBy(layer: Layer | undefined): number {
    const { figures, valued } = this;
    if (!layer || figures === valued) return this.weight * this.output;
    const { shares, biases, weights } = layer;
    const sums = valued ? this.sums : (this.sums = biases.slice());
    const width = shares.length;
    for (let at = 0; at < figures.length; at++) {
      const was = valued ? valued[at]! : 0;
      if (figures[at] === was) continue;
      const change = bounded(figures[at]!) - bounded(was);
      for (let place = 0, from = at * width; place < width; place++) sums[place]! += change * weights[from + place]!;
    }
    this.valued = figures;
    return this.weight * (this.output = outputOf(shares, sums));
  }
}

/** What a net makes of some rows. */
export function rowsWorth(net: Net | undefined, rows: readonly Row[]): number {
  if (!net) return 0;
  const laidOut = layersOf(net);
  let worth = 0;
  for (const row of rows) {
    const live = row instanceof LiveRow ? row : Object.assign(new LiveRow(row.kind, row.weight), row);
    worth += live.worthBy(laidOut[row.kind]);
  }
  return worth;
}
