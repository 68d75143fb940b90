import { LEADER_WORTH, worthOf } from './kinds';
import type { Chief, Post } from './lines';

const FLAG = 1 / 6;

/** Several times quicker than `**`, for so few dice. */
function power(chance: number, dice: number): number {
  let product = 1;
  for (let die = 0; die < dice; die++) product *= chance;
  return product;
}

/** Some dice rolled at a unit, and what should come of them. */
export class Blow {
  /** In banners. */
  readonly harm: number;
  /** The chance that it destroys its target. */
  readonly kills: number;
  /** What the battle back should cost the striker. */
  back = 0;

  /** `chance` is each die's, of a hit. */
  constructor(
    readonly target: Post,
    readonly dice: number,
    readonly chance: number,
  ) {
    const { unit, kind, chief, stake } = target;
    const hit = Math.min(chance, 0.9);
    const unhurt = power(1 - hit, dice);
    let exactly = unhurt;
    let left = 0;
    let survives = 0;
    for (let hits = 0; hits < unit.strength && hits <= dice; hits++) {
      survives += exactly;
      left += exactly * worthOf(kind, unit.strength - hits);
      exactly *= ((dice - hits) / (hits + 1)) * (hit / (1 - hit));
    }
    // A11.1, A11.2
    const leader = chief ? (LEADER_WORTH + chief.stake) * ((1 - survives) / 5 + (survives - unhurt) / 36) : 0;
    const whole = worthOf(kind, unit.strength);
    this.harm = (whole - left) * (1 + stake / whole) + leader;
    this.kills = 1 - survives;
  }

  get gain(): number {
    return this.harm - this.back;
  }

  /** This and another at the same unit, as one roll. */
  with({ dice, chance }: Blow): Blow {
    const all = this.dice + dice;
    return new Blow(this.target, all, (this.dice * this.chance + dice * chance) / (all || 1));
  }
}

/** A9.4: a flag is as good as a hit on a unit that cannot give way. */
function crush({ kind, room, steady }: Post): number {
  return FLAG * Math.min(2, Math.max(0, kind.type.retreat - room)) * (steady ? 0.3 : 1);
}

function closeDice({ unit, kind, ground }: Post, target: Post, back: boolean): number {
  const { type } = kind;
  let dice = kind.elephant ? target.kind.type.elephantDice : back ? type.battleBack : type.dice;
  if (kind.fierce && unit.strength >= type.blocks) dice++;
  const slope = ground.hillCaps ? ground.hillCaps[kind.foot ? 'foot' : 'mounted'] : target.ground.hillCaps?.uphill;
  dice = Math.min(dice - ground.fewerDice, ground.closeCap ?? dice, target.ground.closeCap ?? dice, slope ?? dice);
  return Math.max(0, dice);
}

function closeChance({ kind, led }: Post, target: Post): number {
  const { hit, sword, led: helmet } = target.kind.exposure;
  const parried = target.kind.armoured || (target.kind.foot && target.ground.footCancelSword);
  const swords = kind.type.swordsHit ? sword * (parried ? 0.3 : kind.elephant ? 1.4 : 1) : 0;
  return hit + swords + (led ? helmet : 0) + crush(target);
}

/** An attack on a target that stands. */
export function clash(attacker: Post, target: Post, extraDice: number): Blow {
  const dice = closeDice(attacker, target, false) + extraDice;
  const blow = new Blow(target, dice, closeChance(attacker, target));
  const unflagged = power(1 - FLAG, dice) * (target.steady ? 1 + dice / 5 : 1);
  const stays = (1 - blow.kills) * (target.room === 0 ? 1 : unflagged);
  blow.back = stays * new Blow(attacker, closeDice(target, attacker, true), closeChance(target, attacker)).harm;
  return blow;
}

/** A8.2: an attack on one that evades. */
export function pursuit(attacker: Post, target: Post, extraDice: number): Blow {
  return new Blow(target, closeDice(attacker, target, false) + extraDice, target.kind.exposure.hit);
}

/** What giving ground is thought to cost. */
export const EVADING = 0.02;

/** An attack that meets its target's better answer. */
export function attack(attacker: Post, target: Post, extraDice: number): Blow {
  const stood = clash(attacker, target, extraDice);
  const { evades } = target.kind.type;
  const slow = attacker.kind.foot || attacker.kind.elephant;
  const outruns =
    evades === 'all' ||
    (evades !== 'none' && slow) ||
    (evades === 'foot-and-heavy-mounted' && attacker.kind.type.class === 'heavy');
  if (!outruns || target.room === 0) return stood;
  const chased = pursuit(attacker, target, extraDice);
  return chased.gain + EVADING < stood.gain ? chased : stood;
}

export function shot(shooter: Post, target: Post, dice: number, shots = 1): Blow {
  const capped = Math.min(dice, shooter.ground.fireCapFrom ?? dice, target.ground.fireCapInto ?? dice);
  return new Blow(target, capped * shots, target.kind.exposure.shot + crush(target));
}

/** A11.4: a lone leader falls to any helmet. */
export function huntGain({ kind }: Post, { stake }: Chief, dice = kind.elephant ? 1 : kind.type.dice): number {
  return (LEADER_WORTH + stake) * (1 - power(5 / 6, dice));
}
