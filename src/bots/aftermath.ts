import { SIDES } from '../engine/state/board';
import { following, type Draft } from './drafts';
import { lineBy } from './guide';
import type { Course, Line } from './imagination';
import { mean } from './mean';
import { RUN } from './paired-dice';
import type { Rollouts } from './rollouts';

// What a draft comes to when it is played on, in samples of the cards and dice.

/** A turn's moves, and what is left of it after those. */
const [MOVES, FIGHTS]: [Course, Course] = [{ turns: 1, foreseenAfter: 0 }, { turns: 1 }];
/** No race gets as far as these samples, so a draft that is lucky in them is not lucky there too. */
const TRIAL_RUNS = [100, 101, 102, 103];

/**
 * The mean of the worths after the moves of this turn and of the reply. The nearer is less blurred by luck, and the
 * further by the evaluator's faults.
 */
export function answered(rollouts: Rollouts, { intents }: Draft, sample: number): number {
  const { evaluator, worth, seat } = rollouts;
  const worths: number[] = [];
  const passing: Course['passing'] = (at) => {
    if (at.board.turn.number <= rollouts.at.board.turn.number + worths.length) return;
    const soon = evaluator.foresee!(at, at.state.stack.at(-1)!, seat.side);
    if (soon !== undefined) worths.push(worth.of(at, soon));
  };
  const { play, foreseen } = lineBy(rollouts, following(intents), sample, {
    turns: rollouts.horizon + 1,
    foreseenAfter: 1,
    passing,
  });
  return mean([...worths, worth.of(play, foreseen)]);
}

/** A turn whose moves are made, played to its end with each of a run of dice. */
function endingsOf(rollouts: Rollouts, moved: Line, run: number): Line[] {
  if (moved.foreseen === undefined) return [moved];
  return Array.from({ length: RUN }, (_, each) => rollouts.sequel(moved, RUN * run + each, FIGHTS));
}

/** The worth once this turn's fights are over. What the odds foresaw counts as one more run of dice. */
export function fought(rollouts: Rollouts, { intents, worth }: Draft): number {
  const runs = TRIAL_RUNS.map((run) => {
    const endings = endingsOf(rollouts, lineBy(rollouts, following(intents), run, MOVES), run);
    return mean(endings.map(({ play }) => rollouts.worth.of(play)));
  });
  return mean([worth, ...runs]);
}

/**
 * The worth after the moves of the side's next turn, less the luck of the fights on the way. Fights cost far less to
 * imagine than moves, so each turn's are fought several times, and the luck of the one that is played on is its lead over them all.
 */
export function withoutLuck(rollouts: Rollouts, { intents }: Draft, sample: number): number {
  let line = lineBy(rollouts, following(intents), sample, MOVES);
  let luck = 0;
  for (const _ of SIDES) {
    const endings = endingsOf(rollouts, line, sample);
    const [worths, taken] = [endings.map(({ play }) => rollouts.worth.of(play)), sample % endings.length];
    luck += worths[taken]! - mean(worths);
    line = rollouts.sequel(endings[taken]!, sample, MOVES);
  }
  return rollouts.worth.of(line.play, line.foreseen) - luck;
}
