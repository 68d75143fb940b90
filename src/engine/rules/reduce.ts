import { NO_CHANCE, type Chance } from '../chance/chance';
import type { Decision, Prompt, Refusal, Target } from './decision';
import type { GameEvent } from '../state/events';
import { copy } from '../state/json';
import type { Pending } from './pending';
import { copyState, Play } from './runner';
import type { Game, Setting, State } from './ruleset';

export interface Result<G extends Game = Game> {
  state: State<G>;
  events: GameEvent[];
  /** The decision that the new state waits at, as `pendingOf` would give it. */
  pending?: Pending<G>;
}

/** The action is not among the choices on offer. */
export class IllegalAction extends Error {}

/** Runs a state, fresh from the ruleset's set-up, to its first decision. */
export function begin<G extends Game>(setting: Setting<G>, state: State<G>, chance: Chance): Result<G> {
  const events: GameEvent[] = [];
  const play = new Play(setting, copyState(state), chance, events);
  return { pending: play.advance(), state: play.state, events };
}

/** As `reduce`, for a caller that has kept the state's pending question. */
export function answer<G extends Game>(
  setting: Setting<G>,
  { state, pending }: Pick<Result<G>, 'state' | 'pending'>,
  action: unknown,
  chance: Chance,
): Result<G> {
  const events: GameEvent[] = [];
  const play = new Play(setting, copyState(state, setting.ruleset), chance, events);
  const asked = pending ?? play.advance();
  if (!asked) throw new IllegalAction('the game is over');
  const choice = asked.find(action);
  if (!choice) throw new IllegalAction(`the rules do not offer ${JSON.stringify(action)} here`);
  play.answer(asked, choice);
  return { pending: play.advance(), state: play.state, events };
}

/** The pure reducer: checks an action, and plays a copy of the state on to the next decision. */
export function reduce<G extends Game>(
  setting: Setting<G>,
  state: State<G>,
  action: unknown,
  chance: Chance,
): Omit<Result<G>, 'pending'> {
  const result = answer(setting, { state }, action, chance);
  return { state: result.state, events: result.events };
}

/** Who must decide, and the bare actions open to them. Nothing once the game is over. */
export function pendingOf<G extends Game>(setting: Setting<G>, state: State<G>): Pending<G> | undefined {
  return new Play(setting, copyState(state, setting.ruleset), NO_CHANCE).advance();
}

export function promptOf<G extends Game>({ at, question, step }: Pending<G>): Prompt {
  return { kind: step.kind, ...question.prompt(at, step) };
}

/** A question as a player meets it, with its words and what to click. The actions are his own copies. */
export function asDecision<G extends Game>(pending: Pending<G>): Decision<G['action']> {
  const { side, choices } = pending;
  return {
    side,
    prompt: promptOf(pending),
    choices: choices.map((action) => Object.assign({ action: copy(action) }, pending.offer(action))),
  };
}

/** The question that each match's state waits at. Such a state never changes, so what has been listed for it holds. */
export const waiting = new WeakMap<object, { setting: unknown; pending: unknown }>();

export function decisionOf<G extends Game>(setting: Setting<G>, state: State<G>): Decision<G['action']> | undefined {
  const known = waiting.get(state);
  const pending = known?.setting === setting ? (known.pending as Pending<G> | undefined) : pendingOf(setting, state);
  return pending && asDecision(pending);
}

/** Why some clicks match no choice. It lists nothing, and a view will do as the state. */
export function refusalOf(setting: Setting, state: State, picks: readonly Target[]): Refusal | undefined {
  const step = state.stack.at(-1);
  const question = step && !state.board.outcome && setting.ruleset.steps[step.kind];
  if (!question || 'run' in question) return undefined;
  return question.refuse?.(new Play(setting, copyState(state), NO_CHANCE), step as never, picks);
}
