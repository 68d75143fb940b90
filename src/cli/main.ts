#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { isMainThread, workerData } from 'node:worker_threads';
import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { BOTS } from '../bots';
import { RULESET_IDS } from '../games';
import { list, schema } from './catalogue';
import { describeComparison } from './compare';
import { repeated, wholeNumber, withStudyFlags } from './flags';
import { importMap } from './import';
import { workAsJob } from './jobs';
import { odds } from './odds';
import { addGames, inheritGames, pagesFor, type OutsideGame } from './outside-games';
import { replay } from './replay';
import { describeRun } from './simulate';
import { runStudy } from './study';
import { endQuietlyOnClosedPipe, fail, printable } from './terminal';
import { validate } from './validate';

// Once built, this file lies beside the site, and is the script of every worker thread too.
const script = fileURLToPath(import.meta.url);

async function run(): Promise<void> {
  endQuietlyOnClosedPipe();
  const program = new Command('hexfield')
    .description(description)
    .version(version)
    .option('--game <folder>', 'add a game from outside, and run its code; give it once for each game', repeated)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message, write) => write(message.split('\n').map(printable).join('\n')) });
  let games: OutsideGame[] = [];
  program.hook('preAction', async () => void (games = await addGames(script, program.opts().game ?? [])));
  const command = (name: string, about: string): Command => program.command(name).description(about);

  command('serve', 'serve the game on this computer (the default command)')
    .option('--port <n>', '0 takes any free port', wholeNumber(0, 65535), 4173)
    .option('--host <address>', 'listen here and not on loopback; 0.0.0.0 lets in your whole network')
    .option('--url <address>', 'the address that players use, where a proxy stands before it')
    .option('--data <folder>', 'where matches by link are kept; by default in your data folder')
    .addOption(new Option('--database <url>', 'keep them in PostgreSQL instead').conflicts('data'))
    .option('--open', 'open the game in a browser')
    .option('--json', 'print the address as JSON')
    .action(async (flags) => (await import('./serve')).serve(script, flags, pagesFor(games)));
  command('list', 'list the shipped scenarios').option('--json', 'print JSON').action(list);
  command('validate', 'check a scenario, campaign, pack or record')
    .argument('<file>', 'a file, or the id of a shipped scenario or campaign')
    .option('--json', 'print the scenario, normalised, as JSON')
    .action(validate);
  withStudyFlags(command('simulate', 'play bots against each other'))
    .argument('<scenario>', 'the id of a shipped scenario, or a file')
    .action((name, flags) => runStudy(script, [name], flags, describeRun));
  withStudyFlags(command('compare', 'play a scenario and a variant on the same seeds'))
    .argument('<scenario>', 'the id of a shipped scenario, or a file')
    .argument('<variant>', 'the same with other options, pieces or tables')
    .action((name, variant, flags) => runStudy(script, [name, variant], flags, describeComparison));
  withStudyFlags(command('sweep', 'find the value of a number that makes a battle even'), [
    'exactly so many games for each value',
  ])
    .argument('<scenario>', 'the id of a shipped scenario, or a file')
    .requiredOption('--set <path=values>', 'the number and its values, such as sides.0.banners=4,5,6', repeated)
    .action(async (name, flags) => (await import('./sweep')).runSweep(script, name, flags));
  withStudyFlags(
    command('worth', "measure what each kind of unit adds to its side's win rate"),
    ['games without each', 200],
    'greedy',
  )
    .argument('<scenario>', 'the id of a shipped scenario, or a file')
    .action(async (name, flags) => (await import('./worth')).worth(script, name, flags));
  withStudyFlags(
    command('appraise', 'say how early a battle is decided, how much is luck, and what never matters'),
    undefined,
    'greedy',
  )
    .argument('<scenario>', 'the id of a shipped scenario, or a file')
    .action(async (name, flags) => (await import('./appraise')).appraise(script, name, flags));
  command('replay', 'print the battle log of a record')
    .argument('<file>', 'a record')
    .option('--verify', "play it again under today's rules, and fail at the first difference")
    .option('--json', 'print the result as JSON, in place of the log')
    .action(replay);
  command('review', 'judge the decisions of a match, and its luck')
    .argument('<file>', 'a record')
    .option('--json', 'print JSON')
    .action(async (file, flags) => (await import('./review')).review(file, flags));
  command('publish', 'write a replay, or a scenario to print, as one web page')
    .argument('<file>', 'a record, a scenario, or the id of a shipped one')
    .requiredOption('--out <file>', 'the page, such as battle.html')
    .option('--secrets <side>', 'print a side\'s secret rules too, or with "all" both sides\'')
    .option('--force', 'overwrite that file')
    .option('--json', 'print JSON')
    .action(async (name, flags) => (await import('./publish')).publish(script, name, flags));
  command('pack', 'gather scenarios and campaigns in one file')
    .argument('<files...>', 'scenarios and campaigns')
    .requiredOption('--title <words>', 'what its shelf is called')
    .requiredOption('--author <name>', 'who made it')
    .requiredOption('--licence <name>', 'what others may do with it, such as "CC BY 4.0"')
    .option('--edition <number>', 'its version: a higher one updates a lower', '1')
    .option('--about <words>', 'a line or two for its shelf')
    .option('--house-rules <scenario>', "play all of that scenario's game under its tables and options", repeated)
    .requiredOption('--out <file>', 'the pack, such as wars.pack.json')
    .option('--force', 'overwrite that file')
    .option('--json', 'print JSON')
    .action(async (files, flags) => (await import('./pack')).pack(files, flags));
  command('train', 'teach the computer a game, and its chance of winning, from its own play, in up to an hour')
    .argument('<ruleset>', 'the game')
    .option(
      '--lessons <n>',
      "games to learn a position's value from; 0 keeps the game's own net",
      wholeNumber(0, 50_000),
      6000,
    )
    .option(
      '--hard-lessons <n>',
      "games to learn Hard's second net from, in a game that has one; 0 keeps it",
      wholeNumber(0, 50_000),
      12_000,
    )
    .option('--games <n>', "games to learn the chance from; 0 keeps the game's own", wholeNumber(0, 1e6), 1000)
    .option(
      '--duels <n>',
      "pairs of games to learn to play from; 0 keeps the game's own tuning",
      wholeNumber(0, 1e6),
      5000,
    )
    .option('--checks <n>', 'games to check it on', wholeNumber(1, 1e6), 200)
    .addOption(new Option('--bot <name>', 'who plays the checks').choices([...BOTS.keys()]).default('greedy'))
    .option('--seed <n>', 'the same seed gives the same weights', wholeNumber(0, 500_000), 1)
    .option('--out <file>', 'where to write the weights')
    .option('--force', 'overwrite that file')
    .option('--json', 'print JSON')
    .action(async (name, flags, asked) =>
      (await import('./train')).train(script, name, flags, (flag) => asked.getOptionValueSource(flag) === 'cli'),
    );
  command('odds', 'work out the odds of one attack')
    .argument('<scenario>', 'a shipped id or a file')
    .requiredOption('--from <hex>', 'where the attacker stands; for several, join their hexes by commas')
    .requiredOption('--to <hex>', 'where the target stands')
    .option('--evade', 'the defender evades')
    .option('--json', 'print JSON')
    .action(odds);
  command('import', 'print a scenario with the ground of a Tiled map, and no pieces')
    .argument('<map>', 'a hexagonal map: .tmx or .tmj')
    .requiredOption('--ruleset <name>', `the game: ${RULESET_IDS.join(', ')}`)
    .option('--terrain <tile=name>', 'the terrain of a tile id, such as 3=forest; give it once for each tile', repeated)
    .option('--layer <name>', 'read only this tile layer; give it once for each layer', repeated)
    .option('--flat', "flat-topped hexes; by default they lie as in the game's own battles")
    .option('--no-flat', 'point-up hexes')
    .option('--numbered', 'hexes are called 0101')
    .option('--no-numbered', 'hexes are called A1')
    .option('--json', 'print JSON, as it always does')
    .action(importMap);
  command('schema', 'print the JSON Schema of scenario files')
    .argument('[ruleset]', "include this ruleset's own fields, options and tables")
    .option('--json', 'print JSON, as it always does')
    .action(schema);
  command('new-game', 'write a small working game, as a package of its own')
    .argument('<folder>', 'a new or empty folder, whose name the game takes')
    .option('--json', 'print JSON')
    .action(async (folder, flags) => (await import('./new-game')).newGame(script, folder, flags));
  command('check-game', 'run the common suite on a game from outside')
    .argument('<folder>', "the game's package")
    .option('--seed <n>', 'the first seed', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--games <n>', 'random games of each scenario, each with the next seed', wholeNumber(1, 10_000), 3)
    .option('--json', 'print the faults as JSON')
    .action(async (folder, flags) => (await import('./check-game')).checkGameIn(script, folder, flags));

  // `serve` is the default, but a misspelt command should be named as one, not handed to it.
  const args = process.argv.slice(2);
  const [first] = args.filter((arg, at) => !/^--game(=|$)/.test(arg) && args[at - 1] !== '--game');
  const bare = first === undefined || /^--(port|host|url|data|database|open|json)\b/.test(first);
  await program.parseAsync(bare ? ['serve', ...args] : args, { from: 'user' });
}

if (!isMainThread) inheritGames(script);
if (isMainThread) run().catch(fail);
else if (workerData === 'referee') void import('../server/thread').then(({ workAsReferee }) => workAsReferee());
else if ('syllabus' in workerData) void import('./lesson-threads').then(({ workAsPupil }) => workAsPupil());
else void workAsJob();
