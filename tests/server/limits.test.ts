import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '../../src/server/limits';
import { refereesIn } from '../../src/server/threads';
import { FORD, saved, scratch, SCRIPT } from '../cli/run';
import { begun, call, invited, nextAction, play } from './client';
import { DATABASES, onPostgres } from './places';
import { eventually, limit, refusal, serversHere } from './servers';

const few = (points) => ({ points, duration: 3600 });
const create = (server, headers = {}, body: unknown = { scenario: 'skirmish' }) =>
  call(server, 'POST', '/matches', body, headers);

describe.each(DATABASES)('on $name', ({ url }) => {
  test('open invitations are capped for each address, even when asked for at once, until one is closed', async () => {
    limit({ openInvitations: 3 });
    const { servers } = await serversHere(url);
    const [taken, withdrawn] = [await invited(servers), await invited(servers)];
    const answers = await Promise.all([1, 2, 3].map(() => create(servers[0])));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 429, 429]);
    // With no proxy named, a header cannot change an address.
    expect(await create(servers.at(-1), { 'X-Forwarded-For': '192.0.2.1' })).toMatchObject(refusal(429, 'still open'));
    await taken.join();
    await withdrawn.inviter.send('DELETE', '');
    for (const status of [201, 201, 429]) expect((await create(servers.at(-1))).status).toBe(status);
  });

  test('chat is limited by rate and in all, and a match at its limit of changes can still be resigned', async () => {
    limit({ chat: few(2), chatLines: 3, changes: 5 });
    const { seats } = await begun((await serversHere(url)).servers);
    const say = (side) => seats[side].post('/chat', { text: 'x'.repeat(500) });
    for (const side of [0, 0, 1]) expect((await say(side)).status).toBe(200);
    expect(await say(0)).toMatchObject(refusal(429, 'Wait'));
    expect(await say(1)).toMatchObject(refusal(429, '3 lines'));
    await play(seats, 1);
    await expect(play(seats, 1)).rejects.toThrow(/429.*only be resigned/);
    expect((await seats[1].ask('resign')).summary.status).toBe('over');
  });

  test.runIf(url)('a server that loses its connections to PostgreSQL catches up, and hears again', async () => {
    const { servers, place } = await serversHere(url);
    const { seats } = await begun(servers);
    const { news } = await seats[1].listen();
    const listeners = `select pid from pg_stat_activity where datname = current_database() and query like 'LISTEN%'`;
    const ended = await onPostgres(place.url, `select pg_terminate_backend(pid, 10000) from (${listeners}) as it`);
    expect(ended).toHaveLength(2);
    await play(seats, 1);
    await eventually(() => expect(news.at(-1).version).toBe(2));
    await eventually(async () => expect(await onPostgres(place.url, listeners)).toHaveLength(2));
    await seats[0].post('/chat', { text: 'Still there?' });
    await eventually(() => expect(news).toContainEqual({ version: 3 }));

    const all = `from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
    const { seat, body } = await nextAction(seats);
    await onPostgres(place.url, `select pg_terminate_backend(pid, 10000) ${all}`);
    await eventually(async () => expect((await seat.post('/actions', body)).status).toBe(200));
    await eventually(() => expect(news.at(-1).version).toBe(4));
  });
});

// These are kept in a server's memory, whatever its database.

test.each([{}, { 'Transfer-Encoding': 'chunked' }])(
  'a body past its limit is refused, sent with %o',
  async (headers) => {
    const { servers } = await serversHere();
    const { id, seat } = (await begun(servers)).created;
    const chat = (size) =>
      call(servers[0], 'POST', `/matches/${id}/chat`, '{"id":1,"text":"Hi"}'.padEnd(size), {
        ...headers,
        Authorization: `Bearer ${seat}`,
      });
    expect((await chat(65_536)).status).toBe(200);
    expect(await chat(65_537)).toMatchObject(refusal(413, '64 kB'));
    const scenario = '{"scenario":"skirmish"}';
    expect((await create(servers[0], headers, scenario.padEnd(12 * 2 ** 20))).status).toBe(201);
    expect(await create(servers[0], headers, scenario.padEnd(12 * 2 ** 20 + 1))).toMatchObject(refusal(413, '12 MB'));
  },
);

test('a key that asks too often, or an address that guesses, holds up no other key', async () => {
  limit({ requests: few(3), wrongKeys: few(2) });
  const { seats } = await begun((await serversHere()).servers);
  for (const status of [200, 200, 200, 429]) expect((await seats[0].send('GET', '')).status).toBe(status);
  for (const status of [401, 401, 429]) expect((await seats[1].with('guess').send('GET', '')).status).toBe(status);
  expect((await seats[1].send('GET', '')).status).toBe(200);
});

test('behind a proxy, its name is answered to, and matches are counted by size for the address that it gives', async () => {
  limit({ creation: few(3) });
  const [server] = (await serversHere(undefined, { url: new URL('https://games.example/') })).servers;
  const from = (address) => ({ Host: 'games.example', Origin: 'https://games.example', 'X-Forwarded-For': address });
  const large = '{"scenario":"skirmish"}'.padEnd(2 * LIMITS.bytesPerPoint);
  expect((await create(server, from('192.0.2.1'), large)).status).toBe(201);
  expect(await create(server, from('192.0.2.9, 192.0.2.1'))).toMatchObject(refusal(429, 'Too many matches'));
  expect((await create(server, from('192.0.2.2'))).status).toBe(201);
});

test('sockets are capped for each side and each address, and nobody can crowd a player out', async () => {
  limit({ socketsPerSide: 1 });
  const { seats, watcher } = await begun((await serversHere()).servers);
  for (const holder of [watcher, seats[0], seats[1]]) {
    expect((await holder.listen()).news).not.toEqual([]);
    expect(await (await holder.listen()).closed).toBe(4429);
  }
  limit({ socketsPerAddress: 3 });
  await expect(seats[0].listen()).rejects.toThrow('429');
});

test('a socket that sends no key is closed after ten seconds, and one that stops answering is dropped', async () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const { seats } = await begun((await serversHere()).servers);
  const mute = new WebSocket(`ws://127.0.0.1:${seats[0].server.port}/api/matches/${seats[0].id}/socket`);
  await once(mute, 'open');
  const deaf = await seats[0].listen({ autoPong: false });
  await vi.advanceTimersByTimeAsync(9999);
  const closing = once(mute, 'close');
  await vi.advanceTimersByTimeAsync(1);
  expect((await closing)[0]).toBe(4401);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await deaf.closed).toBe(1006);
});

