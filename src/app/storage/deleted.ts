import { address, goTo } from '../address';
import { dismiss, notify, notifyOfFailure } from '../common/Notices';
import { t } from '../words';

/** Asks what is to become of the match or draft on screen, which another tab has deleted. */
export function askAboutDeleted(title: string, keep: () => Promise<void>, drop: () => Promise<void>): void {
  const keepIt = (): void => {
    dismiss('deleted');
    void keep();
  };
  const actions = [
    { label: t('delete.keep'), run: keepIt },
    { label: t('storage.letGo'), run: () => void drop().then(() => goTo(address()), notifyOfFailure) },
  ];
  notify({ topic: 'deleted', text: t('storage.deleted', { title }), actions });
}
