// Plays two bots against each other, sides swapped on the same seeds, and prints the first one's score.
// npm run strength -- BOT OTHER SCENARIO [GAMES] [SEED]
// In place of a scenario, GAME/SIZE plays a new quick battle in each pair of games.
import { BOTS } from '../../src/bots';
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

function settingFor(pair) {
  if (shipped) return checkScenario(shipped.ruleset, shipped.file).setting;
  const countries = Object.keys(game.recipe.countries);
  const plan = seededPlan({ game, size, country: countries[pair % countries.length], seed: Number(seed) + pair });
  return checkScenario(game.ruleset, scenarioOf(plan)).setting;
}

/** Wilson's 95% interval, in per cent. Draws only narrow the true one. */
function interval(share, count) {
  const z2 = 1.96 ** 2 / count;
  const half = Math.sqrt(z2 * share * (1 - share) + z2 ** 2 / 4);
  return [-half, half].map((by) => ((100 * (share + z2 / 2 + by)) / (1 + z2)).toFixed(1)).join(' to ');
}

const bySide = [0, 0];
let [turns, unfinished] = [0, 0];
for (let played = 1; played <= Number(games); played++) {
  const [side, pair] = [played % 2, Math.floor((played - 1) / 2)];
  const setting = settingFor(pair);
  const batch = { setting, bots: side ? bots.toReversed() : bots, seed: Number(seed), maxTurns: DEFAULT_MAX_TURNS };
  const tally = playGame(batch, pair);
  bySide[side] += tally.wins[side] + (tally.draws + tally.unfinished) / 2;
  turns += tally.turns;
  unfinished += tally.unfinished;
  if (played % 20 !== 0 && played !== Number(games)) continue;
  const share = (bySide[0] + bySide[1]) / played;
  const seconds = process.cpuUsage().user / 1e6;
  console.log(
    `${first} against ${second}, ${id}, ${played} games: ${(100 * share).toFixed(1)}% (${interval(share, played)});`,
    `by side ${bySide.join(' and ')}; ${(turns / played).toFixed(1)} turns a game; ${unfinished} unfinished;`,
    `${seconds.toFixed(0)} s of processor time`,
  );
}
