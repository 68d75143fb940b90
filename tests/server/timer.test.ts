import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Presence } from '../../src/server/presence';
import { Timer } from '../../src/server/timer';
import { begun, bodyOf, call, Holder, invited, nextAction, play } from './client';
import { DATABASES, inDatabase } from './places';
import { limit, refusal, serverHere, serversHere } from './servers';

const [HOUR, DAY] = [3600, 86_400];
let chores;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  chores = [vi.spyOn(Timer.prototype, 'sweep'), vi.spyOn(Presence.prototype, 'renew')];
});
afterEach(() => void (vi.useRealTimers(), vi.restoreAllMocks()));

/** Lets so many seconds go by, and waits for what the servers' own timers do in the last of them. */
async function pass(seconds) {
  vi.setSystemTime(Date.now() + (seconds - 1) * 1000);
  vi.advanceTimersByTime(1000);
  await Promise.all(chores.flatMap((chore) => chore.mock.results.map(({ value }) => value)));
}

/** Plays until it is the other side's move. */
async function handOver(seats) {
  const { side } = await nextAction(seats);
  while ((await nextAction(seats)).side === side) await play(seats, 1);
}

/** A browser's subscription, and its way to read a message (RFC 8291). */
function device(endpoint = 'https://fcm.googleapis.com/fcm/send/1') {
  const [curve, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const own = curve.generateKeys();
  const read = (bytes) => {
    const body = Buffer.from(bytes);
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (...parts) => Buffer.from(hkdfSync('sha256', ...(parts as [any, any, any, any])));
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), own, sender]);
    const secret = derive(curve.computeSecret(sender), auth, info, 32);
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const cipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
    const plain = Buffer.concat([
      cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)),
      cipher.final(),
    ]);
    return JSON.parse(plain.subarray(0, plain.lastIndexOf(2)).toString());
  };
  return { read, body: { endpoint, keys: { p256dh: own.toString('base64url'), auth: auth.toString('base64url') } } };
}

