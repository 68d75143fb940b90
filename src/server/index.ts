import type { IncomingMessage, RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import { version } from '../../package.json';
import type { ServerFacts } from '../host/wire';
import { openDatabase, type Place } from './database';
import { Guards } from './guards';
import { Matches } from './matches';
import { Presence } from './presence';
import { Reminders } from './reminders';
import { routes } from './routes';
import { Sockets } from './sockets';
import { Store } from './store';
import type { Referees } from './threads';
import { Timer } from './timer';

export interface ServerOptions {
  place: Place;
  referees: Referees;
  /** What it listens on, and the address that players use if a proxy stands before it. */
  host?: string;
  url?: URL;
  /** Where other computers can reach it. It is asked each time, as a laptop's address changes. */
  reachedAt: () => string | null;
  report: (error: unknown) => void;
  /** How push services are called. */
  post?: typeof fetch;
}

/** Hosted matches, to be put behind an HTTP server. */
export interface MatchServer {
  request: RequestListener;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

/** In milliseconds. */
const [SWEEP, HEARTBEAT] = [1000, 20_000];

export async function startMatchServer(options: ServerOptions): Promise<MatchServer> {
  const { referees, url, report, post = fetch } = options;
  const database = await openDatabase(options.place, report);
  const hear = (id: string, number?: number): void =>
    number ? sockets.tell(id, { version: number }) : sockets.refresh(id);
  const store = new Store(database, hear);
  const presence = new Presence(database.db, (id) => (hear(id), database.tellOthers(id)));
  const guards = new Guards(store, url, options.host);
  const sockets: Sockets = new Sockets(store, guards, presence, report);
  const matches = new Matches(store, referees);
  const keys = JSON.parse(await store.setting('push', () => JSON.stringify(generateVAPIDKeys()))) as VapidKeys;
  // Push services want to know who is sending.
  const subject = url?.protocol === 'https:' ? url.origin : 'mailto:hexfield@example.org';
  const reminders = new Reminders(matches, presence, { ...keys, subject }, post);
  const timer = new Timer(matches, reminders, report);

  await database.hearOthers((notice) => {
    const [id, number] = notice?.split(' ') ?? [];
    if (id === undefined) sockets.refresh();
    else hear(id, Number(number));
  });
  const timers = [
    setInterval(() => void timer.sweep().catch(report), SWEEP),
    setInterval(() => (sockets.probe(), void presence.renew().catch(report)), HEARTBEAT),
  ];
  const facts = (): ServerFacts => ({ version, url: options.reachedAt(), push: keys.publicKey });
  const listener = getRequestListener(routes({ matches, guards, reminders, facts, report }).fetch);
  return {
    request: (request, response) => void listener(request, response),
    upgrade: (request, stream, head) => sockets.upgrade(request, stream, head),
    async close() {
      for (const each of timers) clearInterval(each);
      sockets.close();
      referees.close();
      await presence.leave().catch(report);
      await database.close();
    },
  };
}
