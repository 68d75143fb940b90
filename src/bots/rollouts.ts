import { seeded, subSeed } from '../engine/chance/chance';
import type { Offer } from '../engine/rules/decision';
import type { Game } from '../engine/rules/ruleset';
import type { Play } from '../engine/rules/runner';
import { isSpecialStep } from '../engine/special/steps';
import { Imagination } from './imagination';
import type { PairedDice } from './paired-dice';
import { plainEvaluator } from './plain-evaluator';

/** One decision, as a bot thinks it over: what each choice promises, and what it comes to when played out. */
export class Rollouts extends Imagination {
  readonly step: Game['step'] = this.at.state.stack.at(-1)!;
  readonly horizon: number = isSpecialStep(this.step) ? 0 : this.evaluator.horizon(this.step);
  /** The share of a search's budget that the decision deserves. */
  readonly effort: number = this.evaluator.effort?.[this.step.kind] ?? 1;
  private readonly certain: (number | undefined)[] = [];
  private promised?: number[];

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

  /**
   * What decides between equals. A ruleset with an evaluator lists the natural choice first. One without shows nothing
   * in most choices, and always taking the first of those could go on for ever.
   */
  whim(choice: number): number {
    return 1e-9 * (this.evaluator === plainEvaluator ? subSeed(this.seed, choice) / 2 ** 32 : -choice);
  }

  /** A choice as a player is offered it. */
  offer(choice: number): Offer {
    return this.asked(this.world(0)).offer(this.choices[choice]!);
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
}
