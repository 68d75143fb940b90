import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOTS } from '../bots';
import { spelt, unknownName } from '../formats/names';
import { DEFAULT_MAX_TURNS } from '../lab/simulate';

const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 64;

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  return (typed) => {
    const number = /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (number >= least && number <= most) return number;
    const top = most < Number.MAX_SAFE_INTEGER || number > most ? `to ${most}` : 'up';
    throw new InvalidArgumentError(`Expected a whole number from ${least} ${top}.`);
  };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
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

/** `games` is what `--games` says of itself, and its default. */
export function withStudyFlags(
  command: Command,
  games: [string, number?] = ['how many games', 100],
  bot = 'random',
): Command {
  const bots = new Option('--bots <a,b>', `the players, in side order, from: ${[...BOTS.keys()].join(', ')}`);
  const jobs = new Option('--jobs <n>', 'how many threads').argParser(wholeNumber(1, MOST_JOBS));
  return command
    .option('--games <n>', games[0], wholeNumber(1, MOST_GAMES), games[1])
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0), 1)
    .option('--first <n>', 'the number of the first game, to split a run', wholeNumber(1, MOST_GAMES), 1)
    .addOption(bots.argParser(botNames).default([bot, bot], `${bot},${bot}`))
    .option('--alternate', 'let the sides take turns to play first')
    .addOption(jobs.default(Math.min(availableParallelism(), MOST_JOBS), 'one a core'))
    .option('--max-turns <n>', 'give a game up after this many player turns', wholeNumber(1), DEFAULT_MAX_TURNS)
    .option('--record <dir>', 'write a record of each game into this folder')
    .option('--csv <dir>', 'write tables of the games, units and hexes into this folder')
    .option('--force', 'overwrite records and tables of the same name')
    .option('--json', 'print JSON');
}
