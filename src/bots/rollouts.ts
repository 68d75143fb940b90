import { NEVER, type Evaluator, type Thought, type Tuning } from '../engine/rules/evaluator';
import type { Card, SideId } from '../engine/state/board';
import { NO_CHANCE, seeded, subSeed } from '../engine/chance/chance';
import type { Offer } from '../engine/rules/decision';
import type { Pending } from '../engine/rules/pending';
import { copyState, Play } from '../engine/rules/runner';
import type { Game, State } from '../engine/rules/ruleset';
import type { GameEvent } from '../engine/state/events';
import { isSpecialStep } from '../engine/special/steps';
import { fitAllUnits } from '../engine/special/upkeep';
import { hiddenSampler } from '../engine/view/sample-hidden';
import { Plan } from './aims';
import type { Seat } from './bot';
import { LineWorth } from './line-worth';
import { PairedDice } from './paired-dice';
import { plainEvaluator } from './plain-evaluator';

type Action = Game['action'];

/** A decision that is one of the moves of the turn under way. */
export interface Move {
  /** The phase and the kind of step, since one action may mean different things in different ones. */
  stage: string;
  choices: readonly Action[];
  promises(): readonly number[];
  /** What the ruleset's own planning makes of each choice. */
  planned(thought: Thought): readonly number[] | undefined;
}

/** Makes a side's moves. Where it gives no choice, the one that promises most is taken. */
export type Guide = (move: Move) => number | undefined;

/** How far a line of play goes. */
interface Course {
  turns: number;
  /** It ends as soon as the ruleset can foresee the rest, once so many turns are over. */
  foreseenAfter?: number;
  guide?: Guide;
  /** It is shown the position before each step. */
  passing?: (at: Play) => void;
  /** It ends if time runs out. */
  hasty?: boolean;
}

interface Line {
  play: Play;
  dice: PairedDice;
  /** Nothing in it was left to luck or to the other side. */
  same: boolean;
  foreseen: number | undefined;
}

/** A line of play that has cost this much is valued as it stands. */
const LONGEST_LINE = 50_000;

/** The place of the highest figure; the first, of equals. */
export function highest(figures: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < figures.length; at++) if (figures[at]! > figures[best]!) best = at;
  return best;
}

/** The places of the choices that are not ruled out, the most promising first. */
export function byPromise(promises: readonly number[]): number[] {
  return [...promises.keys()].filter((it) => promises[it]! > NEVER).sort((a, b) => promises[b]! - promises[a]!);
}

/** One decision, as a bot thinks it over: it plays choices out by the real rules, in worlds that fit its view. */
export class Rollouts {
  /** The work done so far: steps of the rules run, and choices weighed. */
  steps = 0;
  readonly evaluator: Evaluator;
  /** The share of a search's budget that the decision deserves. */
  readonly effort: number;
  readonly horizon: number;
  readonly step: Game['step'];
  /** In a battle with special rules. */
  readonly plan: Plan | undefined;
  private readonly at: Play;
  private readonly worth: LineWorth;
  private readonly certain: (number | undefined)[] = [];
  /** For each choice, those that follow it in every sample. */
  private readonly openings: Action[][] = [];
  private readonly seed: number;
  private readonly worlds: State[] = [];
  private deal?: ReturnType<typeof hiddenSampler>;
  private pending?: Pending<Game>;
  private promised?: number[];

  constructor(
    private readonly seat: Seat,
    readonly choices: readonly Action[],
    private readonly tuning?: Tuning,
  ) {
    this.evaluator = seat.setting.ruleset.value ?? plainEvaluator;
    this.seed = seat.generator.below(2 ** 30);
    this.at = new Play(seat.setting, seat.view(), NO_CHANCE);
    this.plan = this.at.source && new Plan(this.at, seat.side);
    this.worth = new LineWorth(seat, this.minded(this.at), this.plan);
    const step = (this.step = this.at.state.stack.at(-1)!);
    this.horizon = isSpecialStep(step) ? 0 : this.evaluator.horizon(step);
    this.effort = this.evaluator.effort?.[step.kind] ?? 1;
  }

