import Socket from 'partysocket/ws';
import type { News } from '../../host/wire';
import { siteUrl, type Pass } from './api';

/** In milliseconds: how often a socket is asked for a sign of life, and how often to ask by hand while there is none. */
const [HEARTBEAT, POLL] = [20_000, 4000];

/** Hears of a match's changes. `onNews` gets nothing where some may have been missed. It returns the way to stop. */
export function followNews({ match, key }: Pass, onNews: (news?: News) => void): () => void {
  const url = `${siteUrl().replace(/^http/, 'ws')}api/matches/${encodeURIComponent(match)}/socket`;
  const socket = new Socket(url, [], { minReconnectionDelay: 500, maxReconnectionDelay: 5000, maxEnqueuedMessages: 0 });
  const stopped = new AbortController();
  const { signal } = stopped;
  let answered = true;
  const tellPresence = (): void => void socket.send(document.hidden ? 'away' : 'here');
  const probe = (): void => {
    if (socket.readyState !== socket.OPEN) return;
    // A connection that was cut while the device slept can look open for minutes.
    if (!answered) socket.reconnect();
    else socket.send('ping');
    answered = !answered;
  };
  const wake = (): void => {
    tellPresence();
    if (!document.hidden) onNews();
  };
  socket.onopen = () => {
    socket.send(key);
    if (document.hidden) tellPresence();
  };
  socket.onmessage = ({ data }) => {
    answered = true;
    onNews(JSON.parse(data as string) as News);
  };
  socket.onclose = () => (signal.aborted ? undefined : onNews());
  document.addEventListener('visibilitychange', wake, { signal });
  for (const event of ['online', 'offline', 'pageshow']) addEventListener(event, wake, { signal });
  const timers = [
    setInterval(probe, HEARTBEAT),
    setInterval(() => socket.readyState === socket.OPEN || onNews(), POLL),
  ];
  return () => {
    stopped.abort();
    for (const timer of timers) clearInterval(timer);
    socket.close();
  };
}
