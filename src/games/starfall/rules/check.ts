import type { Ground, Problem } from '../../../engine';
import type { Starfall } from './game';
import { ORDERS } from './tables';

type Check = (ground: Ground<Starfall>) => Iterable<Problem>;

function entry<T>(table: Record<string, T>, name: string | undefined): T | undefined {
  return name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}

function unknown(what: string, name: string, table: object): string {
  return `unknown ${what} "${name}"; expected one of ${Object.keys(table).join(', ')}`;
}

/** How many of a list's items, up to and including one, are like it. */
function soFar<T>(list: readonly T[], index: number, alike: (item: T) => boolean): number {
  return list.slice(0, index + 1).filter(alike).length;
}

const tables: Check = function* ({ rules }) {
  if (Object.keys(rules.factions).length < 2) {
    yield { path: ['rules', 'factions'], message: 'two sides need two factions (S1.3)' };
  }
  for (const table of ['units', 'cards'] as const) {
    for (const [name, { faction }] of Object.entries(rules[table])) {
      if (entry(rules.factions, faction)) continue;
      yield { path: ['rules', table, name, 'faction'], message: unknown('faction', faction, rules.factions) };
    }
  }
  for (const [name, card] of Object.entries(rules.cards)) {
    if (ORDERS.some((order) => order === name)) {
      yield { path: ['rules', 'cards', name], message: `${name} is an order; give the card another name` };
    }
    for (const icon of 'icons' in card ? card.icons : []) {
      if (entry(rules.units, icon)) continue;
      yield { path: ['rules', 'cards', name, 'icons'], message: unknown('unit type', icon, rules.units) };
    }
  }
};

/** S1.1, S1.3 */
const sides: Check = function* ({ scenario, rules, map }) {
  for (const [index, { faction, home }] of scenario.sides.entries()) {
    const path = ['sides', index];
    const earlier = scenario.sides.slice(0, index);
    if (faction !== undefined && !entry(rules.factions, faction)) {
      yield { path: [...path, 'faction'], message: unknown('faction', faction, rules.factions) };
    } else if (faction !== undefined && earlier.some((other) => other.faction === faction)) {
      yield { path: [...path, 'faction'], message: 'the two sides need different factions (S1.3)' };
    }
    const terrain = map.terrain[map.grid.parse(home)];
    if (earlier.some((other) => other.home === home)) {
      yield { path: [...path, 'home'], message: `${home} is already the other side’s Home` };
    } else if (terrain !== undefined && terrain !== 'home') {
      yield { path: [...path, 'home'], message: `${home} is a Home, so its terrain must be home (S1.1)` };
    }
  }
};

/** S1.4 */
const hands: Check = function* ({ scenario, rules }) {
  for (const [side, { name, faction, hand = [] }] of scenario.sides.entries()) {
    if (faction === undefined && hand.length > 0) {
      yield { path: ['sides', side, 'hand'], message: `${name} needs a faction before it can be given cards` };
    }
    if (!entry(rules.factions, faction)) continue;
    const deck = Object.fromEntries(Object.entries(rules.cards).filter(([, card]) => card.faction === faction));
    for (const [index, face] of hand.entries()) {
      const path = ['sides', side, 'hand', index];
      const card = entry(deck, face);
      if (!card) yield { path, message: unknown(`${faction} card`, face, deck) };
      else if (soFar(hand, index, (other) => other === face) > card.copies) {
        yield { path, message: `the deck has only ${card.copies} of ${face} (S9.4)` };
      }
    }
  }
};

/** S1.1, S3.3, S9.3 */
const pieces: Check = function* ({ scenario, rules, map }) {
  const sideIn = new Map<string, string>();
  const counts = new Map<string, number>();
  const counted = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
  for (const [index, { side, type, hex, strength = 1 }] of scenario.pieces.entries()) {
    const at = (field: string): Problem['path'] => ['pieces', index, field];
    const owner = scenario.sides.find(({ id }) => id === side);
    const unit = entry(rules.units, type);
    const terrain = entry(rules.terrain, map.terrain[map.grid.parse(hex)]);
    if (strength !== 1) yield { path: at('strength'), message: 'a unit has strength 1; list it once for each unit' };
    if (unit && owner && unit.faction !== owner.faction) {
      const message = `${type} belongs to ${unit.faction}, so ${owner.name} needs "faction": "${unit.faction}" (S9.3)`;
      yield { path: at('type'), message };
    } else if (unit && hex !== undefined && counted(`type ${type}`) > unit.pool) {
      yield { path: at('type'), message: `the pool of ${type} is ${unit.pool} (S3.3)` };
    }
    if (hex === undefined) continue;
    if (!sideIn.has(hex)) sideIn.set(hex, side);
    if (sideIn.get(hex) !== side) yield { path: at('hex'), message: `${hex} holds units of both sides (S3.2)` };
    else if (terrain?.airOnly && unit?.kind === 'ground') {
      yield { path: at('hex'), message: `${type} is a ground unit, and cannot stand in ${hex} (S1.1)` };
    } else if (terrain && counted(`hex ${hex}`) > terrain.limit) {
      yield { path: at('hex'), message: `the limit of ${hex} is ${terrain.limit} units (S1.1)` };
    }
  }
};

/** S2.2 */
const orders: Check = function* ({ scenario: { orders: placed = [] }, rules }) {
  for (const [index, { side, order }] of placed.entries()) {
    if (soFar(placed, index, (other) => other.side === side && other.order === order) > rules.tokens[order]) {
      yield { path: ['orders', index, 'order'], message: `a side owns ${rules.tokens[order]} ${order} tokens (S2.2)` };
    }
  }
};

export function check(ground: Ground<Starfall>): Problem[] {
  return [tables, sides, hands, pieces, orders].flatMap((find) => [...find(ground)]);
}
