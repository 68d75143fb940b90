import type { ReactElement } from 'react';
import { create } from 'zustand';
import { t } from '../words';
import { causeOf } from './refused';
import { Tool } from './Tool';

interface Notice {
  /** A later notice on the same topic replaces this one. */
  topic: string;
  text: string;
  action?: { label: string; run(): void };
}

const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(topic: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.topic !== topic) }));
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
}

export function notifyOfFailure(error: unknown): void {
  notify({ topic: 'failure', text: t('failed', { cause: causeOf(error) }) });
}

export function Notices(): ReactElement {
  const { notices } = useNotices();
  return (
    <div className="notices">
      {notices.map(({ topic, text, action }) => (
        <div key={topic} className="notice" role="alert">
          <p>{text}</p>
          {action && <button onClick={() => action.run()}>{action.label}</button>}
          <Tool glyph="close" label={t('dismiss')} onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
