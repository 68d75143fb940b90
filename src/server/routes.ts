import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { NOBODY } from '../engine/state/board';
import type { Failure, ServerFacts } from '../host/wire';
import { readBody } from './bodies';
import type { Caller, Guards } from './guards';
import { close, invite, join, keysFrom, offerRematch } from './invitations';
import { LIMITS } from './limits';
import type { Matches, Shown } from './matches';
import type { Showing } from './referee';
import { Refusal } from './refusal';
import type { Reminders } from './reminders';
import { statusOf, summaryOf, type Holder } from './summary';

type Env = { Bindings: HttpBindings };
type Call = Context<Env>;

export interface Services {
  matches: Matches;
  guards: Guards;
  reminders: Reminders;
  facts: () => ServerFacts;
  report: (error: unknown) => void;
}

function atMost(maxSize: number): MiddlewareHandler {
  const size = maxSize < 2 ** 20 ? `${maxSize / 2 ** 10} kB` : `${maxSize / 2 ** 20} MB`;
  return bodyLimit({
    maxSize,
    onError: () => Promise.reject(new Refusal(413, `The body is too large: the limit is ${size}.`)),
  });
}

/** Adds fields to an object that is already JSON, which may be too large to parse between two other requests. */
function json(call: Call, text: string, more?: object): Response {
  const whole = more ? `${JSON.stringify(more).slice(0, -1)},${text.slice(1)}` : text;
  return call.body(whole, 200, { 'Content-Type': 'application/json' });
}

function view(call: Call, caller: Holder, { stored, shown }: Shown): Response {
  const { side, status, decider, players, due } = summaryOf(stored, caller);
  return json(call, shown!, { side, status, decider, players, due });
}

function update(call: Call, caller: Holder, { stored, shown }: Shown): Response {
  const summary = JSON.stringify(summaryOf(stored, caller));
  return json(call, `{"summary":${summary}${stored.progress.play ? `,"view":${shown}` : ''}}`);
}

function updateFor(call: Call, { side }: Holder): Showing {
  return { side, as: 'update', after: Number(call.req.query('after') ?? -1) };
}

const NEEDS = {
  seat: 'Only a player can do that.',
  invite: 'Only the invitation can join.',
  watch: 'Join the match first.',
};

/** The API of docs/server-api.md. */
export function routes({ matches, guards, reminders, facts, report }: Services): Hono<Env> {
  const bearer = (call: Call): string | undefined =>
    /^Bearer +(\S+)$/i.exec(call.req.header('Authorization') ?? '')?.[1];
  const anyone = (call: Call, key = bearer(call)): Promise<Caller> =>
    guards.caller(call.env.incoming, call.req.param('id')!, key);
  /** A seat may do whatever a watcher may. */
  const only = async (role: Holder['role'], call: Call, key?: string): Promise<Caller> => {
    const caller = await anyone(call, key);
    if (caller.role === role || (role === 'watch' && caller.role === 'seat')) return caller;
    throw new Refusal(403, NEEDS[role]);
  };
  const small = atMost(LIMITS.bodyBytes);
  const app = new Hono<Env>({ strict: false }).basePath('/api');
  const match = '/matches/:id';

  app.use(async (call, next) => {
    call.header('Cache-Control', 'no-store');
    guards.checkSource(call.env.incoming);
    await next();
  });
  app.notFound((call) => call.json({ error: `The API has no ${call.req.method} at this address.` }, 404));
  app.onError((error, call) => {
    if (error instanceof Refusal)
      return call.json({ error: error.message, reason: error.reason } satisfies Failure, error.status);
    if (!call.env.incoming.readableAborted) report(error);
    return call.json({ error: 'The server could not do that just now. It is safe to send it again.' }, 500);
  });

  app.get('/', (call) => call.json(facts()));
  app.post('/matches', atMost(LIMITS.scenarioBytes), async (call) => {
    const [address, body] = [guards.addressOf(call.env.incoming), await call.req.text()];
    await guards.spend('creation', address, 1 + Math.floor(body.length / LIMITS.bytesPerPoint));
    return call.json(await invite(matches, body, address), 201);
  });
  app.post(`${match}/join`, small, async (call) => {
    const body = readBody('join', await call.req.text());
    const { stored } = await only('invite', call, body.invite);
    return call.json({ seat: await join(matches, stored, body) });
  });
  app.delete(match, async (call) => {
    await close(matches, (await only('seat', call)).stored, 'withdrawn');
    return call.json({});
  });
  app.post(`${match}/rematch`, async (call) => {
    const caller = await only('seat', call);
    const address = guards.addressOf(call.env.incoming);
    await guards.spend('creation', address);
    return call.json(summaryOf(await offerRematch(matches, caller.stored, caller.side, caller.key, address), caller));
  });

  app.get(`${match}/summary`, async (call) => {
    const caller = await anyone(call);
    return call.json(summaryOf(caller.stored, caller));
  });
  app.get(`${match}/battle`, async (call) => {
    const { stored, role, side, key } = await anyone(call);
    // Anyone may have seen an invitation, so it shows no side's secrets.
    const { shown } = await matches.look(stored, { side: role === 'seat' ? side : NOBODY, as: 'battle' });
    const keys = role === 'seat' ? keysFrom(key, stored.id) : undefined;
    return json(
      call,
      shown!,
      keys && (statusOf(stored) === 'waiting' && !stored.terms.rematch ? keys : { watch: keys.watch }),
    );
  });
  app.get(match, async (call) => {
    const caller = await only('watch', call);
    return view(call, caller, await matches.look(caller.stored, { side: caller.side, as: 'view' }));
  });
  app.get(`${match}/update`, async (call) => {
    const caller = await only('watch', call);
    const { stored } = caller;
    return update(
      call,
      caller,
      stored.progress.play ? await matches.look(stored, updateFor(call, caller)) : { stored },
    );
  });
  app.get(`${match}/record`, async (call) => {
    const { stored, side } = await only('watch', call);
    if (!stored.progress.play) throw new Refusal(409, 'The match has not begun: nobody has joined it.');
    return json(call, (await matches.look(stored, { side, as: 'record' })).shown!);
  });

  app.post(`${match}/actions`, small, async (call) => {
    const caller = await only('seat', call);
    const body = { ...readBody('action', await call.req.text()), kind: 'act' as const };
    return view(
      call,
      caller,
      await matches.request(caller.stored, caller.side, body, { side: caller.side, as: 'view' }),
    );
  });
  app.post(`${match}/requests`, small, async (call) => {
    const caller = await only('seat', call);
    const body = readBody('request', await call.req.text());
    return update(call, caller, await matches.request(caller.stored, caller.side, body, updateFor(call, caller)));
  });

  app.get(`${match}/chat`, async (call) => call.json(await matches.store.chat((await only('seat', call)).stored.id)));
  app.post(`${match}/chat`, small, async (call) => {
    const caller = await only('seat', call);
    const { id, text } = readBody('chat', await call.req.text());
    await guards.spend('chat', `${caller.stored.id} ${caller.side}`);
    return call.json(summaryOf(await matches.chat(caller.stored, caller.side, id, text), caller));
  });
  app.on(['PUT', 'DELETE'], `${match}/devices`, small, async (call) => {
    const { stored, side } = await only('seat', call);
    const device = readBody('device', await call.req.text());
    await (call.req.method === 'PUT' ? reminders.add(stored, side, device) : reminders.remove(stored.id, side, device));
    return call.json({});
  });
  return app;
}
