/** What follows the `#`: `/play/ID?seed=7` is the screen `play`, with the subject `ID`. */
export interface Address {
  screen: string;
  subject: string;
  query: URLSearchParams;
}

type Query = Record<string, string | number | undefined>;

export function readAddress(hash: string): Address {
  const [path = '', query] = hash.replace(/^#\/?/, '').split('?');
  const [screen = '', subject = ''] = path.split('/');
  return { screen, subject: new URLSearchParams(`s=${subject}`).get('s')!, query: new URLSearchParams(query) };
}

export function address(screen = '', subject = '', query: Query = {}): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  const path = subject ? `${screen}/${encodeURIComponent(subject)}` : screen;
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
}

export function wholeNumberIn(query: URLSearchParams, key: string): number | undefined {
  const typed = query.get(key)?.trim() ?? '';
  return /^\d{1,15}$/.test(typed) ? Number(typed) : undefined;
}

export function goTo(hash: string): void {
  location.hash = hash;
}

/** Opens the screen at this address afresh. */
export function reopenScreen(): void {
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Changes where a reload would land, and leaves the screen and the Back button alone. */
export function rewriteAddress(hash: string): void {
  try {
    history.replaceState(null, '', hash);
  } catch {
    // Browsers ration these calls; the next one catches up.
  }
}
