import type { ReactElement } from 'react';
import { Dialog } from '../common/Dialog';
import type { Restored } from '../storage/backup';
import { prefer, type Settings } from '../table/preferences';
import { t } from './words';

function namesOf(settings: Settings): string {
  return (Object.keys(settings) as (keyof Settings)[]).map((key) => t(`setting.${key}`)).join(', ');
}

export function RestoredDialog({ result, onClose }: { result: Restored; onClose: () => void }): ReactElement {
  const { counts, failures, remarks, settings } = result;
  const [taken, offered] = [namesOf(settings.taken), namesOf(settings.offered)];
  const lines = [
    t('backup.counts', { added: counts.added + counts.copy, already: counts.already }),
    counts.copy > 0 && t('backup.copies', { count: counts.copy }),
    ...remarks,
    taken && t('backup.settingsTaken', { list: taken }),
    offered && t('backup.settingsKept', { list: offered }),
  ];
  const takeSettings = (): void => {
    prefer(settings.offered);
    onClose();
  };
  return (
    <Dialog title={t(failures.length > 0 ? 'files.partly' : 'backup.restored')} onClose={onClose}>
      {lines.map((line, index) => line && <p key={index}>{line}</p>)}
      {failures.length > 0 && <pre>{failures.join('\n')}</pre>}
      {offered && (
        <footer>
          <button onClick={takeSettings}>{t('backup.useSettings')}</button>
        </footer>
      )}
    </Dialog>
  );
}
