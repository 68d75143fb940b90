import { SIDES, type ZoneId } from '../../../engine';
import type { Seat } from './game';

/** Zones named by a number. Each name is kept, since one built afresh is slow to look up. */
function numbered(prefix: string): (number: number) => ZoneId {
  const zones: ZoneId[] = [];
  return (number) => (zones[number] ??= prefix + number);
}

function perSeat(name: string): (seat: Seat) => ZoneId {
  const sides = SIDES.map((side) => numbered(`${name}-${side}-`));
  return ({ side, skirmish }) => sides[side]!(skirmish);
}

export const deckOf = numbered('deck-');
export const handOf = numbered('hand-');
export const discardsOf = numbered('discards-');
/** Order tokens not yet placed, and those revealed this round. */
export const tokensOf = numbered('tokens-');
export const spentOf = numbered('spent-');
/** The start-of-battle card in play. */
export const startCardOf = numbered('start-');

/** Where destroyed units lie. */
export const LOST = 'lost';

/** A faction's deck, until a side takes it. */
export function boxOf(faction: string): ZoneId {
  return `box-${faction}`;
}

export const ORDER_PILES = 'orders-';

/** The orders in a hex, newest last. */
export const pileAt = numbered(ORDER_PILES);

export const combatCardAt = perSeat('combat');
export const reinforcementAt = perSeat('reinforcement');
