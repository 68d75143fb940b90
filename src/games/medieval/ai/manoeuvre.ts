import type { Piece, Thought } from '../../../engine';
import type { MedievalPosition } from '../rules/game';
import { is } from '../rules/men';
import { hasWholeMove } from '../rules/orders/movement';
import { Mover, type Option } from './mover';
import { isPosted } from './posts';
import type { Prospect } from './prospect';
import { Sketch } from './sketch';

/** What it costs to call on a friend, and how many are called on. */
const [PARTNER, FOLLOWERS] = [0.03, 2];
/** How many of a man's best hexes have their neighbours tried, and how many of his attacks are tried with friends. */
const [REFINED, LED] = [2, 3];
/** The most friends whose moves are planned with his. */
const MOST_PLANNED = 9;
/** How much worse a change may make a plan at first, and still be kept. */
const HEAT = 0.012;

/** One man's move, thought out with those of the friends who move after him. */
export class Manoeuvre {
  readonly sketch: Sketch;
  readonly mover: Mover;
  /** How many positions have been valued. */
  private thoughts = 0;
  /** While one man's options are gone through: what the places are worth if he stays. */
  private staying: { mover: Mover; placed: number } | undefined = undefined;
  private readonly movers: Mover[];
  private readonly free: Prospect[];

