import { useState, type ReactElement } from 'react';
import { download } from '../common/download';
import { FileButton } from '../common/FileButton';
import { notifyOfFailure } from '../common/Notices';
import { RestoredDialog, restoreFrom, type Restoration } from './Restored';
import { t } from './words';

async function saveBackup(): Promise<void> {
  const { backUp } = await import('../storage/backup');
  const bytes = (await backUp()) as Uint8Array<ArrayBuffer>;
  download(new Blob([bytes]), `hexfield backup ${new Date().toISOString().slice(0, 10)}`, 'zip');
}

export function Backup({ onRestored }: { onRestored: () => void }): ReactElement {
  const [result, setResult] = useState<Restoration>();
  const read = async (file: File): Promise<void> => {
    setResult(await restoreFrom(file));
    onRestored();
  };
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
      {result && <RestoredDialog result={result} onClose={() => setResult(undefined)} />}
    </section>
  );
}
