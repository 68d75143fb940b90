// Quick battles between equal bots. HEXFIELD_QUICK=GAME[,BATTLES[,FIRST_SEED]] measures one game, or other seeds.
import { loadQuickGames } from '../../src/games/quick';
import { points, shareOf } from '../../src/lab/intervals';
import { BATTLES, fight, FIRST_SEED, sampleOf } from '../quick/sample';
import { cpuSeconds, report, rounded } from './figures';

const [only, count = BATTLES, firstSeed = FIRST_SEED] = process.env.HEXFIELD_QUICK?.split(',') ?? [];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function share(measure: string, scores: number[], atMost?: number) {
  const { value, low, high } = shareOf(sum(scores), scores.length);
  return {
    measure,
    value: 100 * value,
    unit: '%',
    atMost,
    note: `${points(low)} to ${points(high)}, of ${scores.length}`,
  };
}

for (const game of await loadQuickGames()) {
  const { id } = game.ruleset;
  if (only && only !== id) continue;
  const began = cpuSeconds();
  const battles = sampleOf(game, Number(count), Number(firstSeed)).map((plan) => ({ plan, ...fight(plan) }));
  const each = (figure: (battle: (typeof battles)[number]) => number) => battles.map(figure);
  const scoresOf = (army: string) =>
    battles.flatMap(({ plan, south }) => [south, 1 - south].filter((_, edge) => plan.armies[edge].ready === army));
  const turns = each((it) => it.turns);
  const length = `${rounded(sum(turns) / turns.length)} turns a battle, ${Math.max(...turns)} at most`;
  report([
    {
      measure: `${id}: valid, with no warning`,
      value: sum(each((it) => Number(it.warnings.length === 0))),
      atLeast: battles.length,
    },
    { measure: '  finished', value: sum(each((it) => 1 - it.unfinished)), atLeast: battles.length, note: length },
    { measure: '  drawn', value: sum(each((it) => it.draws)) },
    share(
      '  South scores',
      each((it) => it.south),
      58,
    ),
    share(
      '  North scores',
      each((it) => 1 - it.south),
      58,
    ),
    share(
      '  the side listed first scores',
      each((it) => it.first),
    ),
    ...Object.keys(game.recipe.armies).map((army) => share(`  the army "${army}" scores`, scoresOf(army))),
    { measure: '  processor time', value: cpuSeconds() - began, unit: 's' },
  ]);
}
