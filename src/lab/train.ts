import { greedy } from '../bots/greedy';
import type { Bot } from '../bots/bot';
import { featuresOf } from '../bots/judge/features';
import { logistic, seenBy } from '../bots/judge/win-chance';
import type { Play, Position, Setting } from '../engine';
import { seeded } from '../engine/chance/chance';
import { playGame } from './simulate';

/** A position as a side saw it, and how its game ended for that side. */
export interface Example {
  features: number[];
  result: number;
}

/** One game's positions are much alike, and a long game should not count for more than a short one. */
const EXAMPLES_A_GAME = 24;
const LONGEST_GAME = 200;

/** Plays a game between two like bots, and gives some of its positions, each as one side saw it. */
export function examplesFrom(setting: Setting, seed: number, game: number, bot: Bot = greedy): Example[] {
  const luck = seeded(game);
  const kept: { features: number[]; side: number }[] = [];
  let seen = 0;
  let table: Play;
  const onlooker = { begin: (at: Position): void => void (table = at as Play), push: (): void => {} };
  const watched: Bot = {
    choose(choices, seat) {
      const place = seen < EXAMPLES_A_GAME ? seen : luck.below(seen + 1);
      seen++;
      if (place < EXAMPLES_A_GAME) {
        // Half are for the side that waits, which has a chance too.
        const side = luck.below(2);
        kept[place] = { side, features: featuresOf(...seenBy(side, setting, table.state), side) };
      }
      return bot.choose(choices, seat);
    },
  };
  const { wins, unfinished } = playGame(
    { setting, bots: [watched, watched], seed, maxTurns: LONGEST_GAME },
    game,
    onlooker,
  );
  return unfinished
    ? []
    : kept.map(({ side, features }) => ({ features, result: (1 + wins[side]! - wins[1 - side]!) / 2 }));
}

const [STEPS, RATE, MOMENTUM] = [250, 0.4, 0.9];

/** Logistic regression. Weights are held towards 0 as if so many games had shown that nothing matters. */
function fit(examples: readonly Example[], caution: number): number[] {
  const count = examples.length;
  const scales = examples[0]!.features.map(
    (_, at) => Math.sqrt(examples.reduce((sum, { features }) => sum + features[at]! ** 2, 0) / count) || 1,
  );
  const rows = examples.map(({ features }) => features.map((feature, at) => feature / scales[at]!));
  const [weights, speeds] = [scales.map(() => 0), scales.map(() => 0)];
  const rate = RATE / (count + caution * EXAMPLES_A_GAME);
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => caution * EXAMPLES_A_GAME * weight);
    rows.forEach((row, index) => {
      const miss = logistic(weights, row) - examples[index]!.result;
      for (let at = 0; at < row.length; at++) slopes[at]! += miss * row[at]!;
    });
    slopes.forEach((slope, at) => (weights[at]! += speeds[at] = MOMENTUM * speeds[at]! - rate * slope));
  }
  return weights.map((weight, at) => weight / scales[at]!);
}

const FOLDS = 5;
/** From the most cautious down, and how much worse than the best a more cautious fit may foretell. */
const [CAUTIONS, AS_GOOD] = [[512, 128, 32, 8, 2], 0.0015];

/**
 * Weights for battles that were never met. Those fitted to some battles are too sure of others, so each battle is foretold
 * from the rest, and the most cautious fit is taken that does about as well as any.
 */
export function learn(battles: readonly (readonly Example[])[]): number[] {
  const folds = Array.from({ length: battles.length > 1 ? Math.min(FOLDS, battles.length) : 0 }, (_, fold) =>
    [false, true].map((held) => battles.filter((_, at) => (at % FOLDS === fold) === held).flat()),
  );
  const all = battles.flat();
  const misses = CAUTIONS.map((caution) =>
    folds.reduce((sum, [met, unmet]) => sum + unmet!.length * calibrationOf(fit(met!, caution), unmet!).brier, 0),
  );
  const isGood = (miss: number): boolean => miss <= Math.min(...misses) + AS_GOOD * all.length;
  const caution = CAUTIONS.at(folds.length > 0 ? misses.findIndex(isGood) : -1)!;
  return fit(all, caution).map((weight) => Number(weight.toPrecision(4)));
}

export interface Calibration {
  brier: number;
  /** Fifths of the range of chances: the mean that was foretold in each, and the mean result. */
  bands: { positions: number; foretold: number; result: number }[];
}

export function calibrationOf(weights: readonly number[], examples: readonly Example[]): Calibration {
  const pairs = examples.map(({ features, result }) => ({ foretold: logistic(weights, features), result }));
  const mean = (figures: number[]): number => figures.reduce((sum, it) => sum + it, 0) / (figures.length || 1);
  const bands = [0, 1, 2, 3, 4].map((band) => {
    const inside = pairs.filter(({ foretold }) => Math.min(4, Math.floor(5 * foretold)) === band);
    const [foretold, result] = [mean(inside.map((it) => it.foretold)), mean(inside.map((it) => it.result))];
    return { positions: inside.length, foretold, result };
  });
  return { brier: mean(pairs.map(({ foretold, result }) => (foretold - result) ** 2)), bands };
}
