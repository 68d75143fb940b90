import { useEffect, useRef, type ReactElement } from 'react';
import type { Deciding } from '../table/kit';
import { prefer, usePreferences } from '../table/preferences';
import { useTable } from '../table/table';
import { t } from '../words';
import styles from './Tip.module.css';

function markRead(id: string): void {
  prefer({ tipsRead: [...new Set([...usePreferences.getState().tipsRead, id])] });
}

function momentOf({ decision, picks, armed }: Deciding): string {
  const { kind } = decision.prompt;
  return armed ? `${kind} armed` : picks.length > 0 ? `${kind} picked` : kind;
}

/** Teaches by playing: a word on each kind of decision, the first time that it comes. */
export function Tip({ deciding }: { deciding: Deciding | undefined }): ReactElement | null {
  const { setting } = useTable();
  const { tips, tipsRead } = usePreferences();
  const moment = deciding && momentOf(deciding);
  const id = `${setting.ruleset.id} ${moment}`;
  const words = tips && moment && !tipsRead.includes(id) ? setting.ruleset.messages[`tip.${moment}`] : undefined;

  // A tip is read once play has moved on to another kind of decision, so that changing one's mind does not lose it.
  const asked = deciding?.decision.prompt.kind;
  const shown = useRef(new Set<string>());
  useEffect(() => {
    const ids = shown.current;
    return () => {
      for (const each of ids) markRead(each);
      ids.clear();
    };
  }, [asked]);
  useEffect(() => {
    if (words) shown.current.add(id);
  }, [id, words]);

  if (!words) return null;
  return (
    <section key={id} className={styles.tip} data-part="tip" aria-label={t('tip')} aria-live="polite">
      <p>{words}</p>
      <button className="quiet" onClick={() => prefer({ tips: false })}>
        {t('tips.skip')}
      </button>
    </section>
  );
}
