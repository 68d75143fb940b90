import { enemyOf, type SideId } from '../../../engine';
import { commandRating } from '../rules/command';
import { rowsFromBaseline } from '../rules/field';
import type { Held } from './hand';
import { blocksFor } from './kinds';
import type { Lines, Post } from './lines';
import { FAR, isCharge, likelyGain, type Prospect } from './prospect';

/** A unit is thought as likely to strike any blow that gains this share of its best. */
const AS_GOOD = 0.8;

function total<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0);
}

/** More figures for the rows of a sketch. They cost too much to work out for each hex that a piece might move to. */
export class Details {
  /** By each unit's place: how many friends have a better call on the orders of its section, and the blows and charges that it is open to. */
  private readonly rivals: number[] = [];
  private readonly blows: number[];
  private readonly charges: number[];

  /** Each of the `armies` has those with the best blows first. `stakes` are how much each side's next banner matters. */
  constructor(
    private readonly lines: Lines,
    private readonly armies: readonly (readonly Prospect[])[],
    private readonly stakes: readonly number[],
  ) {
    [this.blows, this.charges] = [lines.posts.map(() => 0), lines.posts.map(() => 0)];
    for (const army of armies)
      army.forEach(({ post, sections, threats, lives, best }, rank) => {
        const rivals = army.filter((it, place) => place < rank && it.sections & sections && it.best > 0).length;
        this.rivals[post.place] = rivals;
        for (const threat of threats) {
          const [gain, { place }] = [lives * likelyGain(threat), threat.blow.target];
          if (gain >= AS_GOOD * best) this.blows[place]! += gain / (1 + rivals);
          if (isCharge(threat)) this.charges[place]!++;
        }
      });
  }

  ofUnit(unit: Prospect): number[] {
    const { lines, armies, stakes } = this;
    const { post, best, gap, sections } = unit;
    const { ways, kind, place } = post;
    const { type } = kind;
    const { side, strength } = post.unit;
    const [friends, foes] = [armies[side]!, armies[enemyOf(side)]!];
    const nearest = (is: (foe: Post) => boolean): number =>
      foes.reduce((least, foe) => (is(foe.post) ? Math.min(least, ways[foe.post.hex]!) : least), FAR);
    const forceAt = (army: readonly Prospect[], away: number): number =>
      total(army, (it) => (ways[it.post.hex] === away ? it.force : 0));
    const chief = Math.min(FAR, ...lines.chiefs.map(({ piece, hex }) => (piece.side === side ? ways[hex]! : FAR)));
    const crowd = total(friends, (it) => +(it !== unit && (it.sections & sections) !== 0 && it.gap <= 3));
    // prettier-ignore
    return [
      Math.min(rowsFromBaseline(lines.at, side, post.hex), 5) / 4, +(strength === 3), +(kind.fierce && strength >= type.blocks), +kind.armoured,
      +(type.class === 'light'), +(type.class === 'heavy'), +type.swordsHit, type.retreat / 3, stakes[side]!, stakes[enemyOf(side)]!,
      2 / nearest((foe) => foe.kind.might >= 4), 2 / nearest((foe) => !foe.kind.foot), 2 / nearest((foe) => foe.unit.strength === 1),
      forceAt(foes, 3) / 2, forceAt(foes, 4) / 2, forceAt(friends, 3) / 2, 2 / (1 + chief), crowd / 4,
      (2 * best) / (1 + friends.indexOf(unit)), (2 * best) / (1 + this.rivals[place]!), 2 * this.blows[place]!, this.charges[place]! / 2,
      +(gap === 5), Math.min(gap, 10) / 6,
    ];
  }

  ofArmy(side: SideId): number[] {
    const enemy = enemyOf(side);
    const [ours, theirs] = [this.armies[side]!, this.armies[enemy]!];
    const both = (figure: (unit: Prospect) => number): number[] => [total(ours, figure), total(theirs, figure)];
    return [
      ...both(({ force }) => force / 8),
      ...both(({ force, gap }) => force / gap / 3),
      ...both(({ strikes }) => strikes),
      total(theirs, ({ best }) => best / 3),
      total(ours, ({ best }) => +(best > 0.1) / 5),
      this.blocksToLose(side) / 10,
      this.blocksToLose(enemy) / 10,
      ...both(({ post }) => +(post.kind.type.range > 0) / 4),
      total(ours, ({ lives }) => 1 - lives),
      commandRating(this.lines.at, enemy) / 5,
    ];
  }

  ofCard(hand: readonly Held[], place: number, side: SideId): number[] {
    const { card, sections, quota } = hand[place]!;
    const units = this.armies[side]!.filter(({ cards }) => cards & (1 << place));
    const forces = units.map(({ force, gap }) => force / Math.max(1, gap - 1)).sort((a, b) => b - a);
    const [alike, engaged] = [
      total(hand, (it) => +(it.sections === sections)),
      total(units, ({ gap }) => +(gap === 1)),
    ];
    // prettier-ignore
    return [
      total(forces.slice(0, quota), (force) => force / 2), alike / 3, +(sections === 2), +(sections === 7), Math.min(quota, engaged) / 2,
      +(card.pace === 'quick'), +(card.moves === 'twice'), card.shots - 1, hand.length / 5,
    ];
  }

  /** A3.4: the fewest blocks whose loss would cost a side the battle. */
  private blocksToLose(side: SideId): number {
    const units = this.armies[side]!.map(({ post }) => post.unit);
    return blocksFor(Math.round(1 / this.stakes[enemyOf(side)]!), units);
  }
}
