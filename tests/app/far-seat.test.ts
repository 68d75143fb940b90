import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ask, call } from '../../src/app/online/api';
import { Connection } from '../../src/app/online/connection';
import { reachOf } from '../../src/app/online/reach';
import { RemoteSeat } from '../../src/app/online/remote-seat';
import { seeded } from '../../src/engine/chance/chance';
import { eventsTo } from '../../src/engine/record/record';
import { folded } from '../../src/engine/state/fold';
import { RULESET_IDS } from '../../src/games';
import { startMatchServer } from '../../src/server';
import { newRules } from '../../src/server/thread';
import { SHIPPED } from '../suite/games';

const listeners = vi.hoisted(() => new Set<() => void>());
vi.mock('../../src/app/online/news', () => ({
  followNews: (_, onNews) => (listeners.add(onNews), () => listeners.delete(onNews)),
}));
vi.mock('../../src/app/storage/seats', () => ({ amendSeat: async () => undefined }));

const folder = mkdtempSync(join(tmpdir(), 'hexfield-'));
const direct = fetch;
let stop;

beforeAll(async () => {
  const rules = newRules();
  const referees = { run: (_, work) => work(rules), close() {} };
  const matches = await startMatchServer({ place: { folder }, referees, reachedAt: () => null, report: console.error });
  const server = createServer(matches.request).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.stubGlobal('location', { href: `http://127.0.0.1:${(server.address() as any).port}/` });
  vi.stubGlobal('document', { hidden: false });
  stop = () => (server.close(), matches.close());
});

afterAll(async () => {
  await stop();
  rmSync(folder, { recursive: true });
});

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A network that loses requests, loses answers, and delivers both late. */
function badNetwork(luck) {
  return async (...request: Parameters<typeof fetch>) => {
    const fate = luck.below(6);
    await pause(luck.below(4));
    if (fate === 0) throw new TypeError('lost on the way there');
    const answer = await direct(...request);
    await pause(luck.below(8));
    if (fate === 1) throw new TypeError('lost on the way back');
    return answer;
  };
}

async function sit(setting, pass, side) {
  const [update, battle] = await Promise.all([ask<any>(pass, 'update'), ask<any>(pass, 'battle')]);
  const connection = new Connection(pass, { ...pass, side }, {} as any, update);
  const seat = new RemoteSeat(connection, setting, battle.start);
  return { connection, seat, start: battle.start, stops: [connection.follow(), seat.follow()] };
}

test.each(RULESET_IDS)('%s: over a bad network no action is lost or doubled, and every move is shown', async (game) => {
  const { id: scenario, setting } = SHIPPED.find(({ ruleset }) => ruleset.id === game);
  vi.stubGlobal('fetch', direct);
  const { id: match, seat: key, invite } = await call<any>('/matches', undefined, { scenario });
  const guest = await ask<any>({ match, key: invite }, 'join', { invite });
  const players = [await sit(setting, { match, key }, 0), await sit(setting, { match, key: guest.seat }, 1)];
  const luck = seeded(5);
  vi.stubGlobal('fetch', badNetwork(luck));

  const meant = [];
  const answeredAt = [-1, -1];
  const settled = () =>
    players.every(
      ({ connection: { heard }, seat }) =>
        heard.view.moves.length === meant.length + 1 && !heard.outbox.length && !seat.backlog.getState(),
    );
  while (!settled() || (meant.length < 20 && players[0].connection.heard.summary.status === 'playing')) {
    for (const [side, { seat, start }] of players.entries()) {
      if (seat.backlog.getState() > 0) seat.advance();
      const { decision, revision, state, moves } = await seat.view();
      expect(state.board.pieces).toEqual(
        folded(
          start,
          moves.flatMap(({ events }) => events),
        ).pieces,
      );
      if (decision?.side !== side || decision.choices.length === 0) continue;
      const { action } = decision.choices[luck.below(decision.choices.length)];
      const fresh = answeredAt[side] < revision;
      if (fresh && meant.length >= 20) continue;
      if (fresh) meant.push(action);
      // An impatient player goes on clicking while nothing seems to happen.
      answeredAt[side] = revision;
      void seat.submit(revision, { kind: 'act', action });
    }
    for (const tell of listeners) tell();
    await pause(5);
  }
  for (const each of players.flatMap(({ stops }) => stops)) each();

  vi.stubGlobal('fetch', direct);
  await ask({ match, key }, 'requests', { id: 'end', kind: 'resign' }).catch(() => 'It was over already.');
  const record = await ask<any>({ match, key }, 'record');
  expect(
    record.moves
      .slice(1)
      .map(({ action }) => action)
      .filter(({ kind }) => kind !== 'resign'),
  ).toEqual(meant);
  expect(eventsTo(record).at(-1).kind).toBe('end');
});

test.each([
  ['http://localhost:4173/', null, 'http://localhost:4173/', 'computer'],
  ['http://[::1]:4173/', null, 'http://[::1]:4173/', 'computer'],
  ['http://localhost:4173/', 'http://192.168.1.9:4173/', 'http://192.168.1.9:4173/', 'network'],
  ['http://den.local:4173/', 'http://10.0.0.2:4173/', 'http://den.local:4173/', 'network'],
  ['http://10.0.0.2:4173/', 'https://games.example.org/', 'https://games.example.org/', 'world'],
  ['https://example.org/hex/', null, 'https://example.org/hex/', 'world'],
  ['http://172.32.0.1/', null, 'http://172.32.0.1/', 'world'],
])('a page at %s, whose server is at %s, gives out %s', (own, url, site, reach) => {
  expect(reachOf({ url } as any, own)).toEqual({ site, reach });
});
