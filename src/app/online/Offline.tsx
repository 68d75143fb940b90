import { useEffect, type ReactElement } from 'react';
import { address, reopenScreen } from '../address';
import { t } from './words';
import styles from '../common/Trouble.module.css';

/** In milliseconds. */
const RETRY = 4000;

export function Offline({ cause }: { cause: string }): ReactElement {
  useEffect(() => {
    const timer = setTimeout(reopenScreen, RETRY);
    return () => clearTimeout(timer);
  }, []);
  return (
    <main className={styles.trouble}>
      <h1>{t('far.offline')}</h1>
      <p role="status">{cause}</p>
      <div className="row">
        <a className="button" href={address()}>
          {t('toLibrary')}
        </a>
      </div>
    </main>
  );
}
