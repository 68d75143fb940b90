import type { SideId } from '../state/board';
import type { Generator } from '../chance/chance';
import { isObject, same } from '../state/json';
import type { Actor, Game, Position, Question } from './ruleset';

/**
 * A question waiting for its answer. An actor's choices are listed only when asked for, and then kept.
 * It reads the position that it was put in, so ask it nothing once that has been played on in place.
 */
export class Pending<G extends Game = Game> {
  private readonly entries: readonly (G['action'] | Actor)[];
  private listed: Map<Actor, readonly G['action'][]> | undefined = undefined;
  private all: readonly G['action'][] | undefined = undefined;

  constructor(
    readonly at: Position<G>,
    readonly question: Question<G, G['step']>,
    readonly step: G['step'],
  ) {
    this.entries = question.choices(at, step);
    if (!question.actors) this.all = this.entries as readonly G['action'][];
  }

  get side(): SideId {
    return this.question.side(this.at, this.step);
  }

  /** Every choice, in the question's order. */
  get choices(): readonly G['action'][] {
    if (this.all) return this.all;
    const all: G['action'][] = [];
    for (const entry of this.entries) {
      if (typeof entry !== 'number') all.push(entry);
      else for (const choice of this.choicesOf(entry)) all.push(choice);
    }
    return (this.all = all);
  }

  choicesOf(actor: Actor): readonly G['action'][] {
    let choices = (this.listed ??= new Map()).get(actor);
    if (!choices) this.listed.set(actor, (choices = this.question.actors!.choices(this.at, this.step, actor)));
    return choices;
  }

  /** Whether there are so many choices. What is known is counted before anything more is listed. */
  hasAtLeast(wanted: number): boolean {
    if (this.all) return this.all.length >= wanted;
    for (const choices of this.listed?.values() ?? []) if ((wanted -= choices.length) <= 0) return true;
    // The choices of no actor, such as ending the phase, tend to come last.
    for (let at = this.entries.length - 1; at >= 0; at--) {
      if (typeof this.entries[at] !== 'number' && --wanted <= 0) return true;
    }
    return this.entries.some(
      (entry) => typeof entry === 'number' && !this.listed?.has(entry) && (wanted -= this.choicesOf(entry).length) <= 0,
    );
  }

  /** The choice that equals an action from outside, if it is on offer. */
  find(action: unknown): G['action'] | undefined {
    if (!isObject(action)) return undefined;
    const matches = (entry: G['action'] | Actor): entry is G['action'] =>
      typeof entry !== 'number' && entry.kind === action.kind && same(entry, action);
    const actor = this.question.actors?.of(action as G['action']);
    const acts = typeof actor === 'number' && this.entries.includes(actor);
    return this.entries.find(matches) ?? (acts ? this.choicesOf(actor).find(matches) : undefined);
  }

  /** Any choice. Each actor is as likely as each choice of no actor, and only the one picked is listed. */
  atRandom({ below }: Generator): G['action'] {
    const anyOf = <Item>(items: readonly Item[]): Item | undefined => items[items.length > 1 ? below(items.length) : 0];
    for (;;) {
      const entry = anyOf(this.entries)!;
      const choice = typeof entry === 'number' ? anyOf(this.choicesOf(entry)) : entry;
      if (choice) return choice;
    }
  }
}
