import { NO_CHANCE, type Chance } from './chance';
import type { Decision, Refusal, Target } from './decision';
import type { GameEvent } from './events';
import { same } from './json';
import { copyState, Play, type Pending } from './play';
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

/** The pure reducer: checks an action, and plays a copy of the state on to the next decision. */
export function reduce<G extends Game>(
  setting: Setting<G>,
  state: State<G>,
  action: unknown,
  chance: Chance,
): Result<G> {
  const events: GameEvent[] = [];
  const play = new Play(setting, copyState(state), chance, events);
  const pending = play.advance();
  if (!pending) throw new IllegalAction('the game is over');
  const choice = pending.choices.find((offered) => same(offered, action));
  if (!choice) throw new IllegalAction(`the rules do not offer ${JSON.stringify(action)} here`);
  play.answer(pending, choice);
  return { pending: play.advance(), state: play.state, events };
}

function open<G extends Game>(setting: Setting<G>, state: State<G>): [Play<G>, Pending<G> | undefined] {
  const play = new Play(setting, copyState(state), NO_CHANCE);
  return [play, play.advance()];
}

/** Who must decide, and the bare actions open to them. Nothing once the game is over. */
export function pendingOf<G extends Game>(setting: Setting<G>, state: State<G>): Pending<G> | undefined {
  return open(setting, state)[1];
}

/** The decision as a player meets it, with its words and what to click. */
export function decisionOf<G extends Game>(setting: Setting<G>, state: State<G>): Decision<G['action']> | undefined {
  const [at, pending] = open(setting, state);
  if (!pending) return undefined;
  const { question, step, side, choices } = pending;
  return {
    side,
    prompt: question.prompt(at, step),
    choices: choices.map((action) => ({ action, ...question.offer(at, step, action) })),
  };
}

export function refusalOf<G extends Game>(
  setting: Setting<G>,
  state: State<G>,
  picks: readonly Target[],
): Refusal | undefined {
  const [at, pending] = open(setting, state);
  return pending?.question.refuse?.(at, pending.step, picks);
}
