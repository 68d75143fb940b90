import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Spot } from '../../battlefield/contract';
import { useSession } from './session';
import styles from './Notes.module.css';

/** What is good to know, but not needed to answer. Where room is short it scrolls, and turns to whatever is new. */
export function Notes({ tapped, children }: { tapped: Spot | undefined; children: ReactNode }): ReactElement {
  const { view, picks, armed } = useSession();
  const notes = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tapped) notes.current!.querySelector('[data-part=details]')?.scrollIntoView({ block: 'nearest' });
  }, [tapped]);
  useEffect(() => {
    notes.current!.scrollTo(0, 0);
  }, [view, picks, armed]);
  return (
    <div ref={notes} className={styles.notes} data-part="notes" tabIndex={0}>
      {children}
    </div>
  );
}
