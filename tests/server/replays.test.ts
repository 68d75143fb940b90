import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { frozenAt } from '../formats/frozen';
import { call } from './client';
import { DATABASES, newPlace, onPostgres } from './places';
import { limit, refusal, serverHere, serversHere } from './servers';

const replay = JSON.parse(String(frozenAt(2)('ancients.links.json'))).record;
/** What a server with the second schema stored. It is never regenerated. */
const frozen = (name) => readFileSync(new URL(`../fixtures/server-2/${name}`, import.meta.url));

describe.each(DATABASES)('on $name', ({ url }) => {
  test('a replay gets one short id however often it is sent, and any server gives it back', async () => {
    const { servers } = await serversHere(url);
    const [first, again] = [
      await call(servers[0], 'POST', '/replays', { replay }),
      await call(servers.at(-1), 'POST', '/replays', { replay }),
    ];
    expect([first.status, first.body]).toEqual([201, { id: expect.stringMatching(/^\w{20}$/) }]);
    expect(again.body).toEqual(first.body);
    expect((await call(servers.at(-1), 'GET', `/replays/${first.body.id}`)).body).toEqual({ replay });
    for (const id of [first.body.id.slice(1), '%00'])
      expect(await call(servers[0], 'GET', `/replays/${id}`)).toMatchObject(refusal(404, 'no such replay'));
  });

  test('what is not a replay, or is too much, is refused', async () => {
    limit({ replayBytes: 1024, creation: { points: 2, duration: 3600 } });
    const [server] = (await serversHere(url)).servers;
    const send = (text) => call(server, 'POST', '/replays', { replay: text });
    expect(await send('<script>')).toMatchObject(refusal(400, 'replay'));
    expect(await send(replay)).toMatchObject(refusal(413, '1 kB'));
    expect((await send('2.a')).status).toBe(201);
    expect(await send('2.b')).toMatchObject(refusal(429, 'Too many'));
  });

  test('a short link that the second schema stored still leads to its replay', async () => {
    const place = await newPlace(url);
    if (url) await onPostgres(place.url, gunzipSync(frozen('postgres.sql.gz')).toString());
    else writeFileSync(join(place.folder, 'hexfield.sqlite'), gunzipSync(frozen('hexfield.sqlite.gz')));
    const server = await serverHere(place);
    onTestFinished(async () => {
      await server.stop();
      await place.remove();
    }, 120_000);
    expect((await call(server, 'GET', `/replays/${JSON.parse(String(frozen('told.json'))).id}`)).body).toEqual({
      replay,
    });
  });
});
