import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Failure } from './terminal';

/** What a computer without IPv6 says of ::1. */
const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

/** With no host it listens on both addresses that `localhost` may mean, so that no other program answers for it. */
export async function listen(make: () => Server, asked: number, host?: string): Promise<AddressInfo> {
  const first = make();
  let port = asked;
  try {
    await once(first.listen(asked, host ?? '127.0.0.1'), 'listening');
    ({ port } = first.address() as AddressInfo);
    if (host === undefined) await once(make().listen(port, '::1'), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (first.listening && NO_IPV6.includes(code)) return first.address() as AddressInfo;
    first.close();
    if (code !== 'EADDRINUSE') {
      throw new Error(`Cannot serve on ${host ? `${host}, ` : ''}port ${port}: ${message}`, { cause: error });
    }
    if (asked === 0 && port !== 0) return listen(make, 0);
    throw new Failure([
      `Port ${port} is already in use. If that is Hexfield, it is at http://localhost:${port}/`,
      'If not, stop that program, or choose another port with --port.',
      'Saved matches belong to an address, so those saved on one port do not show on another.',
    ]);
  }
  return first.address() as AddressInfo;
}

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

const everywhere = (address: string): boolean => address === '0.0.0.0' || address === '::';

/** Where this computer finds it. */
export function ownUrl({ address, port }: AddressInfo): string {
  return urlOf(everywhere(address) || address === '127.0.0.1' || address === '::1' ? 'localhost' : address, port);
}

/** Where others on the network find it, if they can. */
export function networkUrl({ address, port }: AddressInfo): string | null {
  if (!everywhere(address)) return address.startsWith('127.') || address === '::1' ? null : urlOf(address, port);
  const own = Object.values(networkInterfaces()).flatMap((each = []) =>
    each.filter((it) => it.family === 'IPv4' && !it.internal),
  );
  // A home network's addresses, before those of containers and tunnels.
  const best = own.find((it) => it.address.startsWith('192.168.')) ?? own[0];
  return best ? urlOf(best.address, port) : null;
}