  /** A position, to be weighed by this bot's aims and tuning. */
  private minded(play: Play): Play {
    play.aims = this.plan;
    play.tuning = this.tuning;
    return play;
  }

  private promisesAt(at: Play, step: Game['step'], choices: readonly Action[]): number[] | undefined {
    return at.source && isSpecialStep(step) ? undefined : this.evaluator.scoreChoices?.(at, step, choices);
  }

  /** What the ruleset expects of each choice, if it can tell without trying. */
  get promises(): number[] | undefined {
    return (this.promised ??= this.promisesAt(this.at, this.step, this.choices));
  }

  /** What the ruleset makes of each choice by its own planning, if it plans this kind of decision. */
  planned(steps: number): number[] | undefined {
    const { at, step, choices } = this;
    return isSpecialStep(step)
      ? undefined
      : this.evaluator.plan?.(at, step, choices, { steps, luck: seeded(this.seed) });
  }

  get testedFor(): number | undefined {
    return this.evaluator.testedFor?.(this.at, this.step);
  }

  get hurried(): boolean {
    return this.seat.hurried?.() ?? false;
  }

  /**
   * What decides between equals. A ruleset with an evaluator lists the natural choice first. One without shows nothing
   * in most choices, and always taking the first of those could go on for ever.
   */
  whim(choice: number): number {
    return 1e-9 * (this.evaluator === plainEvaluator ? subSeed(this.seed, choice) / 2 ** 32 : -choice);
  }

  /** The decider, and the position as it sees it. */
  get start(): Pick<Play, 'board' | 'ruleset' | 'map'> & { side: SideId } {
    return { side: this.seat.side, board: this.at.board, ruleset: this.at.ruleset, map: this.at.map };
  }

  /** A choice as a player is offered it. */
  offer(choice: number): Offer {
    const { question, at, step } = this.asked(this.world(0));
    return question.offer(at, step, this.choices[choice]!);
  }

  private asked(world: State): Pending<Game> {
    return (this.pending ??= new Play(this.seat.setting, copyState(world), NO_CHANCE).advance()!);
  }

  outcome(choice: number, sample: number, turns: number): number {
    return this.worth.of(this.playedOut(choice, sample, turns));
  }

  /** The same, unless time runs out first. */
  outcomeInTime(choice: number, sample: number, turns: number): number | undefined {
    const { play } = this.line(choice, sample, { turns, hasty: true });
    return this.hurried ? undefined : this.worth.of(play);
  }

  /** What a choice comes to by itself, on average. */
  trial(choice: number, samples: number): number {
    let total = 0;
    for (let sample = 0; sample < samples; sample++) {
      const { play, dice } = this.line(choice, sample, { turns: 0 });
      if (this.isCertain(dice, sample)) return this.worth.of(play);
      total += this.worth.of(play);
    }
    return total / samples;
  }

  /** With no die rolled and no card hidden, every sample is the same. */
  private isCertain(dice: PairedDice, sample: number): boolean {
    return sample === 0 && !dice.isUsed && this.world(sample) === this.at.state;
  }

  /** The value of a choice at the horizon, or as soon as the ruleset can foresee it. */
  forecast(choice: number, sample: number): number {
    const known = this.certain[choice];
    if (known !== undefined) return known;
    const { play, dice, same, foreseen } = this.line(choice, sample, { turns: this.horizon, foreseenAfter: 0 });
    const value = this.worth.of(play, foreseen);
    if (this.isCertain(dice, sample) || (same && foreseen !== undefined)) this.certain[choice] = value;
    return value;
  }

  /** The decision, if it is one of the moves that a turn's plan is made of. */
  get move(): Move | undefined {
    return this.moveAt(this.at, this.step, this.choices);
  }

