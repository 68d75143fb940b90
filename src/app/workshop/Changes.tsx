import type { ReactElement } from 'react';
import type { Path } from '../../formats/places';
import { notify } from '../common/Notices';
import { Tool } from '../common/Tool';
import { t } from './words';
import { useWorkshop } from './store';
import { cellText } from '../../formats/differences';
import { type Difference } from '../../formats/differences';
import { withRules } from './draft/overrides';
import { compareWithStandard } from './launch';
import { LaunchButton } from './LaunchButton';
import styles from './Changes.module.css';

/** How the draft's rules differ from the standard game. */
export function Changes({ changes, nameOf }: { changes: Difference[]; nameOf: (path: Path) => string }): ReactElement {
  const { store, ruleset } = useWorkshop();
  const restore = ({ path, standard }: Difference): void => {
    const problem = store.attempt((draft) => withRules(ruleset, draft, [{ path, value: standard }]));
    if (problem) notify({ topic: 'failure', text: `${t('sheet.unchanged')} ${problem.message}` });
  };
  const shown = (value: unknown): string => cellText(value) || t('changes.none');
  return (
    <section className={styles.changes} aria-label={t('changes')}>
      <h2>{t('changes')}</h2>
      {changes.length === 0 && <p className="faint">{t('changes.nothing')}</p>}
      <ul>
        {changes.map((change) => {
          const { path, standard, value } = change;
          const name = nameOf(path);
          return (
            <li key={path.join()}>
              <span>{name}</span>
              {standard === undefined && path.length === 2 ? (
                <b>{t('changes.new')}</b>
              ) : (
                <span>
                  <del>{shown(standard)}</del> → <b>{shown(value)}</b>
                </span>
              )}
              <Tool glyph="undo" label={t('changes.restore', { name })} onClick={() => restore(change)} />
            </li>
          );
        })}
      </ul>
      {changes.length > 0 && <LaunchButton to={compareWithStandard}>{t('draft.compare')}</LaunchButton>}
    </section>
  );
}
