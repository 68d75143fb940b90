import type { ReactElement } from 'react';
import type { Loss } from './draft/losses';
import { t } from './words';
import styles from './LossList.module.css';

/** A large map has thousands of painted hexes. */
const MOST_NAMED = 40;

export function LossList({ losses }: { losses: Loss[] }): ReactElement {
  return (
    <ul className={styles.losses} aria-label={t('loss.list')}>
      {losses.map(({ kind, things }, index) => (
        <li key={index}>
          <b>{kind}</b> {things.slice(0, MOST_NAMED).join(', ')}
          {things.length > MOST_NAMED && ` ${t('loss.more', { count: things.length - MOST_NAMED })}`}
        </li>
      ))}
    </ul>
  );
}
