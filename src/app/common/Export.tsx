import type { ReactElement } from 'react';
import { NOBODY } from '../../engine/state/board';
import type { MatchRecord } from '../../engine/record/record';
import { holdsSecrets, recordFor } from '../../engine/record/record-view';
import type { Viewer } from '../../engine/view/view';
import { writeRecord } from '../../formats/record-text';
import { lonePerson, TWO_PEOPLE } from '../computer/seats';
import { t } from '../words';
import { download } from './download';
import { Actions, type Action } from './Notices';
import styles from './Export.module.css';

/** A way to export a match, and where that leaves secrets out, what it holds and the way to take everything. */
interface Exports {
  seen: Action;
  whole?: Action;
  about?: string;
}

/** Whose view may leave this device unasked. Without a viewer, only someone alone against the computer is known. */
export function viewToShare(record: MatchRecord, viewer?: Viewer): Viewer {
  if (record.viewer !== undefined || !holdsSecrets(record)) return 'all';
  return typeof viewer === 'number' ? viewer : (lonePerson(record.computers ?? TWO_PEOPLE) ?? NOBODY);
}

export function exportsOf(record: MatchRecord, viewer?: Viewer): Exports {
  const { title, sides } = record.scenario;
  const save = (view: Viewer, name: string) => (): void =>
    download(writeRecord(recordFor(view, record)), name, 'hexfield.json');
  const view = viewToShare(record, viewer);
  const seen = { label: t('export'), run: save(view, title) };
  if (view === 'all') return { seen };
  return {
    seen,
    whole: { label: t('export.whole'), run: save('all', t('export.wholeName', { title })) },
    about: t('export.about', { who: sides[view]?.name ?? t('export.bystander') }),
  };
}

/** The export buttons, for a row. */
export function Export({
  record,
  viewer,
  label,
}: {
  record: MatchRecord;
  viewer?: Viewer;
  label?: string;
}): ReactElement {
  const { seen, whole, about } = exportsOf(record, viewer);
  return (
    <>
      <Actions actions={[{ ...seen, label: label ?? seen.label }]} />
      {whole && (
        <div className={styles.exportWhole}>
          <p className="faint">{about}</p>
          <Actions actions={[whole]} />
        </div>
      )}
    </>
  );
}
