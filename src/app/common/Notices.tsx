import type { ReactElement } from 'react';
import { create } from 'zustand';
import { t } from '../words';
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

const useNotices = create<{ notices: (Notice & { hash: string })[] }>(() => ({ notices: [] }));

/** A notice belongs to the screen whose address it was given at. */
export function leaveNoticesBehind(): void {
  useNotices.setState(({ notices }) => ({
    notices: notices.filter(({ lasting, hash }) => lasting || hash === location.hash),
  }));
}

export function dismiss(topic: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.topic !== topic) }));
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  useNotices.setState(({ notices }) => ({ notices: [...notices, { ...notice, hash: location.hash }] }));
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
  const { notices } = useNotices();
  return (
    <div className="notices">
      {notices.map(({ topic, text, actions }) => (
        <div key={topic} className="notice" role="alert">
          <p>{text}</p>
          {actions && (
            <div className="row">
              <Actions actions={actions} />
            </div>
          )}
          <Tool glyph="close" label={t('dismiss')} onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
