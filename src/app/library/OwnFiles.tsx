import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { boardAfter } from '../../engine/record';
import type { Setting } from '../../engine/ruleset';
import { decode } from '../../formats/decode';
import { FileError } from '../../formats/file-error';
import { checkSize } from '../../formats/limits';
import { openFile } from '../../formats/open';
import { checkScenario } from '../../formats/scenario-file';
import { loadRuleset, RULESETS } from '../../rulesets';
import { address, goTo } from '../address';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { Dialog } from '../common/Dialog';
import { notifyOfFailure } from '../common/Notices';
import { causeOf } from '../common/refused';
import { Glyph, Tool } from '../common/Tool';
import { keepAsNew } from '../storage/begin';
import { deleteScenario, keepScenario, listScenarios } from '../storage/scenarios';
import { whenOf } from '../storage/when';
import { draftIn } from '../workshop/draft/read';
import { FileButton } from '../common/FileButton';
import { RestoredDialog, restoreFrom, type Restoration } from './Restored';
import { ScenarioCard } from './ScenarioCard';
import { t } from './words';

/** One with problems has no setting, and leads to the workshop. */
interface Own {
  id: string;
  title: string;
  changed?: string;
  setting?: Setting;
  problems?: number;
}

async function ownScenarios(): Promise<Own[]> {
  const found: Own[] = [];
  for (const { id, scenario, twinOf, savedAt } of await listScenarios()) {
    const own = {
      id,
      title: scenario.title,
      changed: savedAt ? t('files.changed', { when: whenOf(savedAt) }) : undefined,
    };
    const ruleset = twinOf === undefined ? await loadRuleset(scenario.ruleset) : undefined;
    try {
      if (ruleset) found.push({ ...own, setting: checkScenario(ruleset, scenario).setting });
    } catch (error) {
      found.push({ ...own, problems: error instanceof FileError ? error.problems.length : 1 });
    }
  }
  return found;
}

function edit(id: string): void {
  goTo(address('workshop', id));
}

interface OwnFilesProps {
  /** Without it, a scenario that is chosen opens in the workshop. */
  onChoose?: (setting: Setting, warnings: string[]) => void;
  /** Counts the backups restored elsewhere on the page. */
  restores?: number;
  onRestored?: () => void;
}

/** The player's own scenarios, and the way in for any file: by its button, or dropped on the page. */
export function OwnFiles({ onChoose, restores, onRestored }: OwnFilesProps): ReactElement {
  const [own, setOwn] = useState<Own[]>([]);
  const [refused, setRefused] = useState<{ name: string; cause: string; mend?: () => Promise<string> }>();
  const [doomed, setDoomed] = useState<Own>();
  const [restored, setRestored] = useState<Restoration>();

  const read = async (file: File): Promise<void> => {
    // A backup is the one file that is a zip archive.
    if ((await file.slice(0, 2).text()) === 'PK') {
      setRestored(await restoreFrom(file));
      return onRestored ? onRestored() : setOwn(await ownScenarios());
    }
    if (/\.tm[xj]$/i.test(file.name)) throw new FileError(t('files.tiled'));
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const opened = await openFile(bytes, RULESETS).catch(async (error: unknown) => {
      const draft = await draftIn(bytes);
      setRefused({
        name: file.name,
        cause: causeOf(error),
        mend: draft && (() => keepScenario(draft, decode(bytes).text)),
      });
    });
    if (!opened) return;
    if (opened.kind === 'record') {
      const screen = boardAfter(opened.record).outcome ? 'replay' : 'match';
      return goTo(address(screen, await keepAsNew(opened.record)));
    }
    onChoose?.(opened.setting, opened.warnings);
    const id = await keepScenario(opened.setting.scenario, decode(bytes).text);
    if (onChoose) setOwn(await ownScenarios());
    else edit(id);
  };
  const open = (file: File | undefined): void => {
    if (file) read(file).catch((error: unknown) => setRefused({ name: file.name, cause: causeOf(error) }));
  };
  const onDrag = useEffectEvent((event: DragEvent) => {
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer?.files[0]);
  });
  useEffect(() => {
    ownScenarios().then(setOwn, notifyOfFailure);
  }, [restores]);
  useEffect(() => {
    const life = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: life.signal });
    return () => life.abort();
  }, []);
  const remove = (id: string): void => {
    setDoomed(undefined);
    deleteScenario(id).then(ownScenarios).then(setOwn, notifyOfFailure);
  };

  return (
    <section className="shelf" aria-label={t('files')}>
      <header>
        <h2>{t('files')}</h2>
        <p>{t('files.about')}</p>
        {onChoose && (
          <a className="button" href={address('workshop')}>
            {t('workshop.design')}
          </a>
        )}
        <FileButton label={t('files.open')} onFiles={([file]) => open(file)} />
      </header>
      <div className="scenarios">
        {own.map((each) => {
          const { id, title, changed, setting, problems = 0 } = each;
          return (
            <div key={id} className="own">
              {setting ? (
                <ScenarioCard
                  setting={setting}
                  note={changed}
                  onChoose={() => (onChoose ? onChoose(setting, []) : edit(id))}
                />
              ) : (
                <button className="scenario unfinished" onClick={() => edit(id)}>
                  <span className="map-preview">
                    <Glyph name="edit" />
                  </span>
                  <strong>{title}</strong>
                  <small>{t('files.unfinished', { count: problems })}</small>
                  <small>{changed}</small>
                </button>
              )}
              <div>
                <Tool glyph="edit" label={t('workshop.edit')} onClick={() => edit(id)} />
                <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(each)} />
              </div>
            </div>
          );
        })}
      </div>
      {refused && (
        <Dialog title={t('files.refused')} onClose={() => setRefused(undefined)}>
          <h3>{refused.name}</h3>
          <pre>{refused.cause}</pre>
          {refused.mend && (
            <footer>
              <button onClick={() => void refused.mend?.().then(edit, notifyOfFailure)}>{t('files.mend')}</button>
            </footer>
          )}
        </Dialog>
      )}
      {restored && <RestoredDialog result={restored} onClose={() => setRestored(undefined)} />}
      {doomed && (
        <ConfirmDelete title={doomed.title} onDelete={() => remove(doomed.id)} onClose={() => setDoomed(undefined)} />
      )}
    </section>
  );
}
