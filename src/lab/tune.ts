import { greedyBy } from '../bots/greedy';
import { NOBODY, SIDES, type Position, type Setting } from '../engine';
import { seeded, subSeed } from '../engine/chance/chance';
import type { GameEvent } from '../engine/state/events';
import type { Tuning } from '../engine/rules/evaluator';
import { LuckMeter, noteRoll, type Surprises } from './luck';
import { playGame } from './simulate';

const LONGEST_GAME = 120;
/** How far apart the two players of a duel stand, in steps. One step scales a guess by e, or moves a 0 by `STEP`. */
const [SPREAD, STEP] = [0.45, 0.05];
/** How far one duel moves the figures, at first and at last, and how hard they are drawn back to the guesses. */
const [FIRST_RATE, LAST_RATE, DOUBT] = [0.02, 0.005, 0.008];

function tuningAt(guesses: Tuning, steps: readonly number[]): Tuning {
  const moved = (guess: number, by: number): number => (guess === 0 ? STEP * by : guess * Math.exp(by));
  return Object.fromEntries(Object.entries(guesses).map(([name, guess], at) => [name, moved(guess, steps[at]!)]));
}

/** How a game ended for the first side, from -1 to 1. Half of it is the margin, which tells more than a win alone. */
function resultOf(setting: Setting, tunings: readonly Tuning[], seed: number, game: number, meter: LuckMeter): number {
  let end!: Position;
  const surprises: Surprises = new Map();
  const onlooker = {
    begin: (at: Position): void => void (end = at),
    push: (event: GameEvent): void => noteRoll(surprises, event),
  };
  playGame({ setting, bots: tunings.map(greedyBy), seed, maxTurns: LONGEST_GAME }, game, onlooker);
  const [ours, theirs] = SIDES.map((side) => setting.ruleset.value!.of(end, side));
  const winner = end.board.outcome?.winner ?? NOBODY;
  return meter.earned(((winner === NOBODY ? 0 : 1 - 2 * winner) + Math.tanh((ours! - theirs!) / 8)) / 2, surprises);
}

/**
 * Improves all of a game's guesses at once, by simultaneous perturbation. In each duel two players, nudged opposite ways,
 * play both sides of a battle on one seed, and the figures move towards the winner's.
 */
export function tune(
  guesses: Tuning,
  battleFor: (duel: number) => Setting,
  { duels, seed, onProgress }: { duels: number; seed: number; onProgress?: (done: number) => void },
): Tuning {
  const luck = seeded(subSeed(seed, 1));
  let steps = Object.keys(guesses).map(() => 0);
  let mean = steps;
  const meter = new LuckMeter();
  for (let duel = 0; duel < duels; duel++) {
    const ways = steps.map(() => 2 * luck.below(2) - 1);
    const pair = [SPREAD, -SPREAD].map((by) =>
      tuningAt(
        guesses,
        steps.map((step, at) => step + by * ways[at]!),
      ),
    );
    const setting = battleFor(duel);
    const lead =
      (resultOf(setting, pair, seed, duel, meter) - resultOf(setting, pair.toReversed(), seed, duel, meter)) / 2;
    const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * duel) / duels;
    steps = steps.map((step, at) => step + rate * (lead * ways[at]! - DOUBT * step));
    // The mean of the last third wanders less than any one duel's figures.
    const counted = Math.max(1, duel - (2 * duels) / 3);
    mean = mean.map((step, at) => step + (steps[at]! - step) / counted);
    onProgress?.(duel + 1);
  }
  const tuned = Object.entries(tuningAt(guesses, mean));
  return Object.fromEntries(tuned.map(([name, figure]) => [name, Number(figure.toPrecision(3))]));
}
