// What each troop of the quick battles is worth, beside its cost. HEXFIELD_COSTS=GAME[,BATTLES[,FIRST_SEED]] picks.
// The lab leaves one piece out at a time. Here every army is bought at random, so that each game measures every troop.
import { seeded } from '../../src/engine/chance/chance';
import { loadQuickGames } from '../../src/games/quick';
import { budgetOf, costOf, countOf, lackOf, listFor, shopped } from '../../src/quick/army';
import { seededPlan } from '../../src/quick/plan';
import { fight } from '../quick/sample';
import { report, rounded } from './figures';

const [only, count = 4000, firstSeed = 100_000] = process.env.HEXFIELD_COSTS?.split(',') ?? [];
const dot = (a, b) => a.reduce((sum, figure, at) => sum + figure * b[at], 0);

/** An army that spends from about two thirds of its budget to all of it. */
function randomArmy(recipe, ready, luck) {
  const list = listFor(recipe, { ready });
  const spending = budgetOf(recipe, 'small', { ready }) * (0.65 + luck.below(30) / 100);
  let army = { ready, troops: [] };
  for (let tries = 0; tries < 60 && costOf(recipe, army.troops) < spending; tries++)
    army = shopped(recipe, 'small', army, [list[luck.below(list.length)]]);
  return lackOf(recipe, army) ? randomArmy(recipe, ready, luck) : army;
}

/** Solves least squares' equations, by Gauss and Seidel's method. */
function solved(matrix, wanted) {
  const found = wanted.map(() => 0);
  for (let pass = 0; pass < 2000; pass++)
    matrix.forEach((row, at) => (found[at] += (wanted[at] - dot(row, found)) / row[at]));
  return found;
}

// A game with purses has its costs from its rules.
for (const game of (await loadQuickGames()).filter(({ ruleset, recipe }) =>
  only ? only === ruleset.id : !recipe.purses,
)) {
  const { recipe } = game;
  const [troops, countries] = [Object.keys(recipe.troops), Object.keys(recipe.countries)];
  const battles = Array.from({ length: Number(count) }, (_, at) => {
    const seed = Number(firstSeed) + at;
    const [plan, luck] = [
      seededPlan({ game, size: 'small', country: countries[at % countries.length], seed }),
      seeded(seed),
    ];
    const armies = plan.armies.map(({ ready }) => randomArmy(recipe, ready, luck));
    const more = troops.map((id) => countOf(armies[0].troops, id) - countOf(armies[1].troops, id));
    return { more, lead: fight({ ...plan, armies }).south - 0.5 };
  });
  const [columns, leads] = [
    troops.map((_, at) => battles.map(({ more }) => more[at])),
    battles.map(({ lead }) => lead),
  ];
  const matrix = columns.map((one) => columns.map((other) => dot(one, other)));
  const worths = solved(
    matrix,
    columns.map((column) => dot(column, leads)),
  );
  const misses = battles.map(({ more, lead }) => lead - dot(more, worths));
  const costs = troops.map((id) => recipe.troops[id].cost);
  const price = dot(costs, costs) / dot(costs, worths);
  console.log(game.ruleset.id);
  report(
    troops.map((id, at) => {
      const spread = solved(
        matrix,
        troops.map((other) => Number(other === id)),
      )[at];
      const reach = 1.96 * Math.sqrt((spread * dot(misses, misses)) / battles.length);
      const note = `± ${rounded(100 * reach)}; costs ${costs[at]}, and is worth ${rounded(price * worths[at])} ± ${rounded(price * reach)}`;
      return { measure: `  ${id}`, value: 100 * worths[at], unit: 'points', note };
    }),
  );
}
