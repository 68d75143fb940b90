import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { wholeNumber } from './input';
import { print, printJson, warn } from './terminal';

const USUAL_PORT = 4173;
const PORTS_TO_TRY = 50;

interface Flags {
  port?: number;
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

/** Listens on the first of some ports that is free, on this computer only. */
async function listen(server: Server, ports: readonly number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') throw new Error(`Cannot serve on port ${port}: ${message}`, { cause: error });
    }
  }
  const taken = ports.length > 1 ? `Ports ${ports[0]} to ${ports.at(-1)} are` : `Port ${ports[0]} is`;
  throw new Error(`${taken} already in use. Choose another with --port, or any free one with --port 0.`);
}

/** The address is already printed, so a machine with no browser loses nothing. */
async function openBrowser(url: string): Promise<void> {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, BROWSER } = process.env;
  if (process.platform === 'linux' && !(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME || BROWSER)) return;
  const giveUp = (): void => warn('No browser could be opened. Open the address yourself.');
  await open(url).then((browser) => browser.on('error', giveUp), giveUp);
}

async function serve(site: string, flags: Flags): Promise<void> {
  if (!existsSync(join(site, 'index.html'))) throw new Error('The game is not built yet. Run "npm run build".');
  const usual = Array.from({ length: PORTS_TO_TRY }, (_, index) => USUAL_PORT + index);
  const port = await listen(siteServer(site), flags.port === undefined ? usual : [flags.port]);
  const url = `http://localhost:${port}/`;
  if (flags.json) printJson({ url, port });
  else print([`Hexfield is at ${url}`, 'Press Ctrl+C to stop.']);
  if (flags.port === undefined && port !== USUAL_PORT) {
    warn(`Port ${USUAL_PORT} is in use. Saved matches belong to an address, so any saved there will not show here.`);
  }
  if (flags.open) await openBrowser(url);
}

export function addServe(program: Command, site: string): void {
  program
    .command('serve')
    .description('serve the game on this computer (the default command)')
    .option('--port <n>', `0 takes any free port (default: ${USUAL_PORT}, or the next free one)`, wholeNumber(0, 65535))
    .option('--open', 'open the game in a browser')
    .option('--json', 'print the address as JSON')
    .action((flags: Flags) => serve(site, flags));
}
