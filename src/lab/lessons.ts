import { choiceBy, seatAt, type Bot } from '../bots/bot';
import { greedy, greedyBy } from '../bots/greedy';
import { PairedDice, RUN } from '../bots/paired-dice';
import { searcher } from '../bots/search';
import { tunedFor } from '../bots/tuning';
import {
  enemyOf,
  openingOf,
  SIDES,
  type Pending,
  type Position,
  type Setting,
  type SideId,
  type State,
} from '../engine';
import { seeded, subSeed, type Chance, type Generator } from '../engine/chance/chance';
import type { Net } from '../engine/rules/evaluator';
import { copyState, Play, type EventSink } from '../engine/rules/runner';
import type { GameEvent } from '../engine/state/events';
import { Learner, packed, type Packed } from './fit-net';

/** The start of a turn in a game of self-play. */
export interface Moment {
  /** Who is looking. */
  side: SideId;
  rows: Packed;
  /** What the first side gained in the turn, less what the dice gave it. */
  gain: number;
  /** What the side should gain from here on. */
  target: number;
}

const LONGEST_GAME = 80;
/** What a gain counts for that is one turn further off, and how far a turn's sequel is trusted over the net's word for it. */
const [DISCOUNT, SEQUEL] = [0.9, 0.6];
const PASSES = 8;

function leadIn(at: Position): number {
  return at.ruleset.value!.of(at, 0);
}

/** Half the turns are played with other tastes, so that the net meets positions that its own play would avoid. */
function playerOf({ ruleset }: Setting, luck: Generator): Bot {
  const [tuned, whimsy] = [tunedFor(ruleset), luck.below(2)];
  const tastes = Object.entries(tuned ?? {}).map(([name, figure]) => [
    name,
    figure * Math.exp((whimsy * (luck.below(201) - 100)) / 100),
  ]);
  const tuning = tuned && Object.fromEntries(tastes);
  return ruleset.value?.singly && ruleset.value.weights?.net
    ? searcher({ steps: 0, width: 2 }, tuning)
    : greedyBy(tuning);
}

/** Runs on to the next decision, or to the first rest of a later turn, where a search would value the position. */
function runOn(play: Play, turn: number): Pending | undefined {
  const { rests } = play.ruleset.value!;
  while (!play.board.outcome) {
    if (play.board.turn.number > turn && (!rests || rests.includes(play.state.stack.at(-1)!.kind))) return undefined;
    const pending = play.step();
    if (pending) return pending;
  }
  return undefined;
}

/** Plays a game, and notes each turn of it. */
export function lessonFrom(setting: Setting, seed: number): Moment[] {
  const { ruleset } = setting;
  const luck = seeded(subSeed(seed, 0));
  let rolled: boolean;
  const sink = { push: ({ kind }: GameEvent): unknown => (rolled ||= kind === 'roll') };
  const playOn = (state: State, dice: Chance, events?: EventSink): Play =>
    Object.assign(new Play(setting, copyState(state, ruleset), dice, events, true), { tuning: tunedFor(ruleset) });
  const play = playOn(openingOf(setting), seeded(seed), sink);
  const seats = SIDES.map((side) => seatAt(setting, side, luck, () => play.state));

  /** Plays a turn, and gives what its dice were worth to the first side, against others that might have come. */
  const playTurn = (turn: number, player: Bot): number => {
    let fortune = 0;
    for (let pending = runOn(play, turn); pending;) {
      const [asked, before] = [pending, copyState(play.state, ruleset)];
      const action = choiceBy(player, asked, seats[asked.side]!);
      rolled = false;
      play.answer(asked, action);
      pending = runOn(play, turn);
      if (!rolled) continue;
      const dice = luck.below(2 ** 30);
      fortune += leadIn(play);
      for (let sample = 0; sample < RUN; sample++) {
        const other = playOn(before, new PairedDice(dice, sample, before.board));
        other.answer(asked, action);
        runOn(other, turn);
        fortune -= leadIn(other) / RUN;
      }
    }
    return fortune;
  };

  playTurn(0, greedy);
  const moments: Moment[] = [];
  while (!play.board.outcome && moments.length < LONGEST_GAME) {
    const [{ number, side: mover }, lead] = [play.board.turn, leadIn(play)];
    // A search mostly asks how it stands when its own turn is over.
    const side = luck.below(4) > 0 ? enemyOf(mover) : mover;
    const rows = packed(ruleset.value!.describe!(play, side));
    const fortune = playTurn(number, playerOf(setting, luck));
    moments.push({ side, rows, gain: leadIn(play) - lead - fortune, target: 0 });
  }
  return moments;
}

/** TD(λ): what follows a turn is partly what did follow, and partly what the net expects. */
function aim(game: readonly Moment[], learner: Learner): void {
  let later = 0;
  for (const moment of game.toReversed()) {
    const [sign, gain] = [1 - 2 * moment.side, moment.gain + DISCOUNT * later];
    moment.target = sign * gain;
    later = SEQUEL * gain + (1 - SEQUEL) * sign * learner.worth(moment.rows);
  }
}

/** What each row of a position adds to the turns that follow, from nothing but some games. */
export function netFrom(games: readonly (readonly Moment[])[], seed: number): Net {
  const moments = games.flat();
  const learner = new Learner(
    moments.map(({ rows }) => rows),
    seeded(seed),
  );
  for (let pass = 0; pass < PASSES; pass++) {
    for (const game of games) aim(game, learner);
    learner.study(moments, 1 - pass / PASSES, 1 - (pass + 1) / PASSES);
  }
  return learner.rounded;
}
