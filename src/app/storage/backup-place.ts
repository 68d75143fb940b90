import type { BackupIndex } from '../../formats/backup';
import { newId } from './database';
import { timeIn } from './when';

/** It is added as a `copy` if another version of it is here. */
export type Fate = 'added' | 'copy' | 'already';

export type Listed = NonNullable<BackupIndex['runs']>[number];

export function placeFor(
  listed: Listed,
  here: { id: string }[],
): { fate: Fate; id: string; savedAt: number; restored?: true } {
  const savedAt = timeIn(listed.savedAt) ?? Date.now();
  return here.some(({ id }) => id === listed.id)
    ? { fate: 'copy', id: newId(), savedAt, restored: true }
    : { fate: 'added', id: listed.id, savedAt, restored: listed.restored };
}
