import type { ReactElement } from 'react';
import { Dialog } from '../common/Dialog';
import { causeOf } from '../common/refused';
import type { Restored } from '../storage/backup';
import { t } from './words';

/** It has no counts if the file could not be read at all. */
export type Restoration = Partial<Restored> & Pick<Restored, 'failures'>;

export async function restoreFrom(file: File): Promise<Restoration> {
  try {
    const { restore } = await import('../storage/backup');
    return await restore(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return { failures: [causeOf(error)] };
  }
}

export function RestoredDialog({ result, onClose }: { result: Restoration; onClose: () => void }): ReactElement {
  const { added, already = 0, failures } = result;
  const title = added === undefined ? 'files.refused' : failures.length > 0 ? 'files.partly' : 'backup.restored';
  return (
    <Dialog title={t(title)} onClose={onClose}>
      {added !== undefined && <p>{t('backup.counts', { added, already })}</p>}
      {failures.length > 0 && <pre>{failures.join('\n')}</pre>}
    </Dialog>
  );
}
