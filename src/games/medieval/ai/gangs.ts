import { enemyOf, NOWHERE, turned, type HexId, type Piece, type SideId } from '../../../engine';
import { foesInReach, hasAttack, restraint } from '../rules/combat';
import type { MedievalPosition } from '../rules/game';
import { engagers, inReach, isFree, neighboursOf, stepCost } from '../rules/ground';
import { doneBy, is, scruple } from '../rules/men';
import { hasWholeMove } from '../rules/orders/movement';
import { fighterFor, fightersOf, joinedBy, nearestTo, NO_GANG, type Fighter, type Gang } from './fighter';
import { tuningOf } from './tuning';

// The six sides of a hex are the bits of a number.

/** M6.7: the sides to which a man cannot recoil while an enemy stands at one. */
export const SHUT_BY = [0, 1, 2, 3, 4, 5].map((side) => (1 << side) | (1 << turned(side, 1)) | (1 << turned(side, 5)));

/** M6.7: the sides to which a man could recoil from a hex, if `mover` were out of the way. */
export function exitsOf(at: MedievalPosition, man: Piece, hex: HexId, mover: Piece | undefined): number {
  let exits = 0;
  for (let side = 0; side < 6; side++) {
    const next = at.map.grid.neighbour(hex, side);
    if (next === NOWHERE || !isFree(at, next, mover)) continue;
    if (next !== mover?.hex && stepCost(at, man, hex, next) === Infinity) continue;
    if (engagers(at, man, next).every((foe) => foe === mover)) exits |= 1 << side;
  }
  return exits;
}

/** An enemy, with those who are to attack him. */
interface Victim {
  foe: Fighter;
  gang: Gang;
  exits: number;
  lent: number;
}

function victimOf(at: MedievalPosition, man: Piece, mover?: Piece): Victim {
  const foe = fighterFor(at, man);
  const lent = foe.backing(man.hex, is(man, 'kneeling'));
  return { foe, gang: NO_GANG, exits: exitsOf(at, man, man.hex, mover), lent };
}

function gainOn({ foe, gang: own, exits: open, lent }: Victim, gang = own, exits = open): number {
  return foe.suffers(gang, exits === 0, lent);
}

/** M6.1, M6.2: shares some men out among the enemies whom they can attack. Those with no choice are placed first. */
function allot(at: MedievalPosition, men: readonly Fighter[], mover?: Piece, spared?: Piece): Map<Piece, Victim> {
  const victims = new Map<Piece, Victim>();
  const open = men.flatMap((fighter) => {
    const { charged } = doneBy(at, fighter.man);
    const foes = fighter.engaged ? foesInReach(at, fighter.man).filter((foe) => foe !== spared) : [];
    const quarry = foes.filter(({ id }) => id === charged);
    return foes.length > 0 ? { fighter, foes: quarry.length > 0 ? quarry : foes, charges: quarry.length > 0 } : [];
  });
  for (const { fighter, foes, charges } of open.sort((a, b) => a.foes.length - b.foes.length)) {
    let best: { victim: Victim; gang: Gang; added: number } | undefined;
    for (const foe of foes) {
      if (!victims.has(foe)) victims.set(foe, victimOf(at, foe, mover));
      const victim = victims.get(foe)!;
      const gang = joinedBy(victim.gang, fighter, fighter.man.hex, charges);
      const added = gainOn(victim, gang) - gainOn(victim);
      if (!best || added > best.added) best = { victim, gang, added };
    }
    best!.victim.gang = best!.gang;
  }
  return victims;
}

/** Those of a side who have yet to attack in this turn. */
export function strikersOf(at: MedievalPosition, side: SideId): Fighter[] {
  return fightersOf(at, side).filter(({ man }) => hasAttack(at, man) && !restraint(at, man));
}

/** What some men's attacks should gain from where they stand, on anyone but the `spared`. */
export function blowsGain(at: MedievalPosition, men: readonly Fighter[], spared?: Piece): number {
  let gain = 0;
  for (const [{ id }, victim] of allot(at, men, undefined, spared))
    if (!at.vars.thisPhase.attacked.includes(id)) gain += gainOn(victim);
  return gain;
}

/** A friend who could yet come up to a victim: on which sides, and at what cost. */
interface Partner {
  fighter: Fighter;
  sides: number;
  cost: number;
}

