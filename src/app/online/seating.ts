import * as z from 'zod';
import { commitmentTo, newKey } from '../../engine/chance/keyed-dice';
import type { Setting } from '../../engine/rules/ruleset';
import type { Created, Summary } from '../../host/wire';
import { address, goTo } from '../address';
import { Refused } from '../common/refused';
import { shippedIdOf } from '../lab/link';
import { remembered } from '../storage/remembered';
import { addSeat, removeSeat, seatId, type FarSeat } from '../storage/seats';
import { ask, call, Declined, serverFacts, siteUrl, type Pass } from './api';
import { t } from './words';

// The ways to come by a seat.

export const player = remembered(
  'hexfield.online',
  z.object({ name: z.string().catch(''), secret: z.string().catch('') }),
);

export type NewSeat = Pick<FarSeat, 'match' | 'side' | 'key' | 'title' | 'commitment' | 'nonce'>;

/** A link that gives its holder whatever the key does. The commitment comes last, as chat programs clip a final `-` or `_`. */
export function addressWith({ match, key }: Pass, commitment: string, screen = 'online'): string {
  return address(screen, match, { key, dice: commitment });
}

export function seatFrom(given: NewSeat): FarSeat {
  return { ...given, id: seatId(given.match, given.side), server: siteUrl(), savedAt: Date.now() };
}

/** Stores a seat, and gives its address. Where it cannot be stored, the address holds its key. */
export function keepSeat(given: NewSeat): Promise<string> {
  return addSeat(seatFrom(given)).then(
    () => address('online', given.match, { side: given.side }),
    () => addressWith(given, given.commitment),
  );
}

export async function invite(setting: Setting, side: number, deadline: number | null): Promise<void> {
  await serverFacts();
  const body = { scenario: shippedIdOf(setting) ?? setting.scenario, side, name: player.use.getState().name, deadline };
  const { id, seat, commitment } = await call<Created>('/matches', undefined, body);
  goTo(await keepSeat({ match: id, side, key: seat, title: setting.scenario.title, commitment }));
}

/** The seat goes only once nobody can join, or a friend would wait for a player who can never come. */
export async function withdraw(seat: FarSeat): Promise<void> {
  await ask(seat, '', undefined, 'DELETE');
  await removeSeat(seat.id);
}

/** The id and the nonce come from a secret of this browser's, so that joining again after a lost answer gets the same seat. */
export async function join(invitation: Pass, { side, title, commitment }: Summary, name: string): Promise<string> {
  const secret = player.use.getState().secret || newKey();
  player.change({ secret });
  const own = (purpose: string): string => commitmentTo([secret, purpose, invitation.match, commitment].join(' '));
  const nonce = own('nonce');
  try {
    const { seat } = await ask<{ seat: string }>(invitation, 'join', {
      invite: invitation.key,
      name,
      nonce,
      id: own('id'),
    });
    return await keepSeat({ match: invitation.match, side: side!, key: seat, title, commitment, nonce });
  } catch (error) {
    throw error instanceof Declined && error.status === 403 ? new Refused(t('join.taken')) : error;
  }
}

/** Offers a rematch, or takes up the one on offer. A player's key to this match opens the next. */
export async function rematch(seat: FarSeat): Promise<void> {
  const { rematch: next, players } = await ask<Summary>(seat, 'rematch', {});
  const pass = { match: next!.id, key: seat.key };
  const summary = await ask<Summary>(pass, 'summary');
  const { side, title, commitment } = summary;
  const offered = next!.by !== seat.side;
  goTo(
    await (offered ? join(pass, summary, players[seat.side]!) : keepSeat({ ...pass, side: side!, title, commitment })),
  );
}
