import type { ReactElement } from 'react';
import { address } from '../address';
import { t } from '../words';
import { usePageTitle } from './page-title';
import { Glyph } from './Tool';
import styles from './PageBar.module.css';

/** The top of a page that is not a battle. */
export function PageBar({ title }: { title: string }): ReactElement {
  usePageTitle(title);
  return (
    <nav className={styles.bar}>
      {history.length > 1 && (
        <button className="quiet" onClick={() => history.back()}>
          <Glyph name="back" />
          {t('back')}
        </button>
      )}
      <h2>{title}</h2>
      <a className="button quiet" href={address()}>
        {t('toLibrary')}
      </a>
    </nav>
  );
}
