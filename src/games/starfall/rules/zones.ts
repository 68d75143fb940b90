import type { HexId, SideId, ZoneId } from '../../../engine';
import type { Seat } from './game';

function perSide(name: string): (side: SideId) => ZoneId {
  const zones = [`${name}-0`, `${name}-1`];
  return (side) => zones[side]!;
}

export const deckOf = perSide('deck');
export const handOf = perSide('hand');
export const discardsOf = perSide('discards');
/** Order tokens not yet placed, and those revealed this round. */
export const tokensOf = perSide('tokens');
export const spentOf = perSide('spent');
/** The start-of-battle card in play. */
export const startCardOf = perSide('start');

/** Where destroyed units lie. */
export const LOST = 'lost';

/** A faction's deck, until a side takes it. */
export function boxOf(faction: string): ZoneId {
  return `box-${faction}`;
}

export const ORDER_PILES = 'orders-';

/** The orders in a hex, newest last. */
export function pileAt(hex: HexId): ZoneId {
  return ORDER_PILES + hex;
}

export function combatCardAt({ side, skirmish }: Seat): ZoneId {
  return `combat-${side}-${skirmish}`;
}

export function reinforcementAt({ side, skirmish }: Seat): ZoneId {
  return `reinforcement-${side}-${skirmish}`;
}
