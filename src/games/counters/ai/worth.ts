import type { Piece } from 'hexfield/game';
import type { At } from '../rules/game';
import { chancesIn } from '../rules/reckoning';
import { resultOf } from '../rules/survey';
import type { Result } from '../rules/tables';
import { factorsIn, printed, rowOf, type Factors } from '../rules/units';

/** What is worked out once for a battle's tables. An average unit is worth 1. */
export interface Scale {
  /** The worth of one factor of attack or defence, and of one victory point. */
  factor: number;
  point: number;
  /** The worth to the enemy of the points that a unit's loss gives him, beside its own. */
  bounty: number;
  results: Map<number, [Result, number][]>;
}

const scales = new WeakMap<object, Scale>();

function mean(values: readonly number[], otherwise: number): number {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : otherwise;
}

export function scaleOf({ scenario, rules, survey }: At): Scale {
  let scale = scales.get(survey);
  if (scale) return scale;
  const stacks = scenario.pieces.flatMap(({ steps, type }) =>
    rules.units[type] ? [steps ?? rules.units[type].steps] : [],
  );
  const full = stacks.map((steps) => factorsIn(steps[0]!));
  const kill = {
    none: 0,
    unit: 1,
    step: mean(
      stacks.map(({ length }) => length),
      1,
    ),
    defence: mean(
      full.map(({ defence }) => defence),
      1,
    ),
  }[rules.lossPoints];
  const prize = mean(
    [...survey.objectives.values()].map(({ points }) => points),
    0,
  );
  const point = 1 / (Math.max(kill, prize / 1.5) || 1);
  const factor =
    1 /
    Math.max(
      1,
      mean(
        full.map(({ attack, defence }) => attack + defence),
        1,
      ),
    );
  scale = { factor, point, bounty: kill * point, results: new Map() };
  scales.set(survey, scale);
  return scale;
}

/** C1.4: an untried unit is taken for the mean of its list. */
export function likely(at: At, unit: Piece): Factors {
  const factors = printed(at, unit);
  if (!factors.untried) return factors;
  const list = rowOf(at, unit).untried!.map((steps) => factorsIn(steps.split(' ')[0]!));
  return {
    ...factors,
    attack: mean(
      list.map(({ attack }) => attack),
      0,
    ),
    defence: mean(
      list.map(({ defence }) => defence),
      0,
    ),
  };
}

export function worthOf(at: At, unit: Piece): number {
  const { attack, defence } = likely(at, unit);
  return unit.strength > 0 ? 0.25 + 0.75 * (attack + defence) * scaleOf(at).factor : 0;
}

export function resultsIn(at: At, column: number, modifier: number): [Result, number][] {
  const { results } = scaleOf(at);
  const key = modifier * 64 + column;
  if (!results.has(key))
    results.set(
      key,
      [...chancesIn(at, column, modifier)].map(([code, chance]) => [resultOf(at.rules, code), chance]),
    );
  return results.get(key)!;
}
