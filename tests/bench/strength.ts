// Plays two bots against each other, sides swapped on the same seeds, and prints the first one's score.
// npm run strength -- BOT OTHER SCENARIO [GAMES] [SEED]
// In place of a scenario, GAME/SIZE plays a new quick battle in each pair of games.
import { BOTS } from '../../src/bots';
import { points, shareOf } from '../../src/lab/intervals';
import { DEFAULT_MAX_TURNS, playGame } from '../../src/lab/simulate';
import { checkScenario } from '../../src/formats/scenario-file';
import { findScenario } from '../../src/games';
import { loadQuickGames } from '../../src/games/quick';
import { scenarioOf } from '../../src/quick/battle';
import { seededPlan } from '../../src/quick/plan';

const [first, second, id, games = '200', seed = '1'] = process.argv.slice(2);
const bots = [first, second].map((name) => BOTS.get(name));
const shipped = await findScenario(id);
const [name, size] = id.split('/');
const game = (await loadQuickGames()).find(({ ruleset }) => size && ruleset.id === name);
if (!(shipped ?? game) || bots.includes(undefined)) {
  throw new Error(`Give two of ${[...BOTS.keys()].join(', ')}, and then a shipped scenario or GAME/SIZE.`);
}

function quickBattle(pair) {
  const countries = Object.keys(game.recipe.countries);
  const plan = seededPlan({ game, size, country: countries[pair % countries.length], seed: Number(seed) + pair });
  return checkScenario(game.ruleset, scenarioOf(plan)).setting;
}

let setting = shipped && checkScenario(shipped.ruleset, shipped.file).setting;
const bySide = [0, 0];
let [turns, unfinished] = [0, 0];
for (let played = 1; played <= Number(games); played++) {
  const [side, pair] = [played % 2, Math.floor((played - 1) / 2)];
  if (game && side === 1) setting = quickBattle(pair);
  const batch = { setting, bots: side ? bots.toReversed() : bots, seed: Number(seed), maxTurns: DEFAULT_MAX_TURNS };
  const tally = playGame(batch, pair);
  bySide[side] += tally.wins[side] + (tally.draws + tally.unfinished) / 2;
  turns += tally.turns;
  unfinished += tally.unfinished;
  if (played % 20 !== 0 && played !== Number(games)) continue;
  // Draws only narrow the true interval.
  const { value, low, high } = shareOf(bySide[0] + bySide[1], played);
  const seconds = process.cpuUsage().user / 1e6;
  console.log(
    `${first} against ${second}, ${id}, ${played} games: ${points(value)}% (${points(low)} to ${points(high)});`,
    `by side ${bySide.join(' and ')}; ${(turns / played).toFixed(1)} turns a game; ${unfinished} unfinished;`,
    `${seconds.toFixed(0)} s of processor time`,
  );
}
