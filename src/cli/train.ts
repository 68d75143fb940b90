import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { BOTS } from '../bots';
import type { Ruleset, Setting, Weights } from '../engine';
import { subSeed } from '../engine/chance/chance';
import { checkScenario } from '../formats/scenario-file';
import { loadQuickGames } from '../games/quick';
import { points } from '../lab/intervals';
import { lessonFrom } from '../lab/lessons';
import { School } from '../lab/school';
import { calibrationOf, examplesFrom, learn, type Example } from '../lab/train';
import { tune } from '../lab/tune';
import { scenarioOf } from '../quick/battle';
import { seededPlan } from '../quick/plan';
import { rulesetNamed } from './input';
import { prepareFolder, writeFile } from './output';
import { showProgress } from './study';
import { columns, print, printJson } from './terminal';

interface Flags {
  lessons: number;
  games: number;
  duels: number;
  checks: number;
  bot: string;
  seed: number;
  out?: string;
  force?: true;
  json?: true;
}

/** Games that are played on each generated battle. */
const REPEATS = 2;
/** With fewer battles than this, all are learned from, and only the seeds of the check are new. */
const ENOUGH_TO_HOLD_OUT = 4;
/** A larger battle teaches no more, and takes much longer. */
const MOST_PIECES_IN_A_DUEL = 40;

/** The games that a net plays before it learns from them. */
const TERM = 16;

type Battles = (game: number) => Setting;

/** A game's generated battles, if it has them. Two sizes take turns. */
async function generated(ruleset: Ruleset, seed: number): Promise<Battles | undefined> {
  const game = (await loadQuickGames()).find((it) => it.ruleset.id === ruleset.id);
  if (!game) return undefined;
  const countries = Object.keys(game.recipe.countries);
  const sizes = game.recipe.taught ?? ['medium', 'small'];
  let latest: { number: number; setting: Setting } | undefined;
  return (number) => {
    if (latest?.number !== number) {
      const [size, country] = [sizes[number % 2]!, countries[(number >> 1) % countries.length]!];
      const scenario = scenarioOf(seededPlan({ game, size, country, seed: seed + 2 * number }));
      latest = { number, setting: checkScenario(ruleset, scenario).setting };
    }
    return latest.setting;
  };
}

/** Generated battles and shipped ones, in turn. */
function mixed(made: Battles | undefined, shipped: readonly Setting[]): Battles {
  return (game) => {
    const number = Math.floor(game / REPEATS);
    if (!made) return shipped[number % shipped.length]!;
    return number % 2 === 0 ? made(number >> 1) : shipped[(number >> 1) % shipped.length]!;
  };
}

function progress(what: string, done: number, all: number): void {
  showProgress(done < all ? `${done} of ${all} ${what}` : '');
}

type Learned = { -readonly [Part in keyof Weights]?: Weights[Part] };

function learnNet(learned: Learned, battleFor: Battles, { lessons, seed }: Flags): void {
  const school = new School(seed);
  learned.net = undefined;
  for (let done = 0; done < lessons; done += TERM) {
    const games = Array.from({ length: Math.min(TERM, lessons - done) }, (_, game) =>
      lessonFrom(battleFor(done + game), subSeed(seed, done + game)),
    );
    school.teach(games, done / lessons);
    learned.net = school.net;
    progress('lessons', done + games.length, lessons);
  }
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
export async function train(name: string, flags: Flags): Promise<void> {
  const { lessons, games, duels, checks, bot, seed, out, force, json } = flags;
  const shippedAs = await rulesetNamed(name);
  if (out !== undefined) prepareFolder(dirname(out), (file) => !force && file === basename(out));
  if (out !== undefined && statSync(out, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${out} is a folder. Give --out the name of a file.`);
  // Each stage plays by what those before it have learned.
  const weights: Learned = { ...shippedAs.value?.weights };
  const ruleset = { ...shippedAs, value: shippedAs.value && { ...shippedAs.value, weights: weights as Weights } };
  const shipped = Object.entries(ruleset.scenarios).map(([id, file]) => ({ id, ...checkScenario(ruleset, file) }));
  const held = shipped.filter((_, index) => index % 2 === 0 || shipped.length < ENOUGH_TO_HOLD_OUT);
  const taught = shipped.length >= ENOUGH_TO_HOLD_OUT ? shipped.filter((it) => !held.includes(it)) : shipped;
  const [settings, made] = [taught.map(({ setting }) => setting), await generated(ruleset, seed)];
  if (games === 0 && !weights.chance) throw new Error('This game has no weights to check. Leave out --games 0.');

  if (ruleset.value?.guesses && duels > 0) {
    const quick = settings.filter(({ scenario }) => scenario.pieces.length <= MOST_PIECES_IN_A_DUEL);
    const battleFor = mixed(made, quick.length > 0 ? quick : settings);
    const onProgress = (done: number): void => progress('duels', done, duels);
    weights.tuning = tune(ruleset.value.guesses, (duel) => battleFor(duel >> 1), { duels, seed, onProgress });
  }
  if (ruleset.value?.describe && lessons > 0)
    learnNet(weights, made ? (game) => made(game >> 2) : mixed(made, settings), flags);
  if (games > 0) learnChance(weights, mixed(made, settings), flags);
  if (out !== undefined) writeFile(out, `${JSON.stringify(weights)}\n`, force ?? false);
  const fresh = Array.from({ length: checks }, (_, game) =>
    examplesFrom(held[game % held.length]!.setting, seed + 1, game, BOTS.get(bot)),
  ).flat();
  const { brier, bands } = calibrationOf(weights.chance!, fresh);
  const checkedOn = held.map(({ id }) => id);
  if (json) return printJson({ weights, checkedOn, brier, bands });
  print([
    `Checked on ${checks} ${bot} games of ${checkedOn.join(', ')}: the Brier score is ${brier.toFixed(3)}.`,
    ...columns([
      ['Positions', 'Foretold', 'Won'],
      ...bands
        .filter((it) => it.positions > 0)
        .map((it) => [String(it.positions), `${points(it.foretold)}%`, `${points(it.result)}%`]),
    ]),
    out === undefined ? 'Nothing was saved. Give --out to keep the weights.' : `The weights are in ${out}.`,
  ]);
}
