import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';

const ignore = () => undefined;

/** One call to the API. Unlike `fetch`, it sends whatever headers it is given. */
export async function call(server, method: string, path: string, body?: unknown, headers = {}) {
  const asked = request({ host: '127.0.0.1', port: server.port, method, path: `/api${path}`, headers });
  // A server that has refused a body may hang up on the rest of it.
  asked.on('error', ignore).on('socket', (socket) => socket.off('error', ignore).on('error', ignore));
  asked.end(typeof body === 'object' ? JSON.stringify(body) : body);
  const [answer] = await once(asked, 'response');
  const raw = await text(answer);
  return { status: answer.statusCode, headers: answer.rawHeaders, raw, body: JSON.parse(raw) };
}

export function bodyOf({ status, body, raw }) {
  if (status >= 300) throw new Error(`${status} ${raw}`);
  return body;
}

/** Whoever holds one key of a match, at one server. */
export class Holder {
  constructor(
    readonly server,
    readonly id: string,
    readonly key?: string,
  ) {}

  with(key?: string) {
    return new Holder(this.server, this.id, key);
  }

  async send(method: string, path: string, body?: unknown) {
    const length = body === undefined ? {} : { 'Content-Length': Buffer.byteLength(JSON.stringify(body)) };
    const headers = { ...length, ...(this.key && { Authorization: `Bearer ${this.key}` }) };
    return call(this.server, method, `/matches/${this.id}${path}`, body, headers);
  }

  async get(path = '') {
    return bodyOf(await this.send('GET', path));
  }

  /** With a new id, unless the body has one. */
  post(path: string, body = {}) {
    return this.send('POST', path, { id: randomUUID(), ...body });
  }

  async ask(kind: string, more = {}) {
    return bodyOf(await this.post('/requests', { kind, ...more }));
  }

  /** Opens a socket, and sends its key. */
  async listen(options = {}) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.server.port}/api/matches/${this.id}/socket`, options);
    const news = [];
    socket.on('message', (message: Buffer) => news.push(JSON.parse(message.toString())));
    const closed = new Promise((resolve) => socket.once('close', resolve));
    await once(socket, 'open');
    socket.on('error', ignore).send(this.key ?? '');
    await Promise.race([once(socket, 'message'), closed]);
    return { socket, news, closed };
  }
}

/** A match that waits for its second player, who will use the last of the servers. */
export async function invited(servers, terms: object = {}) {
  const created = bodyOf(await call(servers[0], 'POST', '/matches', { scenario: 'skirmish', ...terms }));
  const [inviter, invitation, watcher] = [created.seat, created.invite, created.watch].map(
    (key, index) => new Holder(index === 0 ? servers[0] : servers.at(-1), created.id, key),
  );
  const join = (body = {}) => invitation.with().send('POST', '/join', { invite: created.invite, ...body });
  return { created, inviter, invitation, watcher, join };
}

export async function begun(servers, terms: object = {}, joining = {}) {
  const match = await invited(servers, terms);
  return { ...match, seats: [match.inviter, match.invitation.with(bodyOf(await match.join(joining)).seat)] };
}

/** A choice that leads to a fight soonest, so that no test waits on luck. */
export function eager(choices) {
  const wishes = [
    ({ combat, secret }) => combat && !secret,
    ({ tone }) => tone === 'select',
    ({ preview }) => preview?.pieces?.length,
    ({ main }) => main,
  ];
  return wishes.map((wish) => choices.find(wish)).find(Boolean) ?? choices.at(-1);
}

/** The seat to decide, and the body of an action that is open to it. Nothing, once the match is over. */
export async function nextAction(seats, pick = eager) {
  const { decider } = await seats[0].get('/summary');
  if (decider === null) return undefined;
  const { revision, decision } = await seats[decider].get();
  const body = { id: randomUUID(), revision, action: pick(decision.choices).action };
  return { seat: seats[decider], other: seats[1 - decider], side: decider, body };
}

/** Plays so many actions, or fewer if the match ends. */
export async function play(seats, actions: number) {
  for (let next, count = 0; count < actions && (next = await nextAction(seats)); count++) {
    bodyOf(await next.seat.post('/actions', next.body));
  }
}

/** Plays the first few actions of as many matches as it takes, until `wanted` holds of the update that an action brings. */
export async function playUntil(begin, wanted) {
  for (;;) {
    const match = await begin();
    for (let next, count = 0; count < 12 && (next = await nextAction(match.seats)); count++) {
      const update = await next.seat.ask('act', next.body);
      if (update.summary.status === 'playing' && wanted(update.view, next)) return { ...match, ...next, ...update };
    }
  }
}
