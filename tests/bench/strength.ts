// Plays two bots against each other, sides swapped on the same seeds, and prints the first one's score.
// npm run strength -- BOT OTHER SCENARIO [GAMES] [SEED]
import { BOTS } from '../../src/bots';
import { DEFAULT_MAX_TURNS, playGame } from '../../src/lab/simulate';
import { checkScenario } from '../../src/formats/scenario-file';
import { findScenario } from '../../src/games';

const [first, second, id, games = '200', seed = '1'] = process.argv.slice(2);
const bots = [first, second].map((name) => BOTS.get(name));
const shipped = await findScenario(id);
if (!shipped || bots.includes(undefined)) {
  throw new Error(`Give two of ${[...BOTS.keys()].join(', ')}, and then a shipped scenario.`);
}
const { setting } = checkScenario(shipped.ruleset, shipped.file);

/** Wilson's 95% interval, in per cent. Draws only narrow the true one. */
function interval(share, count) {
  const z2 = 1.96 ** 2 / count;
  const half = Math.sqrt(z2 * share * (1 - share) + z2 ** 2 / 4);
  return [-half, half].map((by) => ((100 * (share + z2 / 2 + by)) / (1 + z2)).toFixed(1)).join(' to ');
}

const bySide = [0, 0];
let [turns, unfinished] = [0, 0];
for (let played = 1; played <= Number(games); played++) {
  const side = played % 2;
  const batch = { setting, bots: side ? bots.toReversed() : bots, seed: Number(seed), maxTurns: DEFAULT_MAX_TURNS };
  const tally = playGame(batch, Math.floor((played - 1) / 2));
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
