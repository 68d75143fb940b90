import { enemyOf, type HexId, type Piece, type SideId } from '../../../engine';
import type { MedievalPosition } from '../rules/game';
import { footingAt, inReach, isEngaged, structureAt } from '../rules/ground';
import { armyOf, has, is, isActive, isFit, isWounded, kitOf, onField, scruple } from '../rules/men';
import { bandOf } from '../rules/shots';
import { sees } from '../rules/sight';
import { valueOf } from '../rules/values';
import { Fighter, stakeOf, WOUND } from './blows';
import { BARRED, GUARD, guardedBy, isGarrison, openGoals, trainOf, waysFor, waysOnWheels } from './ways';

/** What an MP nearer the goal is worth. */
const URGE = 0.022;
/** What it costs to be a hex too far from what he guards. */
const STRAYING = 0.05;
/** The chance that the enemy makes the best attack open to him: on a man in reach, on one farther off, by a shot. */
const LIKELY = { engaged: 0.6, moving: 0.3, shot: 0.3 };

export function fightersOf(at: MedievalPosition, side: SideId): Fighter[] {
  return armyOf(at, side).flatMap((man) => (onField(man) && !is(man, 'captive') ? [new Fighter(at, man)] : []));
}

/** One man's estimate of the hexes that he might stand in. */
export class Outlook {
  readonly ways: Int32Array;
  readonly guarded: HexId[];
  private readonly me: Fighter;
  /** The enemies near enough to matter, the nearest first, with how far each can strike from. */
  private readonly near: { foe: Fighter; reach: number }[];
  private readonly bowmen: Piece[];
  private readonly marks: Piece[];
  private readonly shoots: boolean;
  private readonly keenness: number;
  private readonly objectives: ReturnType<typeof openGoals>;
  /** With no way in, he follows the siege train. */
  private readonly escorts?: { engine: Piece; ways: Int32Array };

  constructor(
    private readonly at: MedievalPosition,
    private readonly man: Piece,
    private readonly friends = fightersOf(at, man.side),
    foes = fightersOf(at, enemyOf(man.side)),
  ) {
    const gap = (piece: Piece): number => at.map.grid.distance(man.hex, piece.hex);
    const byGap = foes.toSorted((a, b) => gap(a.man) - gap(b.man));
    const { missile } = kitOf(at, man);
    this.me = friends.find((friend) => friend.man === man) ?? new Fighter(at, man);
    this.ways = waysFor(at, man);
    this.shoots = missile !== undefined && missile.carried === undefined;
    this.keenness = at.aims?.keenness(man) ?? 1;
    this.marks = byGap.slice(0, 3).map((foe) => foe.man);
    this.bowmen = byGap
      .map((foe) => foe.man)
      .filter((foe) => kitOf(at, foe).missile && isFit(foe) && !isEngaged(at, foe))
      .slice(0, 3);
    this.guarded = guardedBy(at, man.side);
    this.objectives = openGoals(at, man.side);
    this.near = byGap
      .map((foe) => ({ foe, reach: isFit(foe.man) ? 1 + 0.8 * valueOf(at, foe.man, 'mvt') : 0 }))
      .filter(({ foe, reach }) => gap(foe.man) <= reach + valueOf(at, man, 'mvt') + 1);
    if (this.ways[man.hex]! < BARRED || isGarrison(at, man.side)) return;
    const [engine] = trainOf(at, man.side).sort((a, b) => gap(a) - gap(b));
    if (engine) this.escorts = { engine, ways: waysOnWheels(at, man.side) };
  }

  /** What it is worth to end his move in a hex. */
  standing(hex: HexId): number {
    return this.footing(hex) + this.blow(hex) - this.danger(hex);
  }

  /** What the enemy's next turn should cost him. */
  danger(hex: HexId): number {
    return this.blowsFeared(hex) + this.shotsFeared(hex);
  }

  /** M5.5, M5.6. A man with no bow has to cross the open some time, so he fears it only so much. */
  private shotsFeared(hex: HexId): number {
    const { at, man } = this;
    const guard = footingAt(at, hex).cover + Number(has(at, man, 'armour'));
    let hits = 0;
    for (const bowman of this.bowmen) {
      const { range, row } = kitOf(at, bowman).missile!;
      const band = bandOf(range, at.map.grid.distance(bowman.hex, hex));
      const faces = at.rules.missileTable[row]!.foot.DS - guard - band - (isWounded(bowman) ? 2 : 0);
      if (band >= 0 && faces > 0 && !inReach(at, hex, bowman.hex) && sees(at, bowman.hex, hex, man)) hits += faces / 10;
    }
    return Math.min(
      LIKELY.shot * hits * WOUND * stakeOf(at, man),
      (this.shoots ? 0.16 : 0.09) * (1 + (at.aims?.stake(man) ?? 0)),
    );
  }

