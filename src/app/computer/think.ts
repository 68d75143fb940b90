import { BOTS, BOT_AT } from '../../bots';
import { seatAt } from '../../bots/bot';
import { settingFor, type Game, type Setting, type SideId, type State } from '../../engine';
import { seeded } from '../../engine/chance/chance';
import type { Level } from '../../engine/record/seating';
import { pendingOf } from '../../engine/rules/reduce';
import { hiddenSampler } from '../../engine/view/sample-hidden';
import { Allowance, HURRY } from './allowance';

/** A decision, with no more of the game than its decider may see. */
export interface Problem {
  level: Level;
  side: SideId;
  view: State;
  seed: number;
  /** A person asks for a hint among these, and so the time is not the computer's own. */
  hint?: Game['action'][];
}

const allowance = new Allowance();

export function think(whole: Setting, { level, side, view, seed, hint }: Problem): Game['action'] {
  const setting = settingFor(side, whole);
  // A hint may be asked with the hand face down. Then the hand is imagined, like any other unseen card.
  const state = hint ? hiddenSampler(setting, view)(seeded(seed)) : view;
  const choices = hint ?? pendingOf(setting, view)!.choices;
  if (choices.length === 1) return choices[0]!;
  const [start, turn] = [performance.now(), view.board.turn.number];
  const deadline = start + (hint ? HURRY : allowance.next(turn));
  const hurried = (): boolean => performance.now() > deadline;
  const seat = { ...seatAt(setting, side, seeded(seed), () => state), hurried };
  const choice = BOTS.get(BOT_AT[level])!.choose(choices, seat);
  if (!hint) allowance.spend(turn, performance.now() - start);
  return choice;
}
