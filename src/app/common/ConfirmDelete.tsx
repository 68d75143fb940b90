import type { ReactElement, ReactNode } from 'react';
import { Dialog } from './Dialog';
import { t } from '../words';

interface ConfirmDeleteProps {
  title: string;
  onDelete: () => void;
  onClose: () => void;
  /** What will happen, if not that it is gone for good. */
  children?: ReactNode;
}

export function ConfirmDelete({ title, onDelete, onClose, children }: ConfirmDeleteProps): ReactElement {
  return (
    <Dialog title={t('delete.ask')} onClose={onClose}>
      {children ?? <p>{t('delete.about', { title })}</p>}
      <footer>
        <button onClick={onDelete}>{t('delete')}</button>
        <button className="main" onClick={onClose}>
          {t('delete.keep')}
        </button>
      </footer>
    </Dialog>
  );
}
