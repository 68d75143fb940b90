import type { Scenario } from '../engine';
import { CAMPAIGN_VERSION, type Campaign } from './campaign';

const SECOND_LEG = 'second-leg';

/** One battle fought twice with the sides swapped, on total score. The campaign's sides are the two players. */
export function twoLegsOf(scenario: Scenario, subtitle: string, names: readonly string[]): Campaign {
  const sides = scenario.sides.map(({ id }) => id);
  return {
    format: 'hexfield-campaign',
    version: CAMPAIGN_VERSION,
    ruleset: scenario.ruleset,
    title: scenario.title,
    subtitle,
    sides: names.map((name, index) => ({ id: `player-${index + 1}`, name })),
    carry: { score: true },
    battles: [
      { id: 'first-leg', sides, scenario },
      { id: SECOND_LEG, sides: sides.toReversed(), scenario },
    ],
  };
}

export function isTwoLegs({ battles }: Campaign): boolean {
  return battles.length === 2 && battles[1]!.id === SECOND_LEG;
}