  private blowsFeared(hex: HexId): number {
    const { at, me } = this;
    let [att, attackers, engaged] = [0, 0, false];
    for (const { foe, reach } of this.near) {
      const gap = at.map.grid.distance(hex, foe.man.hex);
      if (gap > reach || Math.abs(this.ways[hex]! - this.ways[foe.man.hex]!) > 3 * reach) continue;
      // Only so many can get at him, and each has other men to choose from.
      att += foe.att * (attackers < 2 ? 1 : attackers < 4 ? 0.4 : 0);
      attackers++;
      engaged ||= gap === 1;
    }
    let friends = 0;
    for (const { man } of attackers > 0 ? this.friends : []) {
      if (man !== this.man && isActive(man) && at.map.grid.distance(hex, man.hex) === 1) friends++;
    }
    return (me.suffers(att, attackers, 0, hex) * LIKELY[engaged ? 'engaged' : 'moving']) / (1 + 0.3 * friends);
  }

  /** M6.2: the most that he could add to an attack this turn. */
  blow(hex: HexId): number {
    const { at, man, me } = this;
    let best = 0;
    for (const { foe } of this.near) {
      if (!inReach(at, hex, foe.man.hex) || scruple(at, man, foe.man)) continue;
      let [att, attackers, coming] = [0, 0, 0];
      for (const friend of this.friends) {
        if (friend.man === man || !isFit(friend.man)) continue;
        if (inReach(at, friend.man.hex, foe.man.hex)) [att, attackers] = [att + friend.att, attackers + 1];
        else if (this.mayFollow(friend.man, foe.man)) coming = Math.max(coming, friend.att);
      }
      const shift = footingAt(at, hex).melee;
      const added = foe.suffers(att + me.att, attackers + 1, shift) - foe.suffers(att, attackers, 0);
      const shared = coming > 0 && attackers === 0 ? foe.suffers(me.att + coming, 2, shift) / 2 : 0;
      // A bowman who is engaged cannot shoot (M5.1).
      best = Math.max(best, Math.max(added, shared) + (kitOf(at, foe.man).missile && isFit(foe.man) ? 0.18 : 0));
    }
    return best;
  }

  /** How well a hex suits his task, if special rules give him one, and his usual work. */
  footing(hex: HexId): number {
    const { aims } = this.at;
    return aims ? aims.pull(this.man, hex) + this.keenness * this.usualFooting(hex) : this.usualFooting(hex);
  }

  /** Being near his goal, or where he can shoot from. */
  private usualFooting(hex: HexId): number {
    const { at, man, escorts } = this;
    const { grid } = at.map;
    const { cover } = footingAt(at, hex);
    let worth = 0.01 * cover;
    if (isGarrison(at, man.side) && !at.survey.forts[man.side]!.has(hex)) worth -= 0.5;
    if (this.guarded.length > 0)
      worth -= STRAYING * Math.max(0, Math.min(...this.guarded.map((it) => grid.distance(it, hex))) - GUARD.post);
    for (const { hex: place, goal, points } of this.objectives) {
      const there = goal === 'hold' ? hex === place : grid.distance(hex, place) === 1;
      if (there) return worth + 0.15 * points;
    }
    if (this.shoots) {
      const engaged = this.near.some(({ foe }) => isActive(foe.man) && inReach(at, hex, foe.man.hex));
      const shot = engaged ? 0 : this.shot(hex);
      return worth + (shot > 0 ? shot + 0.015 * cover : -0.4 * URGE * (this.ways[hex]! % BARRED));
    }
    if (!escorts) return worth - URGE * (isWounded(man) ? 0.4 : 1) * Math.min(this.ways[hex]!, 3 * BARRED);
    const ahead = escorts.ways[hex]! <= escorts.ways[escorts.engine.hex]! && !structureAt(at, hex);
    return worth - URGE * grid.distance(hex, escorts.engine.hex) - (ahead ? 0.15 : 0);
  }

  private mayFollow(friend: Piece, foe: Piece): boolean {
    const { at } = this;
    const free = friend.id > this.man.id && !at.vars.done[friend.id]?.stopped && !kitOf(at, friend).missile;
    return free && at.map.grid.distance(friend.hex, foe.hex) <= 0.8 * valueOf(at, friend, 'mvt');
  }

  private shot(hex: HexId): number {
    const { at, man } = this;
    const { range } = kitOf(at, man).missile!;
    for (const mark of this.marks) {
      const gap = at.map.grid.distance(hex, mark.hex);
      if (gap <= range.medium && sees(at, hex, mark.hex, man)) return gap <= range.short ? 0.22 : 0.15;
    }
    return 0;
  }
}
