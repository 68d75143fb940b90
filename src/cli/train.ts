import { BOTS } from '../bots';
import type { Ruleset, Setting } from '../engine';
import { checkScenario } from '../formats/scenario-file';
import { loadQuickGames } from '../games/quick';
import { calibrationOf, examplesFrom, fit, type Example } from '../lab/train';
import { scenarioOf } from '../quick/battle';
import { seededPlan } from '../quick/plan';
import { rulesetNamed } from './input';
import { writeFile } from './output';
import { columns, print, printJson } from './terminal';

interface Flags {
  games: number;
  checks: number;
  bot: string;
  seed: number;
  out?: string;
  force?: true;
  json?: true;
}

/** Games that are played on each generated battle. */
const REPEATS = 4;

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

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Learns a game's chance of winning from nothing, and tries it on battles and seeds that it has not met. */
export async function train(name: string, { games, checks, bot, seed, out, force, json }: Flags): Promise<void> {
  const ruleset = await rulesetNamed(name);
  const shipped = Object.entries(ruleset.scenarios).map(([id, file]) => ({ id, ...checkScenario(ruleset, file) }));
  const held = shipped.filter((_, index) => index % 2 === 0);
  const taught = shipped.length > 1 ? shipped.filter((it) => !held.includes(it)) : shipped;
  const battleFor = await teachers(
    ruleset,
    taught.map(({ setting }) => setting),
    seed,
  );
  const played = (count: number, examplesOf: (game: number) => Example[]): Example[] =>
    Array.from({ length: count }, (_, game) => examplesOf(game)).flat();

  const examples = played(games, (game) => examplesFrom(battleFor(game), seed, game));
  if (games > 0 && examples.length === 0) throw new Error('No game came to an end, so there is nothing to learn from.');
  const weights = games > 0 ? fit(examples) : ruleset.value?.weights;
  if (!weights) throw new Error('This game has no weights to check. Leave out --games 0.');
  if (out !== undefined) writeFile(out, `${JSON.stringify(weights)}\n`, force ?? false);
  const fresh = played(checks, (game) =>
    examplesFrom(held[game % held.length]!.setting, seed + 1, game, BOTS.get(bot)),
  );
  const { brier, bands } = calibrationOf(weights, fresh);
  const heldOut = held.map(({ id }) => id);
  if (json) return printJson({ weights, heldOut, brier, bands });
  print([
    `Checked on ${checks} ${bot} games of ${heldOut.join(', ')}: the Brier score is ${brier.toFixed(3)}.`,
    ...columns([
      ['Positions', 'Foretold', 'Won'],
      ...bands.map((it) => [String(it.positions), percent(it.foretold), percent(it.result)]),
    ]),
    out === undefined ? 'Nothing was saved. Give --out to keep the weights.' : `The weights are in ${out}.`,
  ]);
}
