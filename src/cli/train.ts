import { basename, dirname } from 'node:path';
import { BOTS } from '../bots';
import type { Ruleset, Setting } from '../engine';
import { checkScenario } from '../formats/scenario-file';
import { loadQuickGames } from '../games/quick';
import { points } from '../lab/intervals';
import { calibrationOf, examplesFrom, learn, type Example } from '../lab/train';
import { tune } from '../lab/tune';
import { scenarioOf } from '../quick/battle';
import { seededPlan } from '../quick/plan';
import { rulesetNamed } from './input';
import { prepareFolder, writeFile } from './output';
import { showProgress } from './study';
import { columns, print, printJson } from './terminal';

interface Flags {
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

/** The battles to learn from, in turn: generated ones where the game has them, and some that it ships. */
async function teachers(
  ruleset: Ruleset,
  shipped: readonly Setting[],
  seed: number,
): Promise<(game: number) => Setting> {
  const game = (await loadQuickGames()).find((it) => it.ruleset.id === ruleset.id);
  const countries = Object.keys(game?.recipe.countries ?? {});
  let latest: { number: number; setting: Setting } | undefined;
  return (index) => {
    const number = Math.floor(index / REPEATS);
    if (!game || number % 2 === 1) return shipped[(number >> Number(Boolean(game))) % shipped.length]!;
    if (latest?.number !== number) {
      const [size, country] = [number % 4 ? 'small' : 'medium', countries[(number >> 2) % countries.length]!] as const;
      const scenario = scenarioOf(seededPlan({ game, size, country, seed: seed + number }));
      latest = { number, setting: checkScenario(ruleset, scenario).setting };
    }
    return latest.setting;
  };
}

/** Learns a game's chance of winning and how to play it, and tries the first on battles and seeds that it has not met. */
export async function train(name: string, flags: Flags): Promise<void> {
  const { games, duels, checks, bot, seed, out, force, json } = flags;
  const ruleset = await rulesetNamed(name);
  if (out !== undefined) prepareFolder(dirname(out), (file) => !force && file === basename(out));
  const shipped = Object.entries(ruleset.scenarios).map(([id, file]) => ({ id, ...checkScenario(ruleset, file) }));
  const held = shipped.filter((_, index) => index % 2 === 0 || shipped.length < ENOUGH_TO_HOLD_OUT);
  const taught = shipped.length >= ENOUGH_TO_HOLD_OUT ? shipped.filter((it) => !held.includes(it)) : shipped;
  const settings = taught.map(({ setting }) => setting);
  const battleFor = await teachers(ruleset, settings, seed);

  const battles = new Map<Setting, Example[]>();
  for (let game = 0; game < games; game++) {
    const battle = battleFor(game);
    const examples = examplesFrom(battle, seed, game);
    if (examples.length > 0) battles.set(battle, [...(battles.get(battle) ?? []), ...examples]);
  }
  if (games > 0 && battles.size === 0) throw new Error('No game came to an end, so there is nothing to learn from.');
  // The largest first, so that no two of those are left out together.
  const { guesses, weights: old } = ruleset.value ?? {};
  const chance = games > 0 ? learn([...battles.values()].sort((a, b) => b.length - a.length)) : old?.chance;
  if (!chance) throw new Error('This game has no weights to check. Leave out --games 0.');
  const quick = settings.filter(({ scenario }) => scenario.pieces.length <= MOST_PIECES_IN_A_DUEL);
  const duelFor = await teachers(ruleset, quick.length > 0 ? quick : settings, seed);
  const onProgress = (done: number): void => showProgress(done < duels ? `${done} of ${duels} duels` : '');
  const tuning =
    guesses && duels > 0 ? tune(guesses, (duel) => duelFor(duel >> 1), { duels, seed, onProgress }) : old?.tuning;
  const weights = { chance, tuning };
  if (out !== undefined) writeFile(out, `${JSON.stringify(weights)}\n`, force ?? false);
  const fresh = Array.from({ length: checks }, (_, game) =>
    examplesFrom(held[game % held.length]!.setting, seed + 1, game, BOTS.get(bot)),
  ).flat();
  const { brier, bands } = calibrationOf(chance, fresh);
  const checkedOn = held.map(({ id }) => id);
  if (json) return printJson({ weights, checkedOn, brier, bands });
  print([
    `Checked on ${checks} ${bot} games of ${checkedOn.join(', ')}: the Brier score is ${brier.toFixed(3)}.`,
    ...columns([
      ['Positions', 'Foretold', 'Won'],
      ...bands.map((it) => [String(it.positions), `${points(it.foretold)}%`, `${points(it.result)}%`]),
    ]),
    out === undefined ? 'Nothing was saved. Give --out to keep the weights.' : `The weights are in ${out}.`,
  ]);
}
