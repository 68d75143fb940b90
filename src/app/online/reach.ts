import type { ServerFacts } from '../../host/wire';
import { siteUrl } from './api';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const HOME_NETWORK =
  /^((10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+){2,3}|\[f[cde].*|[^.:]+|.+\.(local|lan|home\.arpa))$/;

export type Reach = 'computer' | 'network' | 'world';

/** The address to give out, and from how far off it can be reached. */
export function reachOf(server: ServerFacts, own = siteUrl()): { site: string; reach: Reach } {
  const hostOf = (url: string): string => new URL(url).hostname;
  const reach = (url: string): Reach =>
    LOOPBACK.test(hostOf(url)) ? 'computer' : HOME_NETWORK.test(hostOf(url)) ? 'network' : 'world';
  const better =
    server.url && (reach(own) === 'computer' || (reach(own) === 'network' && reach(server.url) === 'world'));
  const site = better ? server.url! : own;
  return { site, reach: reach(site) };
}