describe.each(DATABASES)('on $name', ({ url }) => {
  test('a side that misses its deadline loses, with nobody looking; each move has the whole time', async () => {
    const { servers } = await serversHere(url);
    const { seats } = await begun(servers, { deadline: DAY });
    const untimed = await begun(servers);
    await pass(DAY - 10);
    await handOver(seats);
    await pass(DAY - 10);
    // A side's own moves and chat do not wind its clock back.
    await seats[1].post('/chat', { text: 'Thinking' });
    await seats[1].ask('draw');
    expect(await seats[0].get('/summary')).toMatchObject({ status: 'playing', decider: 1, due: Date.now() + 10_000 });
    await pass(10);
    expect(await seats[0].get('/summary')).toMatchObject({ status: 'over', winner: 0, due: null });
    const { moves } = await seats[0].get('/record');
    expect(moves.filter(({ action }) => action?.kind === 'outOfTime')).toMatchObject([{ side: 1 }]);
    await pass(3650 * DAY);
    await play(untimed.seats, 1);
    expect(await untimed.seats[0].get()).toMatchObject({ status: 'playing', revision: 2 });
    expect(servers.flatMap(({ reports }) => reports)).toEqual([]);
  });

  test('an inviter who is away when the friend joins has a day to come, and then the usual time', async () => {
    const { servers } = await serversHere(url);
    const [late, absent] = [await begun(servers, { deadline: 900 }), await begun(servers, { deadline: 900 })];
    await pass(DAY / 2);
    await play(late.seats, 1);
    expect(await late.seats[1].get('/summary')).toMatchObject({ decider: 0, due: Date.now() + 900_000 });
    await pass(900);
    expect(await late.seats[1].get('/summary')).toMatchObject({ status: 'over', winner: 1 });
    expect(await absent.seats[1].get('/summary')).toMatchObject({ status: 'playing' });
    await pass(DAY / 2 - 900);
    expect(await absent.seats[1].get('/summary')).toMatchObject({ status: 'over', winner: 1 });
  });

  test('a move that fell due while the server was stopped gets another hour', async () => {
    const { servers, place } = await serversHere(url);
    const { created } = await begun(servers, { deadline: DAY });
    for (const server of servers) await server.stop();
    await pass(2 * DAY);
    servers.push(await serverHere(place));
    const seat = new Holder(servers.at(-1), created.id, created.seat);
    await pass(HOUR - 1);
    expect(await seat.get('/summary')).toMatchObject({ status: 'playing' });
    await pass(1);
    expect(await seat.get('/summary')).toMatchObject({ status: 'over', winner: 1 });
  });

  test('an invitation lapses after 30 days, and makes room for another', async () => {
    limit({ openInvitations: 1 });
    const { servers } = await serversHere(url);
    const { invitation, join } = await invited(servers);
    await pass(30 * DAY - 1);
    expect(await invitation.get('/summary')).toMatchObject({ status: 'waiting' });
    await expect(invited(servers)).rejects.toThrow('429');
    await pass(1);
    await invited(servers);
    expect(await invitation.get('/summary')).toMatchObject({ status: 'lapsed' });
    expect(await join()).toMatchObject(refusal(410, '30 days'));
  });

  async function subscribed() {
    const post = vi.fn<(...sent: any[]) => Promise<Response>>(async () => new Response(null, { status: 201 }));
    const { servers, place } = await serversHere(url, { post });
    const { seats, created, watcher } = await begun(servers, { name: 'Ann' });
    const phone = device();
    bodyOf(await seats[1].send('PUT', '/devices', phone.body));
    return { post, servers, place, seats, created, watcher, phone };
  }

  test('an absent player is told once of each move, and of the end, in words that only their device can read', async () => {
    const { post, servers, seats, created, phone } = await subscribed();
    await pass(5);
    expect(post).not.toHaveBeenCalled();
    await handOver(seats);
    for (const seconds of [5, HOUR]) await pass(seconds);
    expect(post).toHaveBeenCalledOnce();
    const [endpoint, { headers, body, redirect }] = post.mock.calls[0];
    expect([endpoint, redirect]).toEqual([phone.body.endpoint, 'manual']);
    for (const server of servers)
      expect(headers.Authorization).toContain(`k=${(await call(server, 'GET', '')).body.push}`);
    const address = `#/online/${created.id}?side=1`;
    expect(phone.read(body)).toEqual({ title: 'Your move', body: 'Skirmish at the ford, against Ann', address });
    await seats[0].ask('resign');
    await pass(5);
    expect(post.mock.calls.map(([, sent]) => phone.read(sent.body).title)).toEqual(['Your move', 'The battle is over']);
  });

  test('a player who is present is told only on leaving without having moved', async () => {
    const { post, seats } = await subscribed();
    const { socket, news } = await seats[1].listen();
    await handOver(seats);
    await pass(5);
    expect(post).not.toHaveBeenCalled();
    socket.send('away');
    while (news.at(-1).present?.[1] !== false) await new Promise((resolve) => socket.once('message', resolve));
    await pass(20);
    expect(post).toHaveBeenCalledOnce();
  });

  test('a service that fails is tried again, and a device that is gone or removed is not', async () => {
    const { post, seats } = await subscribed();
    const removed = device('https://web.push.apple.com/2');
    for (const method of ['PUT', 'DELETE']) bodyOf(await seats[1].send(method, '/devices', removed.body));
    post.mockRejectedValueOnce(new Error('No route')).mockResolvedValueOnce(new Response('', { status: 503 }));
    post.mockResolvedValueOnce(new Response('', { status: 410 }));
    await handOver(seats);
    for (const [seconds, calls] of [
      [5, 1],
      [5, 1],
      [300, 2],
      [300, 3],
    ]) {
      await pass(seconds);
      expect(post).toHaveBeenCalledTimes(calls);
    }
    await seats[0].ask('resign');
    await pass(300);
    expect(post).toHaveBeenCalledTimes(3);
  });

  test('only known push services are taken, and a seat’s newest eight devices', async () => {
    const { post, seats, watcher } = await subscribed();
    for (const endpoint of [
      'https://push.example/1',
      'http://fcm.googleapis.com/1',
      'https://fcm.googleapis.com:8443/1',
      'https://fcm.googleapis.com.example/1',
      'https://fcm.googleapis.com@push.example/1',
      'https://fcm.googleapis.com\\@push.example/1',
      'https://push.example/web.push.apple.com',
    ]) {
      expect(await seats[1].send('PUT', '/devices', device(endpoint).body), endpoint).toMatchObject(refusal(422));
    }
    const keyless = { ...device().body, keys: { p256dh: 'a', auth: 'b' } };
    expect(await seats[1].send('PUT', '/devices', keyless)).toMatchObject(refusal(422, 'keys'));
    expect(await watcher.send('PUT', '/devices', device().body)).toMatchObject(refusal(403));
    const known = ['updates.push.services.mozilla.com', 'web.push.apple.com', 'wns2-par02p.notify.windows.com'];
    const newest = Array.from({ length: 8 }, (_, index) => `https://${known[index % 3]}/${index}`);
    await pass(1);
    for (const endpoint of newest) bodyOf(await seats[1].send('PUT', '/devices', device(endpoint).body));
    await handOver(seats);
    await pass(5);
    expect(new Set(post.mock.calls.map(([endpoint]) => endpoint))).toEqual(new Set(newest));
  });

  test.runIf(url)(
    'a visitor whose server has died is present for a minute, and one whose server lives, still',
    async () => {
      const { servers, place } = await serversHere(url);
      const { seats, created } = await begun(servers);
      const stranded = { match: created.id, socket: 'stranded', side: 1, until: Date.now() + 60_000 };
      await inDatabase(place, (db) => db.insertInto('presence').values(stranded).execute());
      const { news, socket } = await seats[0].listen();
      expect(news.at(-1).present).toEqual([true, true]);
      await pass(42);
      vi.advanceTimersByTime(19_000);
      await pass(1);
      socket.send('ping');
      while (news.at(-1).present.join() !== 'true,false')
        await new Promise((resolve) => socket.once('message', resolve));
      expect(servers.flatMap(({ reports }) => reports)).toEqual([]);
    },
  );
});
