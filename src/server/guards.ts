import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { hostname } from 'node:os';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from './limits';
import { Refusal } from './refusal';
import type { Store, Stored } from './store';
import { holderOf, type Holder } from './summary';

/** Where a proxy may stand. */
const NEAR = new BlockList();
for (const [network, bits] of [
  ['127.0.0.0', 8],
  ['10.0.0.0', 8],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
] as const) {
  NEAR.addSubnet(network, bits);
}
NEAR.addAddress('::1', 'ipv6');
NEAR.addSubnet('fc00::', 7, 'ipv6');

export interface Caller extends Holder {
  stored: Stored;
  key: string;
}

const TOO_MANY = {
  requests: 'This key has made too many requests. Wait a minute.',
  wrongKeys: 'Too many wrong keys have come from your address. Wait a minute.',
  creation: 'Too many matches and links have been made from your address. Try again within the hour.',
  chat: 'That is too much chat. Wait a minute.',
};

/** Says who is calling, and turns away those who may not. */
export class Guards {
  private readonly names: string[];
  private readonly rates = new Map<keyof typeof TOO_MANY, RateLimiterMemory>();

  /** `url` is where a proxy serves it, and `host` what it listens on. */
  constructor(
    private readonly store: Store,
    private readonly url?: URL,
    host?: string,
  ) {
    const own = hostname().toLowerCase();
    this.names = ['localhost', own, `${own}.local`, url?.hostname ?? own, host?.toLowerCase() ?? own];
  }

  /** A page from elsewhere may neither call the server nor, by pointing a name of its own at it, pass for one of ours. */
  checkSource({ headers: { host = '', origin } }: IncomingMessage): void {
    const asked = URL.parse(`http://${host}`);
    if (!asked || !(this.names.includes(asked.hostname) || isIP(asked.hostname.replaceAll(/[[\]]/g, '')))) {
      throw new Refusal(
        403,
        'This server does not answer to that name. Start it with --url and the address that you used.',
      );
    }
    if (origin !== undefined && origin !== this.url?.origin && URL.parse(origin)?.host !== asked.host) {
      throw new Refusal(403, 'Pages from other sites may not use this server.');
    }
  }

  addressOf({ socket, headers }: IncomingMessage): string {
    const peer = socket.remoteAddress ?? '';
    const proxied = this.url && NEAR.check(peer, isIP(peer) === 6 ? 'ipv6' : 'ipv4');
    // Only the last is the proxy's own word.
    return (proxied && headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim()) || peer;
  }

  async spend(rate: keyof typeof TOO_MANY, who: string, points = 1): Promise<void> {
    if (!this.rates.has(rate)) this.rates.set(rate, new RateLimiterMemory(LIMITS[rate]));
    await this.rates
      .get(rate)!
      .consume(who, points)
      .catch(() => Promise.reject(new Refusal(429, TOO_MANY[rate])));
  }

  async caller(request: IncomingMessage, id: string, key: string | undefined): Promise<Caller> {
    const stored = /^[\w-]{1,40}$/.test(id) ? await this.store.find(id) : undefined;
    const holder = stored && key ? holderOf(stored, key) : undefined;
    if (!holder) {
      await this.spend('wrongKeys', this.addressOf(request));
      if (!stored && key) throw new Refusal(404, 'This server has no such match.');
      throw new Refusal(401, key ? 'This key is not one of this match.' : 'This needs a key.');
    }
    // Watchers share a key, and must not use up one another's allowance.
    await this.spend('requests', `${id} ${holder.role === 'seat' ? holder.side : this.addressOf(request)}`);
    return { ...holder, stored: stored!, key: key! };
  }
}
