import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { t } from '../words';
import { focusWhenSafe } from './double-press';
import { Tool } from './Tool';
import styles from './Dialog.module.css';

interface DialogProps {
  title: string;
  className?: string;
  /** Its `data-part`, for a game's sheet. */
  part?: string;
  centred?: boolean;
  /** Without it, only the dialog's own buttons lead out. */
  onClose?: () => void;
  children: ReactNode;
}

export function Dialog({ title, className = '', part, centred, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    const [field, button] = [element.querySelector('textarea'), element.querySelector<HTMLElement>('button.main')];
    // Never the close button, whose tooltip would come up unasked.
    if (field || !button) (field ?? element).focus({ preventScroll: true });
    else focusWhenSafe(element, button);
    return () => element.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-label={title}
      className={`${styles.dialog} ${centred ? styles.centred : ''} ${className}`}
      data-part={part}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // A second Escape closes a dialog whatever it says.
      onClose={({ currentTarget }) => currentTarget.isConnected && !currentTarget.open && currentTarget.showModal()}
    >
      <header>
        <h2>{title}</h2>
        {onClose && <Tool glyph="close" label={t('close')} onClick={onClose} />}
      </header>
      {children}
    </dialog>
  );
}
