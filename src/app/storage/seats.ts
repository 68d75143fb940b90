import type { Summary } from '../../host/wire';
import { database } from './database';
import { noteSave } from './safekeeping';

/** A request that the server has not yet answered. It is sent again, with the same id, until it has. */
export interface Letter {
  to: 'requests' | 'chat';
  body: { id: string; kind?: string; text?: string; revision?: number; action?: unknown };
}

/** A seat at a match that a server holds. */
export interface FarSeat {
  /** The match and the side: one browser may hold both seats. */
  id: string;
  match: string;
  side: number;
  key: string;
  /** The address of the site that it is played on. */
  server: string;
  title: string;
  /** What the dice are checked against when the match ends. Only the guest knows the nonce. */
  commitment: string;
  nonce?: string;
  savedAt: number;
  /** How it stood when this browser last heard. */
  summary?: Summary;
  /** The last move that was shown here, and the lines of chat that were read. */
  seen?: number;
  read?: number;
  outbox?: Letter[];
  reminded?: boolean;
  /** Its finished record has been saved as a replay. */
  kept?: boolean;
}

export function seatId(match: string, side: number): string {
  return `${match}.${side}`;
}

export async function listSeats(): Promise<FarSeat[]> {
  return (await (await database().catch(() => undefined))?.getAll('seats')) ?? [];
}

export async function findSeat(id: string): Promise<FarSeat | undefined> {
  return (await database().catch(() => undefined))?.get('seats', id);
}

/** Gives whether it is new here. One that is already here knows more, and stays. It rejects if it cannot be stored. */
export async function addSeat(seat: FarSeat): Promise<boolean> {
  const { store, done } = (await database()).transaction('seats', 'readwrite');
  const isNew = !(await store.getKey(seat.id));
  await Promise.all([isNew && store.add(seat), done]);
  if (isNew) noteSave();
  return isNew;
}

/** In one transaction, so that two tabs keep each other's changes. Play goes on if it fails: the server has the match. */
export async function amendSeat(id: string, amended: (seat: FarSeat) => Partial<FarSeat>): Promise<void> {
  try {
    const { store, done } = (await database()).transaction('seats', 'readwrite');
    const seat = await store.get(id);
    await Promise.all([seat && store.put({ ...seat, ...amended(seat) }), done]);
  } catch {
    // Nothing but a convenience is lost.
  }
}

export async function removeSeat(id: string): Promise<void> {
  await (await database()).delete('seats', id);
}
