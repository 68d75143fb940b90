import { useState, type ReactElement } from 'react';
import { Dialog } from '../common/Dialog';
import { download } from '../common/download';
import { FileButton } from '../common/FileButton';
import { notifyOfFailure } from '../common/Notices';
import { causeOf } from '../common/refused';
import type { Restored } from '../storage/backup';
import { t } from '../words';

async function saveBackup(): Promise<void> {
  const { backUp } = await import('../storage/backup');
  const bytes = (await backUp()) as Uint8Array<ArrayBuffer>;
  download(new Blob([bytes]), `hexfield backup ${new Date().toISOString().slice(0, 10)}`, 'zip');
}

export function Backup({ onRestored }: { onRestored: () => void }): ReactElement {
  const [result, setResult] = useState<Partial<Restored> & Pick<Restored, 'failures'>>();
  const read = async (file: File): Promise<void> => {
    try {
      const { restore } = await import('../storage/backup');
      setResult(await restore(new Uint8Array(await file.arrayBuffer())));
      onRestored();
    } catch (error) {
      setResult({ failures: [causeOf(error)] });
    }
  };
  const { added, already = 0, failures = [] } = result ?? {};
  return (
    <section className="shelf" aria-label={t('backup')}>
      <header>
        <h2>{t('backup')}</h2>
        <p>{t('backup.about')}</p>
        <div className="row">
          <button onClick={() => void saveBackup().catch(notifyOfFailure)}>{t('backup.save')}</button>
          <FileButton label={t('backup.restore')} onFiles={([file]) => void (file && read(file))} />
        </div>
      </header>
      {result && (
        <Dialog
          title={t(added === undefined ? 'files.refused' : 'backup.restored')}
          onClose={() => setResult(undefined)}
        >
          {added !== undefined && <p>{t('backup.counts', { added, already })}</p>}
          {failures.length > 0 && <pre>{failures.join('\n')}</pre>}
        </Dialog>
      )}
    </section>
  );
}
