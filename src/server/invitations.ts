import { commitmentTo, newKey } from '../engine/chance/keyed-dice';
import { enemyOf, type SideId } from '../engine/state/board';
import type { Created } from '../host/wire';
import { readBody, type Body } from './bodies';
import { derived, hashOf, randomText } from './keys';
import { LIMITS } from './limits';
import type { Matches } from './matches';
import { isShipped, type Proposal } from './proposal';
import { Refusal } from './refusal';
import type { Stored } from './store';
import { statusOf } from './summary';

/** The keys that a seat can hand out. Only the inviter's `invite` opens anything. */
export function keysFrom(seat: string, id: string): Pick<Created, 'invite' | 'watch'> {
  return { invite: derived(seat, 'invite', id), watch: derived(seat, 'watch', id) };
}

async function demandRoom({ store }: Matches, address: string): Promise<void> {
  if ((await store.invitationsFrom(address)) < LIMITS.openInvitations) return;
  throw new Refusal(429, `${LIMITS.openInvitations} invitations from your address are still open. Withdraw one first.`);
}

/** `invited` is the hash of a key that is to serve as the invitation. */
async function open(
  matches: Matches,
  proposal: Proposal,
  address: string,
  seat: string,
  invited?: string,
): Promise<Created> {
  const [id, diceKey, made] = [randomText(9), newKey(), Date.now()];
  const { invite, watch } = keysFrom(seat, id);
  const keys = { seat: hashOf(seat), invite: invited ?? hashOf(invite), watch: hashOf(watch) };
  const commitment = commitmentTo(diceKey);
  const terms = { ...proposal, made, rematch: invited !== undefined, keys, commitment, diceKey, salt: randomText(18) };
  await matches.turns.run(`from ${address}`, async () => {
    await demandRoom(matches, address);
    await matches.store.add(id, terms, address, made + LIMITS.invitationLife * 1000);
  });
  return { id, seat, invite, watch, commitment };
}

export async function invite(matches: Matches, body: string, address: string): Promise<Created> {
  await demandRoom(matches, address);
  // A shipped scenario waits for nobody's own. A long body is not parsed here, where every match would wait for it.
  const shipped = body.length < 1000 && (await isShipped(readBody('create', body).scenario));
  const read = await matches.referees.run(shipped ? undefined : address, ({ readProposal }) => readProposal(body));
  if ('error' in read) throw new Refusal(read.status, read.error);
  await matches.store.keepBattle(read.proposal.battle, read.text);
  return open(matches, read.proposal, address, randomText(18));
}

const GONE = {
  withdrawn: 'This invitation was withdrawn.',
  lapsed: `This invitation has lapsed: nobody took it up within ${LIMITS.invitationLife / 86_400} days.`,
};

/** Gives the guest's key. The same `id` gives the same key, so an answer that was lost can be asked for again. */
export async function join(matches: Matches, stored: Stored, { id, name, nonce }: Body<'join'>): Promise<string> {
  const { terms } = stored;
  const seat = id ? derived(terms.salt, id) : randomText(18);
  const guest = { seat: hashOf(seat), watch: hashOf(keysFrom(seat, stored.id).watch), name, nonce: nonce ?? newKey() };
  await matches.change(stored, hashOf(`join ${seat}`), async (latest) => {
    const status = statusOf(latest);
    if (status === 'withdrawn' || status === 'lapsed') throw new Refusal(410, GONE[status]);
    if (status !== 'waiting') throw new Refusal(403, 'Someone has already taken up this invitation.');
    return matches.ruled({ ...latest, progress: { ...latest.progress, guest } }, {});
  });
  await matches.store.forgetInviter(stored.id);
  return seat;
}

export async function close(matches: Matches, stored: Stored, closed: 'withdrawn' | 'lapsed'): Promise<Stored> {
  const amended = await matches.amend(stored, closed, ({ progress }) => {
    if (progress.play) throw new Refusal(409, 'The match has begun. It can be resigned, but not withdrawn.');
    return progress.closed ? undefined : { closed };
  });
  await matches.store.forgetInviter(stored.id);
  return amended.stored;
}

/** The same battle with sides swapped. The asker keeps their key, and the other player's is the invitation. */
export async function offerRematch(
  matches: Matches,
  stored: Stored,
  side: SideId,
  seat: string,
  address: string,
): Promise<Stored> {
  if (statusOf(stored) !== 'over') throw new Refusal(409, 'A rematch can be offered once this match is over.');
  const [{ terms }, { guest, rematch }] = [stored, stored.progress];
  const offered = rematch && (await matches.store.find(rematch.id));
  if (offered && !(statusOf(offered) in GONE)) return stored;
  const [name, invited] = side === terms.side ? [terms.name, guest!.seat] : [guest!.name, terms.keys.seat];
  const { id } = await open(matches, { ...terms, side: enemyOf(side), name }, address, seat, invited);
  const { stored: after } = await matches.amend(stored, id, ({ progress }) =>
    progress.rematch?.id === rematch?.id ? { rematch: { id, by: side } } : undefined,
  );
  // Both asked at once.
  if (after.progress.rematch?.id !== id) await close(matches, (await matches.store.find(id))!, 'withdrawn');
  return after;
}
