import { choiceBy, seatAt, type Bot } from '../bots/bot';
import { bestByTrial, greedy } from '../bots/greedy';
import { PairedDice, RUN } from '../bots/paired-dice';
import { highest } from '../bots/ranking';
import { Rollouts } from '../bots/rollouts';
import { triedPromises } from '../bots/trials';
import { tunedFor } from '../bots/tuning';
import { withVictory } from '../bots/value';
import { NOBODY, openingOf, SIDES, type Pending, type Setting, type State } from '../engine';
import { seeded, subSeed, type Chance } from '../engine/chance/chance';
import { copyState, Play, type EventSink } from '../engine/rules/runner';
import type { GameEvent } from '../engine/state/events';
import { packed, type Packed } from './fit-net';

/** A point in a game of self-play at which a search would value the position, as one side saw it. */
export interface Moment {
  rows: Packed;
  /** What the odds said that the side was about to gain. */
  due: number;
  /** What it did gain before the next moment, and how much of that the dice gave it. */
  gain: number;
  luck: number;
  /** Whether a new turn began there. */
  endsTurn: boolean;
}

const LONGEST_GAME = 80;
/** How many choices are tried singly, and one decision in how many is made with a whim. */
const [TRIED, WHIMS] = [10, 8];

/** Now and then it takes a choice that is nearly the best, so that the net meets positions that it would avoid. */
const pupil: Bot = {
  choose(choices, seat) {
    const rollouts = new Rollouts(seat, choices, tunedFor(seat.setting.ruleset));
    const promises = triedPromises(rollouts, TRIED);
    if (!promises) return choices[bestByTrial(rollouts, RUN)]!;
    const { doubt = 0, caprice } = rollouts.evaluator;
    const whim = (seat.generator.below(WHIMS) === 0 ? doubt : (caprice?.[rollouts.step.kind] ?? 0)) / 1000;
    return choices[highest(whim ? promises.map((it) => it + whim * seat.generator.below(1000)) : promises)]!;
  },
};

/** Plays a game, and notes how it went for one side, in its rows or its detailed ones. */
export function lessonFrom(setting: Setting, seed: number, inDetail = false): Moment[] {
  const { ruleset } = setting;
  const [value, luck] = [ruleset.value!, seeded(subSeed(seed, 0))];
  const side = luck.below(2);
  let rolled: boolean;
  const sink = { push: ({ kind }: GameEvent): unknown => (rolled ||= kind === 'roll') };
  const playOn = (state: State, dice: Chance, events?: EventSink): Play =>
    Object.assign(new Play(setting, copyState(state, ruleset), dice, events, true), { tuning: tunedFor(ruleset) });
  const play = playOn(openingOf(setting), seeded(seed), sink);
  const seats = SIDES.map((each) => seatAt(setting, each, luck, () => play.state));

  const leadIn = (at: Play): number => {
    const [lead, winner] = [value.of(at, side), at.board.outcome?.winner ?? NOBODY];
    return winner === NOBODY ? lead : withVictory(lead, winner === side);
  };

  /** Runs on to the next decision or moment: the first rest of a later turn, or the first step from which the rest of this one is foreseen. */
  const runOn = (at: Play, turn: number, foresees: boolean): Pending | undefined => {
    while (!at.board.outcome) {
      const step = at.state.stack.at(-1)!;
      if (at.board.turn.number > turn && (value.rests?.includes(step.kind) ?? true)) return undefined;
      if (foresees && value.foresee?.(at, step, side) !== undefined) return undefined;
      const pending = at.step();
      if (pending) return pending;
    }
    return undefined;
  };

  /** Plays on to the next moment, and gives what the dice were worth to the side, against others that might have come. */
  const playUntil = (turn: number, foresees: boolean, player: Bot): number => {
    let fortune = 0;
    for (let pending = runOn(play, turn, foresees); pending;) {
      const [asked, before] = [pending, copyState(play.state, ruleset)];
      const action = choiceBy(player, asked, seats[asked.side]!);
      rolled = false;
      play.answer(asked, action);
      pending = runOn(play, turn, foresees);
      if (!rolled) continue;
      const dice = luck.below(2 ** 30);
      fortune += leadIn(play);
      for (let sample = 0; sample < RUN; sample++) {
        const other = playOn(before, new PairedDice(dice, sample, before.board));
        other.answer(asked, action);
        runOn(other, turn, foresees);
        fortune -= leadIn(other) / RUN;
      }
    }
    return fortune;
  };

  playUntil(0, false, greedy);
  const moments: Moment[] = [];
  while (!play.board.outcome && play.board.turn.number <= LONGEST_GAME) {
    const [{ number }, lead] = [play.board.turn, leadIn(play)];
    const description = value.describe!(play, side);
    const moment = {
      rows: packed(inDetail ? description.detailedRows!() : description.rows),
      due: description.due ?? 0,
    };
    const fortune = playUntil(number, moments.at(-1)?.endsTurn ?? true, pupil);
    moments.push({ ...moment, gain: leadIn(play) - lead, luck: fortune, endsTurn: play.board.turn.number > number });
  }
  return moments;
}
