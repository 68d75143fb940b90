import type { ReactElement } from 'react';
import { Dialog } from './Dialog';
import { t } from '../words';

export function ConfirmDelete(props: { title: string; onDelete: () => void; onClose: () => void }): ReactElement {
  const { title, onDelete, onClose } = props;
  return (
    <Dialog title={t('delete.ask')} onClose={onClose}>
      <p>{t('delete.about', { title })}</p>
      <footer>
        <button onClick={onDelete}>{t('delete')}</button>
        <button className="main" onClick={onClose}>
          {t('delete.keep')}
        </button>
      </footer>
    </Dialog>
  );
}
