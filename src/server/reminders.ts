import { generateRequestDetails, type RequestDetails, type VapidKeys } from 'web-push';
import { enemyOf, type SideId } from '../engine/state/board';
import type { Body } from './bodies';
import { hashOf } from './keys';
import { LIMITS } from './limits';
import type { Matches } from './matches';
import type { Presence } from './presence';
import { Refusal } from './refusal';
import type { Stored } from './store';

type Device = Body<'device'>;

/** Those of Chrome, Firefox, Safari and Edge. A player must not be able to make the server call anywhere else. */
const PUSH_SERVICES =
  /^(fcm\.googleapis\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** In milliseconds: how soon to look again at a player who was present, and to retry a service that failed. */
const [RECHECK, RETRY, GIVE_UP] = [20_000, 300_000, 7 * 86_400_000];

/** Tells absent players of their move, by Web Push. */
export class Reminders {
  constructor(
    private readonly matches: Matches,
    private readonly presence: Presence,
    private readonly sender: VapidKeys & { subject: string },
    private readonly post: typeof fetch,
  ) {}

  async add(stored: Stored, side: SideId, device: Device): Promise<void> {
    const { protocol, host, username, password, href } = new URL(device.endpoint);
    // The address must be written plainly, so that every parser reads the same host in it.
    if (protocol !== 'https:' || username || password || href !== device.endpoint || !PUSH_SERVICES.test(host)) {
      throw new Refusal(422, 'Reminders are sent only through the push services of Chrome, Firefox, Safari and Edge.');
    }
    try {
      this.message(stored, side, device);
    } catch (error) {
      throw new Refusal(422, `keys: ${(error as Error).message}`);
    }
    const { db } = this.matches.store;
    const seat = { match: stored.id, side };
    const row = { subscription: JSON.stringify(device), added: Date.now() };
    await this.matches.amend(stored, 'reminds', ({ progress }) => (progress.reminds ? undefined : { reminds: true }));
    await db
      .insertInto('devices')
      .values({ ...seat, ...row, hash: hashOf(device.endpoint), told: stored.progress.asked })
      .onConflict((it) => it.columns(['match', 'side', 'hash']).doUpdateSet(row))
      .execute();
    const own = await db
      .selectFrom('devices')
      .select('subscription')
      .where((it) => it.and(seat))
      .orderBy('added', 'desc')
      .execute();
    for (const old of own.slice(LIMITS.devicesPerSeat))
      await this.remove(stored.id, side, JSON.parse(old.subscription));
  }

  async remove(match: string, side: SideId, { endpoint }: Device): Promise<void> {
    await this.matches.store.db
      .deleteFrom('devices')
      .where((it) => it.and({ match, side, hash: hashOf(endpoint) }))
      .execute();
  }

  /** Sends what is owed. It gives the time to look again, if some is still owed. */
  async send(stored: Stored): Promise<number | undefined> {
    const { db } = this.matches.store;
    const { play, asked, reminds, since } = stored.progress;
    if (!play || !reminds) return undefined;
    const devices = await db
      .selectFrom('devices')
      .selectAll()
      .where('match', '=', stored.id)
      .where('told', '<', asked)
      .execute();
    const { present } = await this.presence.at(stored.id);
    let again = Infinity;
    for (const { match, side, hash, subscription } of devices.filter((it) => (play.decider ?? it.side) === it.side)) {
      const device = JSON.parse(subscription) as Device;
      // Whoever is there at the end has seen it. One who leaves without moving is still told.
      const status = present[side]
        ? play.decider === null
          ? 200
          : undefined
        : await this.deliver(stored, side, device);
      if (status === undefined) again = Math.min(again, RECHECK);
      else if (status === 404 || status === 410) await this.remove(match, side, device);
      else if ((status === 429 || status >= 500) && Date.now() < since + GIVE_UP) again = Math.min(again, RETRY);
      else
        await db
          .updateTable('devices')
          .set({ told: asked })
          .where((it) => it.and({ match, side, hash }))
          .execute();
    }
    return again === Infinity ? undefined : Date.now() + again;
  }

  private async deliver(stored: Stored, side: SideId, device: Device): Promise<number> {
    const { endpoint, headers, body } = this.message(stored, side, device);
    const request = { method: 'POST', headers, body: new Uint8Array(body!), signal: AbortSignal.timeout(10_000) };
    return this.post(endpoint, { ...request, redirect: 'manual' }).then(
      (answer) => (void answer.body?.cancel().catch(() => undefined), answer.status),
      () => 503,
    );
  }

  private message({ id, terms, progress }: Stored, side: SideId, device: Device): RequestDetails {
    const other = (side === terms.side ? progress.guest?.name : terms.name) || terms.sides[enemyOf(side)]!;
    const title = progress.play?.decider === null ? 'The battle is over' : 'Your move';
    const body = `${terms.title.slice(0, 200)}, against ${other.slice(0, 100)}`;
    const payload = JSON.stringify({ title, body, address: `#/online/${id}?side=${side}` });
    return generateRequestDetails(device, payload, {
      vapidDetails: this.sender,
      topic: id,
      TTL: GIVE_UP / 1000,
    });
  }
}
