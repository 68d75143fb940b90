import type { Thought } from '../engine/rules/evaluator';
import type { Game } from '../engine/rules/ruleset';
import type { Play } from '../engine/rules/runner';
import type { Course, Line } from './imagination';
import { highest } from './ranking';
import type { Rollouts } from './rollouts';

type Action = Game['action'];

/** A decision that is one of the moves of the turn under way. */
export interface Move {
  /** The phase and the kind of step, since one action may mean different things in different ones. */
  stage: string;
  choices: readonly Action[];
  promises(): readonly number[];
  /** What the ruleset's own planning makes of each choice. */
  planned(thought: Thought): readonly number[] | undefined;
}

/** Makes a side's moves. Where it gives no choice, the one that promises most is taken. */
export type Guide = (move: Move) => number | undefined;

function moveAt(rollouts: Rollouts, at: Play, step: Game['step'], choices: readonly Action[]): Move | undefined {
  const { evaluator } = rollouts;
  const { turn, phase } = at.board;
  if (turn.number !== rollouts.at.board.turn.number || !evaluator.isMove?.(step)) return undefined;
  return {
    stage: `${phase} ${step.kind}`,
    choices,
    promises: () =>
      (at === rollouts.at ? rollouts.promises : rollouts.promisesAt(at, step, choices)) ?? choices.map(() => 0),
    planned: (thought) => evaluator.plan?.(at, step, choices, thought),
  };
}

/** The decision in hand, if it is one of the moves that a turn's plan is made of. */
export function moveIn(rollouts: Rollouts): Move | undefined {
  return moveAt(rollouts, rollouts.at, rollouts.step, rollouts.choices);
}

/** Lets a guide make the turn's moves, and plays on by some course. */
export function lineBy(rollouts: Rollouts, guide: Guide, sample: number, course: Course): Line {
  const first = moveIn(rollouts)!;
  const steer: Course['steer'] = (at, step, choices) => {
    const move = moveAt(rollouts, at, step, choices);
    return move && guide(move);
  };
  return rollouts.line(guide(first) ?? highest(first.promises()), sample, { ...course, steer });
}

/** What a guide's moves come to, if they are made in time and luck has no say in them. */
export function guided(rollouts: Rollouts, guide: Guide): number | undefined {
  const { play, same, foreseen } = lineBy(rollouts, guide, 0, {
    turns: rollouts.horizon,
    foreseenAfter: 0,
    hasty: true,
  });
  return same && foreseen !== undefined ? rollouts.worth.of(play, foreseen) : undefined;
}
