import { greedy } from '../../src/bots/greedy';
import { checkScenario } from '../../src/formats/scenario-file';
import { DEFAULT_MAX_TURNS, playGame } from '../../src/lab/simulate';
import { scenarioOf } from '../../src/quick/battle';
import { seededPlan, type Plan } from '../../src/quick/plan';
import { SIZES, type QuickGame } from '../../src/quick/recipe';

/** Seeds from here on were never used to tune a cost, an army or a country. */
export const FIRST_SEED = 700_000;
export const BATTLES = 200;

/** One battle for each seed. Sizes and countries come round in turn, so that each size meets each country. */
export function sampleOf(game: QuickGame, count = BATTLES, firstSeed = FIRST_SEED): Plan[] {
  const countries = Object.keys(game.recipe.countries);
  return Array.from({ length: count }, (_, index) => {
    const [size, country] = [
      SIZES[index % SIZES.length],
      countries[Math.floor(index / SIZES.length) % countries.length],
    ];
    return seededPlan({ game, size, country, seed: firstSeed + index });
  });
}

/** Checks a battle as `validate` does, and has two `greedy` bots fight it. */
export function fight(plan: Plan) {
  const { setting, warnings } = checkScenario(plan.game.ruleset, scenarioOf(plan));
  const tally = playGame({ setting, bots: [greedy, greedy], seed: plan.seed, maxTurns: DEFAULT_MAX_TURNS }, 0);
  const scores = tally.wins.map((wins) => wins + (tally.draws + tally.unfinished) / 2);
  const south = scores[setting.scenario.sides.findIndex(({ edge }) => edge === 'south')];
  return { ...tally, warnings, south, first: scores[0] };
}
