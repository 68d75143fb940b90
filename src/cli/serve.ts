import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import open from 'open';
import sirv from 'sirv';
import { Failure, print, printJson, warn } from './terminal';

interface Flags {
  port: number;
  open?: true;
  json?: true;
}

function siteServer(site: string): Server {
  // `dev` looks each file up afresh, so the site can be rebuilt under a running server.
  const files = sirv(site, { dev: true, etag: true });
  return createServer((request, response) => {
    // Nothing here is big enough to fetch in parts, and sirv throws on a backward range.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
}

/** What a computer without IPv6 says of ::1. */
const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

/** Listens on both addresses that `localhost` may mean, so that no other program answers for it. Gives the port. */
async function listen(site: string, asked: number): Promise<number> {
  const [v4, v6] = [siteServer(site), siteServer(site)];
  let port = asked;
  try {
    await once(v4.listen(asked, '127.0.0.1'), 'listening');
    ({ port } = v4.address() as AddressInfo);
    await once(v6.listen(port, '::1'), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (v4.listening && NO_IPV6.includes(code)) return port;
    v4.close();
    if (code !== 'EADDRINUSE') throw new Error(`Cannot serve on port ${port}: ${message}`, { cause: error });
    if (asked === 0 && port !== 0) return listen(site, 0);
    throw new Failure([
      `Port ${port} is already in use. If that is Hexfield, it is at http://localhost:${port}/`,
      'If not, stop that program, or choose another port with --port.',
      'Saved matches belong to an address, so those saved on one port do not show on another.',
    ]);
  }
  return port;
}

/** The address is already printed, so a machine with no browser loses nothing. */
async function openBrowser(url: string): Promise<void> {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, BROWSER } = process.env;
  if (process.platform === 'linux' && !(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME || BROWSER)) return;
  const giveUp = (): void => warn('No browser could be opened. Open the address yourself.');
  await open(url).then((browser) => browser.on('error', giveUp), giveUp);
}

export async function serve(site: string, flags: Flags): Promise<void> {
  if (!existsSync(join(site, 'index.html'))) throw new Error('The game is not built yet. Run "npm run build".');
  const port = await listen(site, flags.port);
  const url = `http://localhost:${port}/`;
  if (flags.json) printJson({ url, port });
  else print([`Hexfield is at ${url}`, 'Press Ctrl+C to stop.']);
  if (flags.open) await openBrowser(url);
}
