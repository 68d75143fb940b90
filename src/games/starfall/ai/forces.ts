import { withOwn, type Piece } from '../../../engine';
import { oncePer } from '../../../mechanics';
import type { StarfallPosition, Table } from '../rules/game';
import type { UnitType } from '../rules/tables/units';

/** A type of unit, digested for quick estimates. */
export interface Kind {
  type: UnitType;
  fights: boolean;
  /** With the card that it is likely to get. */
  attack: number;
  health: number;
  /** In credits. */
  worth: number;
  /** What a defeat costs: less, for a unit that is likely to slip away (S6.8). */
  stake: number;
  /** In a battle with special rules: the unit itself. */
  unit?: Piece;
}

/** How often a front-line unit gets a card with its icon. */
const MATCHED = 0.7;
const USEFULNESS = { both: 1, ground: 0.92, air: 0.6, neither: 0.55 };

function kindOf({ rules }: Table, name: string, type: UnitType): Kind {
  const deck = Object.values(rules.cards).flatMap((card) =>
    card.type === 'combat' && card.faction === type.faction ? [card] : [],
  );
  const fights = !type.keywords.includes('assist');
  const own = deck.filter(({ icons }) => fights && icons.includes(name));
  const likely = (stat: 'attack' | 'health'): number => {
    const minor = deck.reduce((sum, card) => sum + card.minor[stat] / deck.length, 0);
    return own.reduce((sum, card) => sum + (MATCHED * (card.major[stat] - minor)) / own.length, minor);
  };
  const worth = (0.8 * type.cost + 1.3) * USEFULNESS[type.hits];
  const stake = type.keywords.includes('cloaked') ? 0.35 * worth : worth;
  return { type, fights, attack: likely('attack'), health: likely('health'), worth, stake };
}

export const kindsOf = oncePer(
  (at: Table) => at.rules,
  (at) => new Map(Object.entries(at.rules.units).map(([name, type]) => [name, kindOf(at, name, type)])),
);

/** What a credit's worth of troops counts for, while the end is far off. */
export const CREDIT = 0.3;

export function kindsIn(at: StarfallPosition, units: readonly Piece[]): Kind[] {
  const [kinds, { aims }] = [kindsOf(at), at];
  if (!aims) return units.map(({ type }) => kinds.get(type)!);
  return units.map((unit) => {
    const plain = kinds.get(unit.type)!;
    const kind = unit.own ? kindOf(at, unit.type, withOwn(plain.type, unit.own)) : plain;
    return { ...kind, unit, stake: kind.stake + aims.stake(unit) / CREDIT };
  });
}

/** One side of a battle, as the average of its front line. */
interface Force {
  size: number;
  fighters: number;
  attack: number;
  health: number;
  stake: number;
  air: number;
  hitsAir: number;
  hitsGround: number;
}

function forceOf(units: readonly Kind[]): Force {
  const force = { size: units.length, fighters: 0, attack: 0, health: 0, stake: 0, air: 0, hitsAir: 0, hitsGround: 0 };
  for (const { fights } of units) force.fighters += Number(fights);
  const share = 1 / (force.fighters || units.length);
  for (const { type, fights, attack, health, stake } of units) {
    if (!fights && force.fighters > 0) continue;
    force.attack += share * attack;
    force.health += share * health;
    force.stake += share * stake;
    if (type.kind === 'air') force.air += share;
    if (type.hits === 'both' || type.hits === 'air') force.hitsAir += share;
    if (type.hits === 'both' || type.hits === 'ground') force.hitsGround += share;
  }
  return force;
}

/** S6.4, S6.5, S6.6: the chance of a kill in one skirmish. */
function killChance(force: Force, enemy: Force, skirmishes: number, edge: number): number {
  const reach = enemy.air * force.hitsAir + (1 - enemy.air) * force.hitsGround;
  const margin = force.attack + (force.size - skirmishes) / skirmishes + 0.5 + edge - enemy.health;
  return (edge > 0 ? Math.sqrt(reach) : reach) / (1 + Math.exp(-margin / 1.1));
}

/** How an attack should go. */
export interface Prospect {
  /** The chance of taking the hex. */
  taken: number;
  /** The defender's losses less the attacker's, in credits. */
  exchange: number;
}

/** The attacker has the edge of choosing the pairs and drawing more cards (S5.2, S5.3). */
export function prospectOf(attackers: readonly Kind[], defenders: readonly Kind[]): Prospect {
  if (attackers.length === 0 || defenders.length === 0) return { taken: Number(attackers.length > 0), exchange: 0 };
  const [ours, theirs] = [forceOf(attackers), forceOf(defenders)];
  const skirmishes = Math.max(1, Math.min(ours.fighters, theirs.fighters));
  const [kill, die] = [killChance(ours, theirs, skirmishes, 0.4), killChance(theirs, ours, skirmishes, -0.2)];
  // S8.1, S8.2: every defender who can fight must fall, and some attacker be left.
  const cleared = ours.fighters < theirs.fighters ? 0.02 : kill ** theirs.fighters;
  return {
    taken: cleared * (ours.size > skirmishes ? 1 : 1 - die ** skirmishes),
    exchange: skirmishes * (kill * theirs.stake - die * ours.stake),
  };
}