test('a scenario whose rules never finish holds up no other match, and is stopped at the limit', async () => {
  // The real threads and rules, but for any question about the record of one scenario.
  const script = `import { parentPort } from 'node:worker_threads';
    const on = parentPort.on.bind(parentPort);
    const endless = (message) => /"Endless".*"as":"record"/.test(JSON.stringify(message));
    parentPort.on = (kind, hear) => on(kind, (message) => {
      if (endless(message)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      hear(message);
    });
    await import(${JSON.stringify(pathToFileURL(SCRIPT).href)});`;
  const referees = refereesIn(join(scratch, saved('endless.mjs', script)));
  const { servers } = await serversHere(undefined, { referees });
  const scenario = { ...FORD, title: 'Endless' };
  const heavy = [];
  while (heavy.length < 4) heavy.push(await begun(servers, { scenario }));

  limit({ work: 0.2 });
  expect(await heavy[0].watcher.send('GET', '/record')).toMatchObject(refusal(413, 'more than 0.2 seconds'));
  limit({ work: 600 });
  await play(heavy[0].seats, 1);

  const answered = vi.fn();
  for (const { watcher } of heavy) watcher.send('GET', '/record').then(answered, () => undefined);
  for (const other of ['skirmish', FORD]) {
    const { seats } = await begun(servers, { scenario: other });
    await play(seats, 2);
    expect(await seats[0].get()).toMatchObject({ revision: 3 });
  }
  expect(answered).not.toHaveBeenCalled();
});
