import type { SideId } from '../engine/state/board';
import type { Generator } from '../engine/chance/chance';
import type { Pending } from '../engine/rules/pending';
import { copyState } from '../engine/rules/runner';
import type { Game, Setting, State } from '../engine/rules/ruleset';
import { settingFor } from '../engine/special/setting-now';
import { stateFor } from '../engine/view/view';

/** A move that a bot means to make, and the stage of the turn that it belongs to. */
export interface Intent {
  action: Game['action'];
  stage: string;
}

/** What a bot keeps from one decision to the next: the rest of its plan, and the circumstances that it was made in. */
export interface Memory {
  plan?: { intents: Intent[]; circumstances: string };
}

/** All that a bot is told: what a person in its seat would know, and never the game's own dice. */
export interface Seat {
  readonly setting: Setting;
  readonly side: SideId;
  /** The bot's own luck. */
  readonly generator: Generator;
  /** The bot's own copy of the state, without the cards it may not see. It is made only when asked for. */
  view(): State;
  /** Without it, a bot that plans whole turns plans again at each decision. */
  readonly memory?: Memory;
  /** Whether time is up. Without it only the budget of steps counts, so that a seed repeats. */
  hurried?(): boolean;
}

/** A computer player. */
export interface Bot {
  /** Picks one of at least two choices. */
  choose(choices: readonly Game['action'][], seat: Seat): Game['action'];
}

/** Seats a bot at a game, and keeps from it what its side may not see. */
export function seatAt(setting: Setting, side: SideId, generator: Generator, state: () => State): Seat {
  return {
    setting: settingFor(side, setting),
    side,
    generator,
    memory: {},
    view: () => copyState(stateFor(side, state())),
  };
}

/** Takes any legal choice. Given a whole list, each is as likely as the next. */
export const random: Bot = {
  choose: (choices, { generator }) => choices[generator.below(choices.length)]!,
};

/** A bot's answer to a question. `random` picks an actor first, and so spares the listing of the others' choices. */
export function choiceBy(bot: Bot, pending: Pending, seat: Seat): Game['action'] {
  if (bot === random) return pending.atRandom(seat.generator);
  const { choices } = pending;
  return choices.length > 1 ? bot.choose(choices, seat) : choices[0]!;
}
