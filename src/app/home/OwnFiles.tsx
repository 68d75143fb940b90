import { useEffect, useState, type ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { FileError } from '../../formats/file-error';
import { checkScenario } from '../../formats/scenario-file';
import { loadRuleset } from '../../games';
import { address } from '../address';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { FileButton } from '../common/FileButton';
import { notifyOfFailure } from '../common/Notices';
import { Glyph, Tool } from '../common/Tool';
import { deleteScenario, exportScenario, isUnsaved, listScenarios, type OwnScenario } from '../storage/scenarios';
import { whenOf } from '../storage/when';
import { Backup } from './Backup';
import { edit, useFileOpener, type FileListeners } from './file-opener';
import { ScenarioCard } from './ScenarioCard';
import { t } from './words';
import { MakePack } from '../on-demand';
import card from './ScenarioCard.module.css';
import shelves from './Shelf.module.css';
import styles from './OwnFiles.module.css';

/** One with problems has no setting, and leads to the workshop. */
interface Own {
  id: string;
  title: string;
  changed: string;
  setting?: Setting;
  problems?: number;
}

function changedOf({ id, savedAt, restored }: OwnScenario): string {
  if (isUnsaved(id)) return t('storage.unsaved');
  const parts = [restored && t('saved.restored'), savedAt && t('files.changed', { when: whenOf(savedAt) })];
  return parts.filter(Boolean).join(' · ');
}

async function ownScenarios(): Promise<Own[]> {
  const found: Own[] = [];
  for (const stored of await listScenarios()) {
    const { id, scenario, twinOf } = stored;
    const own = { id, title: scenario.title, changed: changedOf(stored) };
    const ruleset = twinOf === undefined ? await loadRuleset(scenario.ruleset) : undefined;
    try {
      if (ruleset) found.push({ ...own, setting: checkScenario(ruleset, scenario).setting });
      // Its game is not here. Opening it says so.
      else if (twinOf === undefined) found.push({ ...own, problems: 1 });
    } catch (error) {
      found.push({ ...own, problems: error instanceof FileError ? error.problems.length : 1 });
    }
  }
  return found;
}

/** The player's own scenarios, the way in for any file, and the backup of it all. */
export function OwnFiles({ onChoose, onAdded }: Partial<FileListeners>): ReactElement {
  const [own, setOwn] = useState<Own[]>([]);
  const [doomed, setDoomed] = useState<Own>();
  const [packing, setPacking] = useState(false);
  const added = (): void => {
    ownScenarios().then(setOwn, notifyOfFailure);
    onAdded?.();
  };
  const { open, dialogs } = useFileOpener({ onChoose, onAdded: added });
  useEffect(() => void ownScenarios().then(setOwn, notifyOfFailure), []);
  const remove = (id: string): void => {
    setDoomed(undefined);
    deleteScenario(id).then(ownScenarios).then(setOwn, notifyOfFailure);
  };

  return (
    <>
      <section className={shelves.shelf} aria-label={t('files')}>
        <header>
          <h2>{t('files')}</h2>
          <p>{t('files.about')}</p>
          {onChoose && (
            <a className="button" href={address('workshop')}>
              {t('workshop.design')}
            </a>
          )}
          <button onClick={() => setPacking(true)}>{t('files.pack')}</button>
          <FileButton label={t('files.open')} onFiles={([file]) => open(file)} />
        </header>
        <div className={shelves.scenarios}>
          {own.map((each) => {
            const { id, title, changed, setting, problems = 0 } = each;
            return (
              <div key={id} className={isUnsaved(id) ? `${styles.own} ${styles.unsaved}` : styles.own}>
                {setting ? (
                  <ScenarioCard
                    setting={setting}
                    note={changed}
                    onChoose={() => (onChoose ? onChoose(setting, []) : edit(id))}
                  />
                ) : (
                  <button className={card.scenario} data-part="scenario" onClick={() => edit(id)}>
                    <span className={styles.unfinished}>
                      <Glyph name="edit" />
                    </span>
                    <strong>{title}</strong>
                    <small className="faint">{t('files.unfinished', { count: problems })}</small>
                    <small className="faint">{changed}</small>
                  </button>
                )}
                <div>
                  {isUnsaved(id) && (
                    <Tool glyph="save" label={t('storage.exportScenario')} onClick={() => void exportScenario(id)} />
                  )}
                  <Tool glyph="edit" label={t('workshop.edit')} onClick={() => edit(id)} />
                  <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(each)} />
                </div>
              </div>
            );
          })}
        </div>
        {dialogs}
        {packing && (
          <MakePack
            scenarios={own.flatMap(({ setting }) => setting?.scenario ?? [])}
            onClose={() => setPacking(false)}
          />
        )}
        {doomed && (
          <ConfirmDelete title={doomed.title} onDelete={() => remove(doomed.id)} onClose={() => setDoomed(undefined)} />
        )}
      </section>
      <Backup onFile={open} />
    </>
  );
}
