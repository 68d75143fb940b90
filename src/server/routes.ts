import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { NOBODY } from '../engine/state/board';
import type { Failure, ServerFacts } from '../host/wire';
import { readBody, textOf } from './bodies';
import type { Caller, Guards } from './guards';
import { close, invite, join, keysFrom, offerRematch } from './invitations';
import { LIMITS } from './limits';
import type { Matches, Shown } from './matches';
import type { Showing } from './referee';
import { refusalFor, Refusal } from './refusal';
import type { Reminders } from './reminders';
import { findReplay, keepReplay } from './replays';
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

/** Adds fields to an object that is already JSON, which may be too large to parse between two other requests. */
function json(text: string, more?: object): Response {
  const whole = more ? `${JSON.stringify(more).slice(0, -1)},${text.slice(1)}` : text;
  return new Response(whole, { headers: { 'Content-Type': 'application/json' } });
}

function view(caller: Holder, { stored, shown }: Shown): Response {
  const { side, status, decider, players, due } = summaryOf(stored, caller);
  return json(shown!, { side, status, decider, players, due });
}

function update(caller: Holder, { stored, shown }: Shown): Response {
  const summary = JSON.stringify(summaryOf(stored, caller));
  return json(`{"summary":${summary}${stored.progress.play ? `,"view":${shown}` : ''}}`);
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
  /** A large body is paid for as it arrives, so that many at once cannot fill the memory. */
  const paidFor = ({ env: { incoming } }: Call, most: number): Promise<string> => {
    let paid = 0;
    return textOf(incoming, most, async (bytes) => {
      const owed = 1 + Math.floor(bytes / LIMITS.bytesPerPoint) - paid;
      paid += owed;
      if (owed > 0) await guards.spend('creation', guards.addressOf(incoming), owed);
    });
  };
  const app = new Hono<Env>({ strict: false }).basePath('/api');
  const match = '/matches/:id';

  app.use(async (call, next) => {
    call.env.outgoing.setHeader('Cache-Control', 'no-store');
    guards.checkSource(call.env.incoming);
    await next();
  });
  app.notFound((call) => call.json({ error: `The API has no ${call.req.method} at this address.` }, 404));
  app.onError((thrown, call) => {
    const error = refusalFor(thrown) ?? thrown;
    if (error instanceof Refusal)
      return call.json({ error: error.message, reason: error.reason } satisfies Failure, error.status);
    if (!call.env.incoming.readableAborted) report(error);
    return call.json({ error: 'The server could not do that just now. It is safe to send it again.' }, 500);
  });

  app.get('/', (call) => call.json(facts()));
  app.post('/replays', async (call) => {
    const { replay } = readBody('replay', await paidFor(call, LIMITS.replayBytes));
    return call.json({ id: await keepReplay(matches.store.db, replay) }, 201);
  });
  app.get('/replays/:id', async (call) => {
    const replay = await findReplay(matches.store.db, call.req.param('id').toLowerCase());
    await guards.spend(
      replay ? 'requests' : 'wrongKeys',
      guards.addressOf(call.env.incoming),
      replay ? 1 + Math.floor(replay.length / LIMITS.bytesPerPoint) : 1,
    );
    if (!replay) throw new Refusal(404, 'This server has no such replay. Check that the link is whole.');
    return call.json({ replay });
  });
  app.post('/matches', async (call) => {
    const body = await paidFor(call, LIMITS.scenarioBytes);
    return call.json(await invite(matches, body, guards.addressOf(call.env.incoming)), 201);
  });
  app.post(`${match}/join`, async (call) => {
    const body = readBody('join', await textOf(call.env.incoming));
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
      shown!,
      keys && (statusOf(stored) === 'waiting' && !stored.terms.rematch ? keys : { watch: keys.watch }),
    );
  });
  app.get(match, async (call) => {
    const caller = await only('watch', call);
    return view(caller, await matches.look(caller.stored, { side: caller.side, as: 'view' }));
  });
  app.get(`${match}/update`, async (call) => {
    const caller = await only('watch', call);
    const { stored } = caller;
    return update(caller, stored.progress.play ? await matches.look(stored, updateFor(call, caller)) : { stored });
  });
  app.get(`${match}/record`, async (call) => {
    const { stored, side } = await only('watch', call);
    if (!stored.progress.play) throw new Refusal(409, 'The match has not begun: nobody has joined it.');
    return json((await matches.look(stored, { side, as: 'record' })).shown!);
  });

  app.post(`${match}/actions`, async (call) => {
    const caller = await only('seat', call);
    const body = { ...readBody('action', await textOf(call.env.incoming)), kind: 'act' as const };
    return view(caller, await matches.request(caller.stored, caller.side, body, { side: caller.side, as: 'view' }));
  });
  app.post(`${match}/requests`, async (call) => {
    const caller = await only('seat', call);
    const body = readBody('request', await textOf(call.env.incoming));
    return update(caller, await matches.request(caller.stored, caller.side, body, updateFor(call, caller)));
  });

  app.get(`${match}/chat`, async (call) => call.json(await matches.store.chat((await only('seat', call)).stored.id)));
  app.post(`${match}/chat`, async (call) => {
    const caller = await only('seat', call);
    const { id, text } = readBody('chat', await textOf(call.env.incoming));
    await guards.spend('chat', `${caller.stored.id} ${caller.side}`);
    return call.json(summaryOf(await matches.chat(caller.stored, caller.side, id, text), caller));
  });
  app.on(['PUT', 'DELETE'], `${match}/devices`, async (call) => {
    const { stored, side } = await only('seat', call);
    const device = readBody('device', await textOf(call.env.incoming));
    await (call.req.method === 'PUT' ? reminders.add(stored, side, device) : reminders.remove(stored.id, side, device));
    return call.json({});
  });
  return app;
}
