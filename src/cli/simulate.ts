import { mkdirSync } from 'node:fs';
import { parse } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOTS } from '../bots';
import { addTallies, DEFAULT_MAX_TURNS, NO_GAMES, type Tally } from '../bots/simulate';
import type { Scenario } from '../engine/scenario';
import { spelt, unknownName } from '../formats/names';
import { failureAt, settingNamed, wholeNumber } from './input';
import { playOrder, type Order } from './jobs';
import { columns, counted, print, printJson } from './terminal';

const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 64;

interface Flags {
  games: number;
  seed: number;
  bots: string[];
  jobs: number;
  maxTurns: number;
  record?: string;
  json?: true;
}

/** One name plays both sides. */
function botNames(typed: string): string[] {
  const known = [...BOTS.keys()];
  const names = typed.split(',').map((name) => {
    const bot = spelt(name, known);
    if (bot === undefined) throw new InvalidArgumentError(unknownName('bot', name, known));
    return bot;
  });
  if (names.length > 2) throw new InvalidArgumentError('Name one bot for each of the two sides.');
  return names.length === 1 ? [...names, ...names] : names;
}

function recordFolder(name: string, { record: folder, seed }: Flags): Order['record'] {
  if (folder === undefined) return undefined;
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw failureAt(folder, error);
  }
  return { folder, prefix: `${parse(name).name}-seed${seed}` };
}

/** A count that rewrites itself, for a terminal only. */
function progress(games: number): (played: number) => void {
  let shown = performance.now();
  return (played) => {
    if (!process.stderr.isTTY || (played < games && performance.now() - shown < 200)) return;
    shown = performance.now();
    process.stderr.write(`\r\x1b[K${played < games ? `${played} of ${games} games` : ''}`);
  };
}

function report(scenario: Scenario, { bots, seed, maxTurns }: Flags, tally: Tally, seconds: number): string[] {
  const share = (count: number): string[] => [String(count), `${((100 * count) / tally.games).toFixed(1)}%`];
  const mean = (total: number): string => (total / tally.games).toFixed(1);
  return [
    `${scenario.title}: ${counted(tally.games, 'game')}, seed ${seed}`,
    ...columns([
      ...scenario.sides.map(({ name }, side) => [`${name} (${bots[side]}) wins`, ...share(tally.wins[side]!)]),
      ['Drawn', ...share(tally.draws)],
      [`Unfinished after ${counted(maxTurns, 'turn')}`, ...share(tally.unfinished)],
    ]),
    `A game took ${mean(tally.turns)} turns and ${mean(tally.actions)} actions on average; ${seconds.toFixed(2)} s in all.`,
  ];
}

async function simulate(script: string, name: string, flags: Flags): Promise<void> {
  const { scenario } = await settingNamed(name);
  const { bots, seed, maxTurns, games } = flags;
  const order = { scenario, bots, seed, maxTurns, games, record: recordFolder(name, flags) };
  const show = progress(games);
  let tally = NO_GAMES;
  const seconds = await playOrder(order, { count: flags.jobs, script }, (game) => {
    tally = addTallies(tally, game);
    show(tally.games);
  });
  if (!flags.json) return print(report(scenario, flags, tally, seconds));
  const wins = Object.fromEntries(scenario.sides.map(({ id }, side) => [id, tally.wins[side]]));
  printJson({ ...tally, wins, seconds, seed });
}

export function addSimulate(program: Command, script: string): void {
  const bots = new Option('--bots <a,b>', `the players, in side order, from: ${[...BOTS.keys()].join(', ')}`);
  program
    .command('simulate')
    .description('play bots against each other')
    .argument('<scenario>', 'the id of a shipped scenario, or a file')
    .option('--games <n>', 'how many games', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0), 1)
    .addOption(bots.argParser(botNames).default(['random', 'random'], 'random,random'))
    .option('--jobs <n>', 'how many threads', wholeNumber(1, MOST_JOBS), 1)
    .option('--max-turns <n>', 'give a game up after this many player turns', wholeNumber(1), DEFAULT_MAX_TURNS)
    .option('--record <dir>', 'write a record of each game into this folder')
    .option('--json', 'print JSON')
    .action((name: string, flags: Flags) => simulate(script, name, flags));
}