  private moveAt(at: Play, step: Game['step'], choices: readonly Action[]): Move | undefined {
    const { turn, phase } = at.board;
    if (turn.number !== this.at.board.turn.number || !this.evaluator.isMove?.(step)) return undefined;
    return {
      stage: `${phase} ${step.kind}`,
      choices,
      promises: () => (at === this.at ? this.promises : this.promisesAt(at, step, choices)) ?? choices.map(() => 0),
      planned: (thought) => this.evaluator.plan?.(at, step, choices, thought),
    };
  }

  /** Lets a guide make the turn's moves while time lasts, and gives what they come to, unless luck has a say. */
  guided(guide: Guide): number | undefined {
    const { play, same, foreseen } = this.lineBy(guide, 0, 0);
    return same && foreseen !== undefined ? this.worth.of(play, foreseen) : undefined;
  }

  /**
   * What they come to in one sample of the cards and dice, as the mean of the worths after each of some more turns. The
   * nearer is less blurred by luck, and the further by the evaluator's faults.
   */
  answered(guide: Guide, sample: number, replies: number): number {
    const worths: number[] = [];
    const { play, foreseen } = this.lineBy(guide, sample, replies, (at) => {
      if (at.board.turn.number <= this.at.board.turn.number + worths.length) return;
      const soon = this.evaluator.foresee!(at, at.state.stack.at(-1)!, this.seat.side);
      if (soon !== undefined) worths.push(this.worth.of(at, soon));
    });
    worths.push(this.worth.of(play, foreseen));
    return worths.reduce((sum, worth) => sum + worth) / worths.length;
  }

  private lineBy(guide: Guide, sample: number, replies: number, passing?: Course['passing']): Line {
    const move = this.move!;
    const course = { turns: this.horizon + replies, foreseenAfter: replies, guide, passing, hasty: replies === 0 };
    return this.line(guide(move) ?? highest(move.promises()), sample, course);
  }

  /** Whether a choice's forecast is the same in every sample. */
  isSure(choice: number): boolean {
    this.forecast(choice, 0);
    return this.certain[choice] !== undefined;
  }

  /**
   * Where a choice leads in one sample of the cards and dice. Both sides play on by what promises most, until `turns`
   * turns have ended and nothing is half done.
   */
  playedOut(choice: number, sample: number, turns: number): Play {
    return this.line(choice, sample, { turns }).play;
  }

  private line(
    choice: number,
    sample: number,
    { turns, foreseenAfter = Infinity, guide, passing, hasty }: Course,
  ): Line {
    const { setting } = this.seat;
    const { rests } = this.evaluator;
    const world = this.world(sample);
    const state = copyState(world);
    const dice = new PairedDice(this.seed, sample, state.board);
    let revealed = false;
    const sink = {
      push: (event: GameEvent): unknown => (revealed ||= event.kind === 'card' && this.isHidden(event.was)),
    };
    const play = this.minded(new Play(setting, state, dice, sink, true));
    play.answer(this.asked(world), this.choices[choice]!);

    const { board } = play;
    const [last, limit] = [world.board.turn.number + turns, this.steps + LONGEST_LINE];
    const opening = guide ? [] : (this.openings[choice] ??= []);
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
        same ? (opening[made++] ??= this.likeliest(play, pending, guide)) : this.likeliest(play, pending),
      );
    }
    // A special unit's figures may have lapsed with the turn (X1.7), and be yet to be put back.
    if (this.plan) fitAllUnits(play);
    return { play, dice, same: same && !dice.isUsed && !revealed, foreseen };
  }

  private likeliest(play: Play, { step, choices }: Pending<Game>, guide?: Guide): Action {
    this.steps += choices.length;
    if (choices.length === 1) return choices[0]!;
    const move = guide && this.moveAt(play, step, choices);
    return choices[(move && guide(move)) ?? highest(this.promisesAt(play, step, choices) ?? [0])]!;
  }

  private isHidden({ seenBy, owner }: Card): boolean {
    return seenBy !== 'all' && !(seenBy === 'owner' && owner === this.seat.side);
  }

  private world(sample: number): State {
    this.deal ??= hiddenSampler(this.seat.setting, this.at.state);
    return (this.worlds[sample] ??= this.deal(seeded(subSeed(this.seed, sample))));
  }
}
