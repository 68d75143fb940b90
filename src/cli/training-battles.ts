import type { Ruleset, Setting, Weights } from '../engine';
import { checkScenario } from '../formats/scenario-file';
import { loadQuickGames } from '../games/quick';
import { scenarioOf } from '../quick/battle';
import { seededPlan } from '../quick/plan';

/** Games that are played on each generated battle. */
const REPEATS = 2;
/** With fewer battles than this, all are learned from, and only the seeds of the check are new. */
const ENOUGH_TO_HOLD_OUT = 4;
/** A larger battle teaches no more, and takes much longer. */
const MOST_PIECES_IN_A_DUEL = 40;

export type Battles = (game: number) => Setting;

/** A battle is played several times running, and is made only once. */
function keepingLatest(make: Battles): Battles {
  let latest: { number: number; setting: Setting } | undefined;
  return (number) => {
    if (latest?.number !== number) latest = { number, setting: make(number) };
    return latest.setting;
  };
}

/** A game's generated battles, if it has them. Two sizes take turns. */
async function generated(ruleset: Ruleset, seed: number): Promise<Battles | undefined> {
  const game = (await loadQuickGames()).find((it) => it.ruleset.id === ruleset.id);
  if (!game) return undefined;
  const countries = Object.keys(game.recipe.countries);
  const sizes = game.recipe.taught ?? ['medium', 'small'];
  return keepingLatest((number) => {
    const [size, country] = [sizes[number % 2]!, countries[(number >> 1) % countries.length]!];
    const scenario = scenarioOf(seededPlan({ game, size, country, seed: seed + 2 * number }));
    return checkScenario(ruleset, scenario).setting;
  });
}

/** The fewest rounds that a battle is given, and how many different limits there are. */
const [SHORTEST, LIMITS] = [8, 11];

/** In a game with no limit of rounds, every third battle is lost by one side if time runs out, as a designer's may be. */
function someTimed(made: Battles): Battles {
  return keepingLatest((number) => {
    const setting = made(number);
    const { ruleset, scenario } = setting;
    if (number % 3 !== 0 || ruleset.lastRound) return setting;
    const [round, win] = [SHORTEST + 1 + (number % LIMITS), scenario.sides[(number >> 2) % 2]!.id];
    const triggers = [...(scenario.triggers ?? []), { when: { round }, then: [{ win }] }];
    return checkScenario(ruleset, { ...scenario, triggers }).setting;
  });
}

/** Generated battles and shipped ones, in turn. */
function mixed(made: Battles | undefined, shipped: readonly Setting[]): Battles {
  return (game) => {
    const number = Math.floor(game / REPEATS);
    if (!made) return shipped[number % shipped.length]!;
    return number % 2 === 0 ? made(number >> 1) : shipped[(number >> 1) % shipped.length]!;
  };
}

/** What each stage of training is played on, and the shipped battles that are `held` back for the check. */
export interface TrainingBattles extends Record<'duels' | 'lessons' | 'games', Battles> {
  held: { id: string; setting: Setting }[];
}

export async function trainingBattles(ruleset: Ruleset, seed: number): Promise<TrainingBattles> {
  const shipped = Object.entries(ruleset.scenarios).map(([id, file]) => ({ id, ...checkScenario(ruleset, file) }));
  const held = shipped.filter((_, index) => index % 2 === 0 || shipped.length < ENOUGH_TO_HOLD_OUT);
  const taught = shipped.length >= ENOUGH_TO_HOLD_OUT ? shipped.filter((it) => !held.includes(it)) : shipped;
  const [settings, made] = [taught.map(({ setting }) => setting), await generated(ruleset, seed)];
  const quick = settings.filter(({ scenario }) => scenario.pieces.length <= MOST_PIECES_IN_A_DUEL);
  const [duels, games] = [mixed(made, quick.length > 0 ? quick : settings), mixed(made && someTimed(made), settings)];
  return { held, duels: (duel) => duels(duel >> 1), lessons: made ? (game) => made(game >> 2) : games, games };
}

export type Learned = { -readonly [Part in keyof Weights]?: Weights[Part] };

/** A game that plays by some weights as they are learned. */
export function playingBy(ruleset: Ruleset, weights: Learned): Ruleset {
  return { ...ruleset, value: ruleset.value && { ...ruleset.value, weights: weights as Weights } };
}
