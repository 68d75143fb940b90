import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { startMatchServer } from '../../src/server';
import { LIMITS } from '../../src/server/limits';
import { newRules } from '../../src/server/thread';
import { newPlace, ServerProcess } from './places';

/** The built command on a new database, for a suite's tests: one process, or two on PostgreSQL. */
export function processesOn(url?: string) {
  const site = { place: undefined, servers: [] as ServerProcess[] };
  beforeAll(async () => {
    site.place = await newPlace(url);
    site.servers.push(...Array.from({ length: url ? 2 : 1 }, () => new ServerProcess(site.place)));
    await Promise.all(site.servers.map((server) => server.start()));
  }, 120_000);
  afterAll(async () => {
    await Promise.all(site.servers.map((server) => server.stop()));
    await site.place.remove();
  }, 120_000);
  return site;
}

/** A server in this process, where its clock, limits and dice can be changed. It can call no push service. */
export async function serverHere(place, options = {}) {
  const [rules, reports] = [newRules(), []];
  const matches = await startMatchServer({
    place,
    referees: { run: (_, work) => work(rules), close() {} },
    reachedAt: () => null,
    report: (error) => reports.push(error),
    post: () => expect.unreachable('A push service was called.'),
    ...options,
  });
  const http = createServer(matches.request).on('upgrade', (...parts) => matches.upgrade(...parts));
  http.keepAliveTimeout = 0;
  await once(http.listen(0, '127.0.0.1'), 'listening');
  let stopped;
  const stop = () => (stopped ??= (http.close().closeAllConnections(), matches.close()));
  return { port: (http.address() as AddressInfo).port, reports, stop };
}

/** The same on a new database, for one test: one server, or two on PostgreSQL. */
export async function serversHere(url?: string, options = {}) {
  const place = await newPlace(url);
  const servers = [await serverHere(place, options), ...(url ? [await serverHere(place, options)] : [])];
  onTestFinished(async () => {
    for (const server of servers) await server.stop();
    await place.remove();
  }, 120_000);
  return { place, servers };
}

/** Changes limits for one test. */
export function limit(changes: object) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, changes);
  onTestFinished(() => void Object.assign(LIMITS, before));
}

export function eventually(check) {
  return vi.waitFor(check, { timeout: 60_000, interval: 10 });
}

export function refusal(status: number, words: RegExp | string = /\w/) {
  return { status, body: { error: expect.stringMatching(words) } };
}
