import { NO_CHANCE, Play, same } from '../../../engine';
import type { Choice, Decision, Game, GameEvent, Setting, SideId, State, Text } from '../../../engine';
import { decisionOf, pendingOf, reduce } from '../../../engine/rules/reduce';
import { copyState } from '../../../engine/rules/runner';
import { attempt } from '../../../engine/state/attempt';

/** An action that is to be sent when its question is asked. */
export interface Step {
  side: SideId;
  asked: Text;
  action: unknown;
  /** It is one of a series, and waits through the other side's decisions. */
  patient?: true;
}

/** A position that is foreseen, from a view and with no luck, and the steps that would lead to it. */
export interface Ahead {
  state: State;
  decision: Decision | undefined;
  steps: readonly Step[];
  events: readonly GameEvent[];
}

export function here(state: State, decision: Decision | undefined): Ahead {
  return { state, decision, steps: [], events: [] };
}

export function stepFor({ side, prompt }: Decision, { action }: Choice): Step {
  return { side, asked: prompt.text, action };
}

export function answers(step: Step, decision: Decision | undefined): boolean {
  return step.side === decision?.side && same(step.asked, decision.prompt.text);
}

export function choiceFor(step: Step, decision: Decision | undefined): Choice | undefined {
  return answers(step, decision) ? decision!.choices.find(({ action }) => same(action, step.action)) : undefined;
}

/** Where a choice leads. Undefined if that depends on a roll or a draw. */
export function after(setting: Setting, from: Ahead, choice: Choice): Ahead | undefined {
  const next = attempt(() => reduce(setting, from.state, choice.action, NO_CHANCE));
  return (
    next && {
      state: next.state,
      decision: decisionOf(setting, next.state),
      steps: [...from.steps, stepFor(from.decision!, choice)],
      events: [...from.events, ...next.events],
    }
  );
}

/** Takes each of some steps that is on offer in its turn. */
export function afterAll(setting: Setting, from: Ahead, steps: readonly Step[]): Ahead {
  return steps.reduce((ahead, step) => {
    const choice = choiceFor(step, ahead.decision);
    return (choice && after(setting, ahead, choice)) ?? ahead;
  }, from);
}

/** A side's own questions of a series, with none of the other side's between them, after some of their answers. */
export function inSeries(setting: Setting, state: State, steps: readonly Step[]): Ahead {
  const { at, question, step, side } = pendingOf(setting, state)!;
  const stack = state.stack.filter((it) => it.kind === step.kind && question.side(at, it) === side);
  const events: GameEvent[] = [];
  const play = new Play(setting, copyState({ ...state, stack }), NO_CHANCE, events);
  for (const { action } of steps) play.answer({ question, step: play.state.stack.at(-1)! }, action as Game['action']);
  const decision = play.state.stack.length > 0 ? attempt(() => decisionOf(setting, play.state)) : undefined;
  return { state: play.state, decision, steps, events };
}
