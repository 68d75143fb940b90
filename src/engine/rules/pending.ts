import type { SideId } from '../state/board';
import type { Generator } from '../chance/chance';
import { isObject, same } from '../state/json';
import type { Offer } from './decision';
import type { Actor, Game, Position, Question } from './ruleset';

function anyPlace({ length }: readonly unknown[], luck: Generator): number {
  return length > 1 ? luck.below(length) : 0;
}

/**
 * A question waiting for its answer. An actor's choices are listed only when asked for, and then kept.
 * It reads the position that it was put in, so ask it nothing once that has been played on in place.
 */
export class Pending<G extends Game = Game> {
  private readonly entries: readonly (G['action'] | Actor)[];
  /** By the actor's place among the entries. */
  private listed: (readonly G['action'][] | undefined)[] | undefined = undefined;
  /** There are known to be this many choices, if not more. */
  private fewest = 0;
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
    this.entries.forEach((entry, place) => {
      if (typeof entry !== 'number') all.push(entry);
      else for (const choice of this.listedAt(place)) all.push(choice);
    });
    return (this.all = all);
  }

  /** One actor's choices: none, if the question does not name it. */
  choicesOf(actor: Actor): readonly G['action'][] {
    const place = this.entries.indexOf(actor);
    return place < 0 ? [] : this.listedAt(place);
  }

  private listedAt(place: number): readonly G['action'][] {
    // oxlint-disable-next-line no-new-array -- Array.from takes many times longer, and this is made for every action.
    const listed = (this.listed ??= new Array(this.entries.length));
    return (listed[place] ??= this.question.actors!.choices(this.at, this.step, this.entries[place] as Actor));
  }

  /** Whether there are so many choices. It lists no more than it must. */
  hasAtLeast(wanted: number): boolean {
    if (this.all) return this.all.length >= wanted;
    if (this.fewest >= wanted) return true;
    const { at, step, entries } = this;
    let found = 0;
    // The choices of no actor, such as ending the phase, cost nothing to count, and tend to come last.
    for (let place = entries.length - 1; place >= 0 && found < wanted; place--) {
      if (typeof entries[place] !== 'number') found++;
    }
    for (let place = 0; place < entries.length && found < wanted; place++) {
      const entry = entries[place];
      if (typeof entry !== 'number') continue;
      const enough = found + 1 === wanted && this.question.actors!.plainlyCan?.(at, step, entry);
      found += enough ? 1 : this.listedAt(place).length;
    }
    this.fewest = found;
    return found >= wanted;
  }

  /** The choice that equals an action from outside, if it is on offer. */
  find(action: unknown): G['action'] | undefined {
    if (!isObject(action)) return undefined;
    const matches = (entry: G['action'] | Actor): entry is G['action'] =>
      typeof entry !== 'number' && entry.kind === action.kind && same(entry, action);
    const actor = this.question.actors?.of(action as G['action']);
    return this.entries.find(matches) ?? (typeof actor === 'number' ? this.choicesOf(actor).find(matches) : undefined);
  }

  /** A choice as a player is offered it. */
  offer(action: G['action']): Offer {
    return this.question.offer(this.at, this.step, action);
  }

  /** Any choice. Each actor is as likely as each choice of no actor, and only the one picked is listed. */
  atRandom(luck: Generator): G['action'] {
    for (;;) {
      const place = anyPlace(this.entries, luck);
      const entry = this.entries[place]!;
      if (typeof entry !== 'number') return entry;
      const choices = this.listedAt(place);
      if (choices.length > 0) return choices[anyPlace(choices, luck)]!;
    }
  }
}
