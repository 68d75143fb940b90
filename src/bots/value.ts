import { NO_CHANCE } from '../engine/chance/chance';
import type { Net } from '../engine/rules/evaluator';
import type { Position, Setting } from '../engine/rules/ruleset';
import { copyState, Play } from '../engine/rules/runner';
import { EXITED } from '../engine/special/state';
import type { PieceId, SideId } from '../engine/state/board';
import { plainEvaluator } from './plain-evaluator';

type Neuron = Net[number][number];

/** A designer's figures may lie far outside those that were learned from. */
const LARGEST = 3;

export function bounded(figures: number[]): number[] {
  for (let at = 0; at < figures.length; at++) figures[at] = Math.max(-LARGEST, Math.min(LARGEST, figures[at]!));
  return figures;
}

/** What a neuron makes of a row whose figures begin at `from`. All but the first of a kind pass on only what is positive. */
export function excitement(neuron: Neuron, place: number, figures: ArrayLike<number>, from = 0): number {
  let sum = neuron[1]!;
  for (let at = 2; at < neuron.length; at++) sum += neuron[at]! * figures[from + at - 2]!;
  return place > 0 && sum < 0 ? 0 : sum;
}

export function rowWorth(neurons: Net[number], figures: ArrayLike<number>, from = 0): number {
  let sum = 0;
  for (let place = 0; place < neurons.length; place++)
    sum += neurons[place]![0]! * excitement(neurons[place]!, place, figures, from);
  return sum;
}

/** How well a side stands: what its game counts, and what self-play has shown to follow from such a position. */
export function valueOf(at: Position, side: SideId): number {
  const evaluator = at.ruleset.value ?? plainEvaluator;
  const net = evaluator.weights?.net;
  let value = evaluator.of(at, side);
  if (!net || at.board.outcome) return value;
  for (const { kind, weight, figures } of evaluator.describe?.(at, side) ?? [])
    value += weight * rowWorth(net[kind] ?? [], bounded(figures));
  return value;
}

/** The same, if a piece had left by an exit. */
export function valueWithout(setting: Setting, at: Play, piece: PieceId, side: SideId): number {
  const without = new Play(setting, copyState(at.state), NO_CHANCE);
  [without.aims, without.tuning] = [at.aims, at.tuning];
  without.emit({ kind: 'leave', piece, zone: EXITED });
  return valueOf(without, side);
}
