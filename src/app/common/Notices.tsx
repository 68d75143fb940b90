import type { ReactElement } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { t } from '../words';
import styles from './Notices.module.css';
import { causeOf } from './refused';
import { Tool } from './Tool';

export interface Action {
  label: string;
  run(): void;
}

interface Notice {
  /** A later notice on the same topic replaces this one. */
  topic: string;
  text: string;
  actions?: Action[];
  /** It warns of unsaved work, and so follows the player to other screens. */
  lasting?: boolean;
}

const queue = new ToastQueue<Notice & { hash: string }>();

/** A notice belongs to the screen whose address it was given at. */
export function leaveNoticesBehind(): void {
  for (const { key, content } of queue.visibleToasts)
    if (!content.lasting && content.hash !== location.hash) queue.close(key);
}

export function dismiss(topic: string): void {
  for (const { key, content } of queue.visibleToasts) if (content.topic === topic) queue.close(key);
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  queue.add({ ...notice, hash: location.hash });
}

export function notifyOfFailure(error: unknown): void {
  notify({ topic: 'failure', text: t('failed', { cause: causeOf(error) }) });
}

export function Actions({ actions }: { actions: Action[] }): ReactElement[] {
  return actions.map((action) => (
    <button key={action.label} onClick={() => action.run()}>
      {action.label}
    </button>
  ));
}

export function Notices(): ReactElement {
  return (
    <ToastRegion queue={queue} className={styles.notices} aria-label={t('notices')}>
      {({ toast }) => (
        <Toast toast={toast}>
          <ToastContent className={styles.notice}>
            <Text slot="title" elementType="p">
              {toast.content.text}
            </Text>
            {toast.content.actions && (
              <div className={`row ${styles.actions}`}>
                <Actions actions={toast.content.actions} />
              </div>
            )}
            <Tool glyph="close" label={t('dismiss')} onClick={() => queue.close(toast.key)} />
          </ToastContent>
        </Toast>
      )}
    </ToastRegion>
  );
}
