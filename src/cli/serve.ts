import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import envPaths from 'env-paths';
import { LRUCache } from 'lru-cache';
import open from 'open';
import sirv from 'sirv';
import { startMatchServer, type MatchServer } from '../server';
import { refereesIn } from '../server/threads';
import { listen, networkUrl, ownUrl } from './listen';
import { print, printJson, warn } from './terminal';

interface Flags {
  port: number;
  host?: string;
  data?: string;
  database?: string;
  url?: string;
  open?: true;
  json?: true;
}

type Pages = ReadonlyMap<string, { type: string; text: string }>;

function webServer(site: string, pages: Pages, matches: MatchServer | undefined): Server {
  // `dev` looks each file up afresh, so the site can be rebuilt under a running server.
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // Nothing here is big enough to fetch in parts, and sirv throws on a backward range.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const page = pages.get(unescape(request.url?.split('?')[0] ?? ''));
    if (matches && /^\/api([/?]|$)/.test(request.url ?? '')) matches.request(request, response);
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (page)
      response
        .writeHead(200, { 'Content-Type': `${page.type}; charset=utf-8`, 'Cache-Control': 'no-cache' })
        .end(page.text);
    else files(request, response);
  });
  // Longer than a proxy keeps a connection, or it would now and then send on one that is closing.
  server.keepAliveTimeout = 125_000;
  return matches ? server.on('upgrade', (...parts) => matches.upgrade(...parts)) : server;
}

/** The address is already printed, so a machine with no browser loses nothing. */
async function openBrowser(url: string): Promise<void> {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, BROWSER } = process.env;
  if (process.platform === 'linux' && !(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME || BROWSER)) return;
  const giveUp = (): void => warn('No browser could be opened. Open the address yourself.');
  await open(url).then((browser) => browser.on('error', giveUp), giveUp);
}

function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** A database that is down fails the same way every second, which is said once a minute. */
function reporter(): (error: unknown) => void {
  const said = new LRUCache<string, true>({ max: 100, ttl: 60_000 });
  return (error) => {
    const cause = causeOf(error);
    if (said.has(cause)) return;
    said.set(cause, true);
    warn(`${new Date().toISOString()} ${cause}`);
  };
}

function publicUrl(typed: string): URL {
  const url = URL.parse(typed.replace(/\/?$/, '/'));
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new Error(`--url needs a whole address, such as https://games.example.org/, not "${typed}".`);
}

/** `script` is the built command, which lies beside the site. `pages` are served besides its files. */
export async function serve(script: string, flags: Flags, pages: Pages): Promise<void> {
  const site = join(dirname(script), '..', 'site');
  if (!existsSync(join(site, 'index.html'))) throw new Error('The game is not built yet. Run "npm run build".');
  const { host, data, database } = flags;
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database)) {
    throw new Error('--database needs an address that begins with postgres://. For a folder, use --data.');
  }
  const url = flags.url === undefined ? undefined : publicUrl(flags.url);
  const folder = data ?? envPaths('hexfield', { suffix: '' }).data;
  let bound: AddressInfo | undefined;
  const reachedAt = (): string | null => url?.href ?? (bound ? networkUrl(bound) : null);
  const report = reporter();
  const place = database ? { url: database } : { folder };
  const matches = await startMatchServer({ place, referees: refereesIn(script), host, url, reachedAt, report }).catch(
    (error: unknown) => {
      const trouble = `Cannot open the database${database ? '' : ` in ${folder}`}: ${causeOf(error)}`;
      if (database ?? data) throw new Error(trouble);
      // Play at this computer needs none.
      warn(trouble);
      warn('Matches by link are off. Give --data a folder that can be written to.');
      return undefined;
    },
  );
  bound = await listen(() => webServer(site, pages, matches), flags.port, host).catch(async (error: unknown) => {
    await matches?.close();
    throw error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void Promise.resolve(matches?.close()).finally(() => process.kill(process.pid, signal)));
  }

  const [own, others] = [ownUrl(bound), reachedAt()];
  if (flags.json) printJson({ url: own, port: bound.port });
  else
    print([`Hexfield is at ${own}`, ...(others ? [`Friends can reach it at ${others}`] : []), 'Press Ctrl+C to stop.']);
  if (flags.open) await openBrowser(own);
}
