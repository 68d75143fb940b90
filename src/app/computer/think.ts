import { BOTS, BOT_AT } from '../../bots';
import { seatAt, type Memory } from '../../bots/bot';
import { reasonFor } from '../../bots/judge/reasons';
import { Rollouts } from '../../bots/rollouts';
import { settingFor, type Game, type Setting, type SideId, type State, type Text } from '../../engine';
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

/** Why a hint is better than another of the choices, which is given by its place. */
export interface Comparison {
  other: number;
  reason: Text;
}

const allowance = new Allowance();
/** What each side has planned for the rest of its turn. */
const memories: Memory[] = [{}, {}];

export function think(whole: Setting, { level, side, view, seed, hint }: Problem): Game['action'] {
  const setting = settingFor(side, whole);
  // A hint may be asked with the hand face down. Then the hand is imagined, like any other unseen card.
  const state = hint ? hiddenSampler(setting, view)(seeded(seed)) : view;
  const choices = hint ?? pendingOf(setting, view)!.choices;
  if (choices.length === 1) return choices[0]!;
  const [start, turn] = [performance.now(), view.board.turn.number];
  const deadline = start + (hint ? HURRY : allowance.next(turn, level));
  const hurried = (): boolean => performance.now() > deadline;
  const seat = { ...seatAt(setting, side, seeded(seed), () => state), hurried, memory: hint ? {} : memories[side] };
  const choice = BOTS.get(BOT_AT[level])!.choose(choices, seat);
  if (!hint) allowance.spend(turn, performance.now() - start);
  return choice;
}

/** Why a hint is better than a middling choice, which is what a player might have made without it. */
export function explain(whole: Setting, { side, view, seed, hint = [] }: Problem, best: number): Comparison {
  const setting = settingFor(side, whole);
  const state = hiddenSampler(setting, view)(seeded(seed));
  const deadline = performance.now() + HURRY;
  const seat = { ...seatAt(setting, side, seeded(seed), () => state), hurried: () => performance.now() > deadline };
  const rollouts = new Rollouts(seat, hint);
  const promise = (choice: number): number => Math.max(-1e9, rollouts.promises?.[choice] ?? 0);
  const others = [...hint.keys()].filter((choice) => choice !== best).sort((a, b) => promise(b) - promise(a));
  const other = others[others.length >> 1] ?? best;
  return { other, reason: reasonFor(rollouts, best, other) };
}
