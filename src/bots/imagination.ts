import { NO_CHANCE, seeded, subSeed } from '../engine/chance/chance';
import type { Evaluator, Tuning } from '../engine/rules/evaluator';
import type { Pending } from '../engine/rules/pending';
import type { Game, State } from '../engine/rules/ruleset';
import { copyState, Play } from '../engine/rules/runner';
import { isSpecialStep } from '../engine/special/steps';
import { fitAllUnits } from '../engine/special/upkeep';
import type { Card } from '../engine/state/board';
import type { GameEvent } from '../engine/state/events';
import { hiddenSampler } from '../engine/view/sample-hidden';
import { Plan } from './aims';
import type { Seat } from './bot';
import { LineWorth } from './line-worth';
import { PairedDice } from './paired-dice';
import { plainEvaluator } from './plain-evaluator';
import { highest } from './ranking';

type Action = Game['action'];

/** How far a line of play goes. */
export interface Course {
  turns: number;
  /** It ends as soon as the ruleset can foresee the rest, once so many turns are over. */
  foreseenAfter?: number;
  /** It may make the decider's choices, until something unforeseen happens. */
  steer?: (at: Play, step: Game['step'], choices: readonly Action[]) => number | undefined;
  /** It is shown the position before each step. */
  passing?: (at: Play) => void;
  /** It ends if time runs out. */
  hasty?: boolean;
}

export interface Line {
  play: Play;
  dice: PairedDice;
  /** Nothing in it was left to luck or to the other side. */
  same: boolean;
  foreseen: number | undefined;
}

/** A line of play that has cost this much is valued as it stands. */
const LONGEST_LINE = 50_000;

/** Plays lines on from one decision by the real rules, in worlds that fit the decider's view. */
export class Imagination {
  /** The work done so far: steps of the rules run, and choices weighed. */
  steps = 0;
  readonly evaluator: Evaluator;
  /** The position as the decider sees it. */
  readonly at: Play;
  /** In a battle with special rules. */
  readonly plan: Plan | undefined;
  readonly worth: LineWorth;
  protected readonly seed: number;
  /** For each choice, those that follow it in every sample. */
  private readonly openings: Action[][] = [];
  private readonly worlds: State[] = [];
  private deal?: ReturnType<typeof hiddenSampler>;
  private pending?: Pending<Game>;

  constructor(
    readonly seat: Seat,
    readonly choices: readonly Action[],
    private readonly tuning?: Tuning,
    inDetail = false,
  ) {
    this.evaluator = seat.setting.ruleset.value ?? plainEvaluator;
    this.seed = seat.generator.below(2 ** 30);
    this.at = new Play(seat.setting, seat.view(), NO_CHANCE);
    this.plan = this.at.source && new Plan(this.at, seat.side);
    this.worth = new LineWorth(seat, this.minded(this.at), this.plan, inDetail);
  }

  get hurried(): boolean {
    return this.seat.hurried?.() ?? false;
  }

  promisesAt(at: Play, step: Game['step'], choices: readonly Action[]): number[] | undefined {
    return at.source && isSpecialStep(step) ? undefined : this.evaluator.scoreChoices?.(at, step, choices);
  }

  /** Both sides play on from a choice by what promises most, in one sample of the cards and dice. */
  line(choice: number, sample: number, course: Course): Line {
    return this.follow(this.world(sample), sample, course, choice);
  }

  /** The same from where another line has ended, with the dice of any sample. */
  sequel({ play }: Line, sample: number, course: Course): Line {
    return this.follow(play.state, sample, course);
  }

  protected asked(world: State): Pending<Game> {
    return (this.pending ??= new Play(this.seat.setting, copyState(world), NO_CHANCE).advance()!);
  }

  protected world(sample: number): State {
    this.deal ??= hiddenSampler(this.seat.setting, this.at.state);
    return (this.worlds[sample] ??= this.deal(seeded(subSeed(this.seed, sample))));
  }

  private follow(world: State, sample: number, course: Course, choice?: number): Line {
    const { turns, foreseenAfter = Infinity, steer, passing, hasty } = course;
    const { setting } = this.seat;
    const { rests } = this.evaluator;
    const state = copyState(world);
    const dice = new PairedDice(this.seed, sample, state.board);
    let revealed = false;
    const sink = {
      push: (event: GameEvent): unknown => (revealed ||= event.kind === 'card' && this.isHidden(event.was)),
    };
    const play = this.minded(new Play(setting, state, dice, sink, true));
    if (choice !== undefined) play.answer(this.asked(world), this.choices[choice]!);

    const { board } = play;
    const [last, limit] = [world.board.turn.number + turns, this.steps + LONGEST_LINE];
    const opening = steer || choice === undefined ? [] : (this.openings[choice] ??= []);
    let [same, made] = [true, 0];
    let foreseen: number | undefined;
    while (!board.outcome && ++this.steps < limit) {
      const due = board.turn.number >= last;
      if (due && rests?.includes(play.state.stack.at(-1)!.kind)) break;
      if (board.turn.number >= world.board.turn.number + foreseenAfter)
        foreseen = this.evaluator.foresee?.(play, play.state.stack.at(-1)!, this.seat.side);
      if (foreseen !== undefined) break;
      passing?.(play);
      const pending = play.step();
      if (!pending) continue;
      if ((due && !rests) || (hasty && this.hurried)) break;
      // Until something unforeseen happens, every sample goes the same way, and need not be thought out again.
      same &&= !dice.isUsed && !revealed && pending.side === this.seat.side;
      play.answer(
        pending,
        same ? (opening[made++] ??= this.likeliest(play, pending, steer)) : this.likeliest(play, pending),
      );
    }
    // A special unit's figures may have lapsed with the turn (X1.7), and be yet to be put back.
    if (this.plan) fitAllUnits(play);
    return { play, dice, same: same && !dice.isUsed && !revealed, foreseen };
  }

  /** A position, to be weighed by this bot's aims and tuning. */
  private minded(play: Play): Play {
    play.aims = this.plan;
    play.tuning = this.tuning;
    return play;
  }

  private likeliest(play: Play, { step, choices }: Pending<Game>, steer?: Course['steer']): Action {
    this.steps += choices.length;
    if (choices.length === 1) return choices[0]!;
    return choices[steer?.(play, step, choices) ?? highest(this.promisesAt(play, step, choices) ?? [0])]!;
  }

  private isHidden({ seenBy, owner }: Card): boolean {
    return seenBy !== 'all' && !(seenBy === 'owner' && owner === this.seat.side);
  }
}
