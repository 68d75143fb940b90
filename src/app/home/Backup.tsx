import { useEffect, useState, type ReactElement } from 'react';
import { download } from '../common/download';
import { FileButton } from '../common/FileButton';
import { notifyOfFailure } from '../common/Notices';
import { ownCampaigns, runs } from '../storage/campaigns';
import { listMatches } from '../storage/matches';
import { dueSince, noteBackup, useBackupTimes } from '../storage/safekeeping';
import { listScenarios } from '../storage/scenarios';
import { listSeats } from '../storage/seats';
import { dayOf, whenOf } from '../storage/when';
import { t } from './words';
import shelves from './Shelf.module.css';

async function saveBackup(): Promise<void> {
  const { backUp } = await import('../storage/backup');
  const bytes = (await backUp()) as Uint8Array<ArrayBuffer>;
  download(new Blob([bytes]), `hexfield backup ${dayOf(new Date())}`, 'zip');
  noteBackup();
}

function onSave(): void {
  saveBackup().catch(notifyOfFailure);
}

/** Suggests a backup once work has gone some days without one. */
export function BackupDue(): ReactElement | null {
  const times = useBackupTimes();
  const [since, setSince] = useState<number>();
  useEffect(() => {
    Promise.all([listMatches(), listScenarios(), listSeats(), runs.list(), ownCampaigns.list()]).then((lists) => {
      const saves = lists.flat().map(({ savedAt }) => savedAt ?? 0);
      setSince(dueSince(times, saves, Date.now()));
    }, notifyOfFailure);
  }, [times]);
  if (since === undefined) return null;
  return (
    <div className={shelves.backupDue}>
      <p>{t('backup.due', { when: whenOf(since) })}</p>
      <button onClick={onSave}>{t('backup.now')}</button>
    </div>
  );
}

export function Backup({ onFile }: { onFile: (file: File | undefined) => void }): ReactElement {
  return (
    <section className={shelves.shelf} aria-label={t('backup')}>
      <header>
        <h2>{t('backup')}</h2>
        <p>{t('backup.about')}</p>
        <div className="row">
          <button onClick={onSave}>{t('backup.save')}</button>
          <FileButton label={t('backup.restore')} onFiles={([file]) => onFile(file)} />
        </div>
      </header>
    </section>
  );
}
