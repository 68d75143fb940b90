import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { BOTS } from '../bots';
import { NO_CHANCE, openingOf, Play, type Setting } from '../engine';
import type { Net } from '../engine/rules/evaluator';
import { points } from '../lab/intervals';
import { calibrationOf, examplesFrom, learn, type Example } from '../lab/train';
import { tune } from '../lab/tune';
import { rulesetNamed } from './input';
import { learnNet } from './lesson-threads';
import { prepareFolder, writeFile } from './output';
import { showProgress } from './study';
import { columns, print, printJson, warn } from './terminal';
import { playingBy, trainingBattles, type Battles, type Learned } from './training-battles';

interface Flags {
  lessons: number;
  hardLessons: number;
  games: number;
  duels: number;
  checks: number;
  bot: string;
  seed: number;
  out?: string;
  force?: true;
  json?: true;
}

type Stage = 'duels' | 'lessons' | 'hardLessons';
/** Whether a flag was typed, and not left at its default. */
type IsGiven = (flag: Stage) => boolean;

function progress(what: string, done: number, all: number): void {
  showProgress(done < all ? `${done} of ${all} ${what}` : '');
}

function hasDetails(setting: Setting): boolean {
  const at = new Play(setting, openingOf(setting), NO_CHANCE);
  return setting.ruleset.value?.describe?.(at, 0).detailedRows !== undefined;
}

/** How long each stage of learning to play is. One that the game has no use for is left out. */
function stagesOf(setting: Setting, flags: Flags, isGiven: IsGiven): Pick<Flags, Stage> {
  const { value } = setting.ruleset;
  const length = (stage: Stage, flag: string, serves: boolean, needed: string): number => {
    if (!serves && flags[stage] > 0 && isGiven(stage))
      warn(`warning: ${flag} does nothing, since this game's value has no \`${needed}\`.`);
    return serves ? flags[stage] : 0;
  };
  return {
    duels: length('duels', '--duels', value?.guesses !== undefined, 'guesses'),
    lessons: length('lessons', '--lessons', value?.describe !== undefined, 'describe'),
    hardLessons: length('hardLessons', '--hard-lessons', hasDetails(setting), 'detailedRows'),
  };
}

function learnChance(learned: Learned, battleFor: Battles, { games, seed }: Flags): void {
  const battles = new Map<Setting, Example[]>();
  for (let game = 0; game < games; game++) {
    const battle = battleFor(game);
    const examples = examplesFrom(battle, seed, game);
    if (examples.length > 0) battles.set(battle, [...(battles.get(battle) ?? []), ...examples]);
    progress('games', game + 1, games);
  }
  if (battles.size === 0) throw new Error('No game came to an end, so there is nothing to learn from.');
  // The largest first, so that no two of those are left out together.
  learned.chance = learn([...battles.values()].sort((a, b) => b.length - a.length));
}

/** Learns how to play a game and its chance of winning, and tries the second on battles and seeds that it has not met. */
export async function train(script: string, name: string, flags: Flags, isGiven: IsGiven): Promise<void> {
  const { games, checks, bot, seed, out, force, json } = flags;
  const shippedAs = await rulesetNamed(name);
  if (out !== undefined) prepareFolder(dirname(out), (file) => !force && file === basename(out));
  if (out !== undefined && statSync(out, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${out} is a folder. Give --out the name of a file.`);
  // Each stage plays by what those before it have learned.
  const weights: Learned = { ...shippedAs.value?.weights };
  const ruleset = playingBy(shippedAs, weights);
  const { held, ...battles } = await trainingBattles(ruleset, seed);
  if (games === 0 && !weights.chance) throw new Error('This game has no weights to check. Leave out --games 0.');
  const { duels, lessons, hardLessons } = stagesOf(held[0]!.setting, flags, isGiven);
  if (out === undefined && !json && lessons + hardLessons + duels + games > 0)
    warn('warning: Without --out, what is learned will not be kept.');

  if (duels > 0) {
    const onProgress = (done: number): void => progress('duels', done, duels);
    weights.tuning = tune(ruleset.value!.guesses!, battles.duels, { duels, seed, onProgress });
  }
  const netFrom = (count: number, inDetail: boolean): Promise<Net> =>
    learnNet(script, { game: ruleset.id, seed, inDetail, weights }, count, (done) => progress('lessons', done, count));
  if (lessons > 0) weights.net = await netFrom(lessons, false);
  if (hardLessons > 0) weights.detailedNet = await netFrom(hardLessons, true);
  if (games > 0) learnChance(weights, battles.games, flags);
  if (out !== undefined) writeFile(out, `${JSON.stringify(weights)}\n`, force ?? false);
  const fresh = Array.from({ length: checks }, (_, game) =>
    examplesFrom(held[game % held.length]!.setting, seed + 1, game, BOTS.get(bot)),
  ).flat();
  const { brier, bands } = calibrationOf(weights.chance!, fresh);
  const checkedOn = held.slice(0, checks).map(({ id }) => id);
  if (json) return printJson({ weights, checkedOn, brier, bands });
  print([
    `Checked on ${checks} ${bot} ${checks === 1 ? 'game' : 'games'} of ${checkedOn.join(', ')}: the Brier score is ${brier.toFixed(3)}, where lower is better.`,
    ...columns([
      ['Positions', 'Foretold', 'Won'],
      ...bands
        .filter((it) => it.positions > 0)
        .map((it) => [String(it.positions), `${points(it.foretold)}%`, `${points(it.result)}%`]),
    ]),
    out === undefined ? 'Nothing was saved. Give --out to keep the weights.' : `The weights are in ${out}.`,
  ]);
}
