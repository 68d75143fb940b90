import { enemyOf, NOBODY, type SideId } from '../engine/state/board';
import type { Summary } from '../host/wire';
import { hashOf } from './keys';
import { LIMITS } from './limits';
import type { Stored } from './store';

/** Who holds a key. A watcher's side is `NOBODY`. */
export interface Holder {
  role: 'seat' | 'invite' | 'watch';
  side: SideId;
}

export function holderOf({ terms: { keys, side }, progress: { guest } }: Stored, key: string): Holder | undefined {
  const hash = hashOf(key);
  if (hash === keys.seat) return { role: 'seat', side };
  if (hash === guest?.seat) return { role: 'seat', side: enemyOf(side) };
  if (hash === keys.invite) return { role: 'invite', side: enemyOf(side) };
  return hash === keys.watch || hash === guest?.watch ? { role: 'watch', side: NOBODY } : undefined;
}

/** In seconds. The inviter cannot know when a friend will join, so has at least this long to come to the table. */
const FIRST_MOVE = 86_400;

/** When the invitation lapses, or the move is due. */
export function dueOf({ terms, progress: { play, closed, since, awaited } }: Stored): number | null {
  if (!play) return closed ? null : terms.made + LIMITS.invitationLife * 1000;
  if (!terms.deadline || play.decider === null) return null;
  return since + Math.max(terms.deadline, awaited && play.decider === terms.side ? FIRST_MOVE : 0) * 1000;
}

export function statusOf(stored: Stored): Summary['status'] {
  const { play, closed } = stored.progress;
  if (play) return play.decider === null ? 'over' : 'playing';
  return closed ?? (Date.now() < dueOf(stored)! ? 'waiting' : 'lapsed');
}

export function summaryOf(stored: Stored, { role, side }: Holder): Summary {
  const { title, sides, commitment, deadline, name } = stored.terms;
  const { play, guest, since, hints, said, rematch } = stored.progress;
  const asker = role === 'seat' && play?.decider !== null ? enemyOf(side) : NOBODY;
  return {
    version: stored.version,
    status: statusOf(stored),
    side: side === NOBODY ? null : side,
    title,
    sides,
    players: sides.map((_, each) => (each === stored.terms.side ? name : (guest?.name ?? ''))),
    commitment,
    deadline,
    due: dueOf(stored),
    since,
    decider: play?.decider ?? null,
    turn: play?.turn ?? 0,
    winner: play?.winner ?? null,
    offer: play?.undoAsk?.side === asker ? 'undo' : play?.drawOffer === asker ? 'draw' : null,
    hints,
    said: role === 'seat' ? said : 0,
    rematch: role === 'seat' ? rematch : null,
  };
}
