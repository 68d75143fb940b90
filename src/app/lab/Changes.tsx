import { useMemo, type ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { changesBetween } from './changes';
import { t } from './words';
import styles from './Changes.module.css';

const MOST_LISTED = 12;

/** What a comparison is a test of. A draft often has its original's title, so the titles do not say. */
export function Changes({ scenario, variant }: { scenario: Setting; variant: Setting }): ReactElement {
  const lines = useMemo(() => changesBetween(scenario, variant), [scenario, variant]);
  return (
    <section className={styles.changes} aria-label={t('lab.contrasts')}>
      <h3>{t('lab.contrasts')}</h3>
      <ul>
        {lines.slice(0, MOST_LISTED).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > MOST_LISTED && <li>{t('lab.moreContrasts', { count: lines.length - MOST_LISTED })}</li>}
        {lines.length === 0 && <li>{t('lab.alike')}</li>}
      </ul>
    </section>
  );
}