  /** While charges are made, any friend may follow him. Otherwise they move in the order of their ids. */
  constructor(
    private readonly at: MedievalPosition,
    man: Piece,
    walks: boolean,
  ) {
    const sketch = (this.sketch = new Sketch(at, man.side, man.hex));
    this.mover = new Mover(at, sketch, sketch.of(man)!, walks);
    this.movers = [this.mover];
    const follows = (friend: Piece): boolean =>
      (at.board.phase === 'charge' ? friend !== man : friend.id > man.id) &&
      hasWholeMove(at, friend) &&
      !is(friend, 'prone') &&
      !isPosted(at, friend);
    const gap = ({ stand }: Prospect): number => at.map.grid.distance(stand.hex, man.hex);
    this.free = sketch.fray.bands[man.side]!.flatMap(({ fighter }) =>
      follows(fighter.man) ? sketch.of(fighter.man)! : [],
    )
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, MOST_PLANNED);
  }

  /** What his options are worth with the others where they stand, or come to his help. Those left out are no better than a neighbour. */
  glance(): Map<Option, number> {
    const { mover } = this;
    const worths = this.survey(mover);
    const helped = mover.contacts.filter((it) => worths.has(it)).sort((a, b) => worths.get(b)! - worths.get(a)!);
    const leads = helped.filter((it, place) => helped.findIndex(({ foes }) => foes[0] === it.foes[0]) > place - 2);
    for (const lead of mover.self.strikes ? leads.slice(0, LED) : [])
      worths.set(lead, this.led(lead, worths.get(lead)!));
    mover.take(mover.stay);
    return worths;
  }

  /** The same, once the others' moves are planned too, by simulated annealing within so many thoughts. */
  plan({ steps: thoughts, luck }: Thought): Map<Option, number> {
    for (const friend of this.free) this.moverFor(friend);
    const { movers } = this;
    const improve = (): void => {
      for (const mover of movers) mover.take([...this.survey(mover)].reduce((a, b) => (b[1] > a[1] ? b : a))[0]);
    };
    if (movers.length > 1) improve();
    let worth = this.worth();
    let best = { worth, options: movers.map(({ taken }) => taken) };
    const last = Math.min(thoughts, 0.15 * thoughts * movers.length);
    while (movers.length > 1 && this.thoughts < last) {
      const changed = this.change(luck);
      const now = this.worth();
      if (now < worth + HEAT * (1 - this.thoughts / last) * Math.log((1 + luck.below(1000)) / 1000)) {
        for (const [mover, option] of changed.reverse()) mover.take(option);
        continue;
      }
      worth = now;
      if (now > best.worth) best = { worth, options: movers.map(({ taken }) => taken) };
    }
    for (const mover of movers) mover.take(mover.stay);
    movers.forEach((mover, place) => mover.take(best.options[place]!));
    return this.survey(this.mover);
  }

  /** What the moves that are taken should come to, given that some will be stopped on the way. */
  private worth(): number {
    const { movers, sketch } = this;
    const placed = this.placed();
    let worth = placed + sketch.due;
    const risks = movers.map(({ self }) => 1 - self.arrives);
    movers.forEach((mover, place) => {
      const { taken } = mover;
      if (risks[place] === 0) return;
      if (taken.lure === undefined) {
        mover.take(mover.stay);
        taken.lure = Math.max(0, placed - (this.staying?.mover === mover ? this.staying.placed : this.placed()));
        mover.take(taken);
      }
      worth -= risks[place]! * taken.lure;
    });
    return worth;
  }

  private placed(): number {
    this.thoughts++;
    let worth = this.sketch.worth() - this.sketch.due;
    for (const { taken, stay } of this.movers) worth += taken.worth - stay.worth;
    return worth;
  }

  private moverFor(friend: Prospect): Mover {
    let mover = this.movers.find(({ self }) => self === friend);
    if (!mover) this.movers.push((mover = new Mover(this.at, this.sketch, friend)));
    return mover;
  }

  /** Neighbouring hexes are much alike, so one in four is tried, and then those beside the best. */
  private survey(mover: Mover): Map<Option, number> {
    const { grid } = this.at.map;
    const [worths, was] = [new Map<Option, number>(), mover.taken];
    const weigh = (option: Option | undefined): void => {
      if (!option || worths.has(option) || !mover.canTake(option)) return;
      mover.take(option);
      worths.set(option, this.worth());
    };
    mover.take(mover.stay);
    this.staying = { mover, placed: this.placed() };
    for (const option of mover.options) option.lure = undefined;
    let keenest = was;
    weigh(was);
    for (const option of mover.options) {
      const { kind, hex, foes, worth } = option;
      if (worth > keenest.worth) keenest = option;
      const sampled = grid.row(hex) % 2 === 0 && grid.column(hex) % 2 === (grid.row(hex) >> 1) % 2;
      if (kind !== 'move' || foes.length > 0 || sampled || mover.moves.size < 25) weigh(option);
    }
    weigh(keenest);
    for (const [{ hex }] of [...worths].sort((a, b) => b[1] - a[1]).slice(0, REFINED))
      for (const next of grid.around(hex)) weigh(mover.moves.get(next));
    mover.take(was);
    this.staying = undefined;
    return worths;
  }

  /** M6.2, M6.7: what an attack is worth if the best few friends join it. */
  private led(lead: Option, alone: number): number {
    const { mover, at } = this;
    const victim = lead.quarry ?? lead.foes[0]!;
    const near = this.free.filter(
      ({ stand, strikes }) =>
        strikes && stand.foes === 0 && at.map.grid.distance(stand.hex, victim.stand.hex) <= stand.fighter.mvt + 1,
    );
    const friends = near.slice(0, FOLLOWERS + 1).map((friend) => this.moverFor(friend));
    mover.take(lead);
    let best = alone;
    for (let more = 1; more <= FOLLOWERS; more++) {
      let next: { friend: Mover; option: Option; worth: number } | undefined;
      for (const friend of friends.filter(({ taken, stay }) => taken === stay)) {
        for (const option of friend.contacts) {
          if (!option.foes.includes(victim) || !friend.canTake(option)) continue;
          friend.take(option);
          const worth = this.worth() - more * PARTNER;
          if (!next || worth > next.worth) next = { friend, option, worth };
        }
        friend.take(friend.stay);
      }
      if (!next || next.worth < best - 2 * PARTNER) break;
      next.friend.take(next.option);
      best = Math.max(best, next.worth);
    }
    for (const friend of friends) friend.take(friend.stay);
    mover.take(mover.stay);
    return best;
  }

  /** Moves one man at random, or sets a few on one enemy, and gives what they did before. */
  private change(luck: Thought['luck']): [Mover, Option][] {
    const { movers } = this;
    const any = <Item>(items: readonly Item[]): Item | undefined => items[luck.below(items.length || 1)];
    const changed: [Mover, Option][] = [];
    const put = (mover: Mover, option: Option | undefined): void => {
      if (!option || !mover.canTake(option)) return;
      changed.push([mover, mover.taken]);
      mover.take(option);
    };
    const [first, manner] = [any(movers)!, luck.below(8)];
    if (manner < 3 && first.contacts.length > 0) {
      put(first, any(first.contacts));
      const victim = any(first.taken.foes);
      for (let more = 0; more < manner && victim; more++) {
        const friend = any(movers)!;
        if (friend !== first) put(friend, any(friend.contacts.filter(({ foes }) => foes.includes(victim))));
      }
    } else if (manner < 6) put(first, first.moves.get(any(this.at.map.grid.around(first.taken.hex))!));
    if (changed.length === 0) put(first, any(first.options));
    return changed;
  }
}
