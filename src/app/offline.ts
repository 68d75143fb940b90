import { notify } from './common/Notices';
import { t } from './words';

function announce(): void {
  // Only the first screen says so: in a match it could wait.
  if (/^#?\/?$/.test(location.hash)) notify({ topic: 'update', text: t('update.ready') });
}

/**
 * Keeps the whole game for play without a network. A new version is fetched in the background and takes over only
 * once every tab of the old one has closed, so it never interrupts a match.
 */
export async function keepForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const check = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller) announce();
  };
  registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', check));
  check();
}
