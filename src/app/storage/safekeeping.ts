import * as z from 'zod';
import { remembered } from './remembered';

/** Well inside the seven days without a visit after which Safari clears a site's storage. */
const BACKUP_EVERY = 3 * 24 * 60 * 60 * 1000;

const time = z.number().nullable().catch(null);

/** When the last backup was made, and when something was first saved after it. */
const times = remembered('hexfield.backup', z.object({ backedUp: time, changed: time }));

let asked = false;

/** Follows every save. At the first, the browser is asked not to clear its storage; some put that to the player. */
export function noteSave(): void {
  if (times.use.getState().changed === null) times.change({ changed: Date.now() });
  if (!asked) navigator.storage?.persist?.().catch(() => undefined);
  asked = true;
}

export function noteBackup(): void {
  times.change({ backedUp: Date.now(), changed: null });
}

export const useBackupTimes = times.use;

/** Since when there has been work with no backup, if that is long enough to suggest one. */
export function dueSince(
  { backedUp, changed }: ReturnType<typeof useBackupTimes.getState>,
  saves: readonly number[],
  now: number,
): number | undefined {
  const exposed = saves.filter((savedAt) => savedAt > (backedUp ?? 0));
  const since = Math.min(changed ?? now, ...exposed);
  return exposed.length > 0 && now - since >= BACKUP_EVERY ? since : undefined;
}
