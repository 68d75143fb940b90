import { NOWHERE, turned, type Piece, type SideId } from '../../../engine';
import { foesInReach, hasAttack, restraint } from '../rules/combat';
import type { MedievalPosition } from '../rules/game';
import { engagers, isFree, stepCost } from '../rules/ground';
import { doneBy, is } from '../rules/men';
import { fighterFor, fightersOf, joinedBy, NO_GANG, type Fighter, type Gang } from './fighter';

// The six sides of a hex are the bits of a number.

/** M6.7: the sides to which a man cannot recoil while an enemy stands at one. */
export const SHUT_BY = [0, 1, 2, 3, 4, 5].map((side) => (1 << side) | (1 << turned(side, 1)) | (1 << turned(side, 5)));

/** M6.7: the sides to which a man could recoil. */
function exitsOf(at: MedievalPosition, man: Piece): number {
  let exits = 0;
  for (let side = 0; side < 6; side++) {
    const next = at.map.grid.neighbour(man.hex, side);
    if (next === NOWHERE || !isFree(at, next) || stepCost(at, man, man.hex, next) === Infinity) continue;
    if (engagers(at, man, next).length === 0) exits |= 1 << side;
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

function victimOf(at: MedievalPosition, man: Piece): Victim {
  const foe = fighterFor(at, man);
  const lent = foe.backing(man.hex, is(man, 'kneeling'));
  return { foe, gang: NO_GANG, exits: exitsOf(at, man), lent };
}

function gainOn({ foe, gang: own, exits, lent }: Victim, gang = own): number {
  return foe.suffers(gang, exits === 0, lent);
}

/** M6.1, M6.2: shares some men out among the enemies whom they can attack. Those with no choice are placed first. */
function allot(at: MedievalPosition, men: readonly Fighter[], spared?: Piece): Map<Piece, Victim> {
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
      if (!victims.has(foe)) victims.set(foe, victimOf(at, foe));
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
  for (const [{ id }, victim] of allot(at, men, spared))
    if (!at.vars.thisPhase.attacked.includes(id)) gain += gainOn(victim);
  return gain;
}
