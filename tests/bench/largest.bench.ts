// The largest valid scenario of each game. Each way of playing it has a process of its own, for the sake of its peak memory.
import { apart, libraryIn, task } from './builds';
import { cpuSeconds, report } from './figures';
import { LARGEST, largestScenario } from './largest';

const TURNS = 2;
const MOST_SECONDS = 20;

/** What is played differs greatly by the seed, so quick games are followed by others, and the slowest counts. */
const SEEDS = 10;
const ENOUGH_SECONDS = 4;

function timed(work) {
  const began = cpuSeconds();
  return { result: work(), seconds: cpuSeconds() - began };
}

/** Each plays the first turns at random, and says how far it got. */
const WAYS = {
  simulate({ simulate }, setting, seed) {
    return `${simulate(setting, { bots: ['random', 'random'], games: 1, seed, maxTurns: TURNS }).actions} actions`;
  },
  'act and decisionOf'({ act, decisionOf, seeded, startMatch }, setting, seed) {
    const [luck, deadline] = [seeded(seed), cpuSeconds() + MOST_SECONDS];
    let actions = 0;
    for (let match = startMatch(setting, { seed }); match.state.board.turn.number <= TURNS; actions++) {
      if (cpuSeconds() > deadline) return `given up after ${actions} actions`;
      const choices = decisionOf(setting, match.state)?.choices;
      if (!choices) break;
      match = act(match, choices[luck.below(choices.length)].action);
    }
    return `${actions} actions`;
  },
};

async function measured({ game, way }) {
  const [library, file] = [await libraryIn(), JSON.stringify(largestScenario(game))];
  const began = cpuSeconds();
  const setting = await library.loadScenario(file);
  const reading = cpuSeconds() - began;
  const first = timed(() => library.decisionOf(setting, library.startMatch(setting, { seed: 1 }).state));
  const plays = [];
  const until = cpuSeconds() + ENOUGH_SECONDS;
  while (plays.length < SEEDS && cpuSeconds() < until)
    plays.push(timed(() => WAYS[way](library, setting, plays.length + 1)));
  const slowest = plays.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  const note = `${slowest.result}; the slowest of ${plays.length}`;
  const opening = [
    { measure: `${game}, reading the file`, value: reading, unit: 's', atMost: 1 },
    { measure: '  the first decision', value: first.seconds, unit: 's', atMost: 1 },
  ];
  return [
    ...(way === 'simulate' ? opening : []),
    { measure: `  two turns by ${way}`, value: slowest.seconds, unit: 's', atMost: MOST_SECONDS, note },
    { measure: '    peak memory', value: process.resourceUsage().maxRSS / 1024, unit: 'MB', atMost: 512 },
  ];
}

if (task) console.log(JSON.stringify(await measured(task)));
else for (const game of LARGEST) report(Object.keys(WAYS).flatMap((way) => apart({ game, way })));