/** The most friends whom a man counts on to follow him, and whom he picks them from. */
const [FOLLOWERS, CANDIDATES] = [2, 5];

/** The attacks that one man could lead or join in this turn, with the friends who have yet to move. */
export class Openings {
  private readonly victims: Map<Piece, Victim>;
  private readonly free: Fighter[];
  private readonly partners = new Map<Victim, Partner[]>();
  private readonly strikes: boolean;

  /** While charges are made, any friend may follow him. Otherwise they move in the order of their ids. */
  constructor(
    private readonly at: MedievalPosition,
    private readonly me: Fighter,
    charging: boolean,
  ) {
    const { man } = me;
    const strikers = strikersOf(at, man.side);
    const friends = strikers.filter((it) => it !== me);
    this.strikes = friends.length < strikers.length;
    this.victims = allot(at, friends, man);
    this.free = friends.filter((it) => !it.engaged && (charging || it.man.id > man.id) && hasWholeMove(at, it.man));
  }

  /** M6.2, M6.7: the most that he could add from a hex, with a charge if he names its `quarry`. */
  from(hex: HexId, quarry?: Piece): number {
    const { at, me } = this;
    let best = 0;
    for (const foe of !this.strikes ? [] : quarry ? [quarry] : foesBeside(at, me.man, hex)) {
      if (!this.victims.has(foe)) this.victims.set(foe, victimOf(at, foe, me.man));
      const victim = this.victims.get(foe)!;
      best = Math.max(best, this.ledGain(victim, hex, quarry !== undefined) - gainOn(victim));
    }
    return best;
  }

  private ledGain(victim: Victim, hex: HexId, charges: boolean): number {
    const { grid } = this.at.map;
    const centre = victim.foe.man.hex;
    const own = grid.direction(centre, hex);
    let plan = { gang: joinedBy(victim.gang, this.me, hex, charges), exits: victim.exits & ~SHUT_BY[own]!, cost: 0 };
    let [best, taken, partners] = [gainOn(victim, plan.gang, plan.exits), 1 << own, this.partnersFor(victim)];
    for (let more = 0; more < FOLLOWERS; more++) {
      let next: { plan: typeof plan; gain: number; side: number; partner: Partner } | undefined;
      for (const partner of partners) {
        for (let side = 0; side < 6; side++) {
          if (!(partner.sides & ~taken & (1 << side))) continue;
          const gang = joinedBy(plan.gang, partner.fighter, grid.neighbour(centre, side));
          const [exits, cost] = [plan.exits & ~SHUT_BY[side]!, plan.cost + partner.cost];
          const gain = gainOn(victim, gang, exits) - cost;
          if (!next || gain > next.gain) next = { plan: { gang, exits, cost }, gain, side, partner };
        }
      }
      if (!next) break;
      const { partner } = next;
      [plan, best, taken] = [next.plan, Math.max(best, next.gain), taken | (1 << next.side)];
      partners = partners.filter((it) => it !== partner);
    }
    return best;
  }

  private partnersFor(victim: Victim): Partner[] {
    const known = this.partners.get(victim);
    if (known) return known;
    const { at } = this;
    const [{ grid }, { man: foe }, { partner, bowPartner }] = [at.map, victim.foe, tuningOf(at)];
    const near = this.free.filter(
      (it) => grid.distance(it.man.hex, foe.hex) <= it.mvt + 1 && !scruple(at, it.man, foe),
    );
    const partners = nearestTo(at, foe.hex, near, CANDIDATES).map((fighter) => {
      let sides = 0;
      for (const { hex, risk } of fighter.reach)
        if (risk === 0 && inReach(at, hex, foe.hex) && isFree(at, hex)) sides |= 1 << grid.direction(foe.hex, hex);
      return { fighter, sides, cost: partner + (fighter.bow ? bowPartner : 0) };
    });
    this.partners.set(victim, partners);
    return partners;
  }
}

function foesBeside(at: MedievalPosition, man: Piece, hex: HexId): Piece[] {
  return neighboursOf(at, hex).filter(
    (foe) => foe.side === enemyOf(man.side) && inReach(at, hex, foe.hex) && !scruple(at, man, foe),
  );
}
