import { NO_CHANCE } from '../engine/chance/chance';
import { roundOf } from '../engine/rules/rounds';
import { copyState, Play } from '../engine/rules/runner';
import type { Game } from '../engine/rules/ruleset';
import { specialSteps } from '../engine/special/steps';
import { Plan } from './aims';
import type { Seat } from './bot';
import { RUN } from './paired-dice';
import { highest } from './ranking';
import type { Rollouts } from './rollouts';
import { valueOf } from './value';

type Step = Game['step'] & { piece: number; trigger: number };

/** What a passing advantage must gain to be spent in the first round. It is less as fewer rounds are left. */
const SAVING = 0.35;
const SLIGHT = 0.02;
/** The rounds that a battle with no limit is expected to take. */
const USUAL_ROUNDS = 14;

/** X2.1: an entering piece goes where the position is then best. */
function place(rollouts: Rollouts, seat: Seat, step: Step): number {
  const { choices } = rollouts;
  const view = seat.view();
  const after = (choice: number): Play => {
    const play = new Play(seat.setting, copyState(view), NO_CHANCE);
    play.answer({ question: specialSteps.specialPlace as never, step }, choices[choice]!);
    return play;
  };
  const aims = new Plan(after(choices.length >> 1), seat.side);
  const worths = choices.map((_, choice) => {
    const play = after(choice);
    play.aims = aims;
    return valueOf(play, seat.side);
  });
  return highest(worths);
}

/** X1.4: the turn is played out with the rule and without it. One that would pass is saved for a turn when it tells. */
function weighUse(rollouts: Rollouts, seat: Seat, step: Step): number {
  const [keep, spend] = [0, 1];
  const { wants } = rollouts.plan!;
  const trigger = seat.setting.scenario.triggers![step.trigger]!;
  const { lasts, repeat, when, then } = trigger;
  let gain = wants.worthOf({ ...trigger, then: then.filter(({ hand }) => hand !== undefined) });
  let samples = 0;
  let total = 0;
  for (; samples < 2 * RUN && (samples === 0 || !rollouts.hurried); samples++)
    total += rollouts.outcome(spend, samples, 1) - rollouts.outcome(keep, samples, 1);
  gain += total / samples;
  const [round, last] = [roundOf(seat.view().board), Math.min(when?.until ?? Infinity, wants.lastRound)];
  if (repeat || lasts === undefined || round >= last) return gain > -SLIGHT ? spend : keep;
  return gain > SLIGHT + SAVING * Math.max(0, 1 - round / Math.min(last, USUAL_ROUNDS)) ? spend : keep;
}

/** The answer to a question that a special rule asks, if this is one. Every level answers these alike. */
export function specialChoice(rollouts: Rollouts, seat: Seat): number | undefined {
  const step = rollouts.step as Step;
  if (step.kind === 'specialPlace') return place(rollouts, seat, step);
  return step.kind === 'specialChoice' ? weighUse(rollouts, seat, step) : undefined;
}
