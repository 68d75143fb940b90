import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { boardAfter } from '../../engine/record';
import type { Setting } from '../../engine/ruleset';
import { checkSize } from '../../formats/limits';
import { openFile } from '../../formats/open';
import { checkScenario } from '../../formats/scenario-file';
import { loadRuleset, RULESETS } from '../../rulesets';
import { address, goTo } from '../address';
import { Dialog } from '../common/Dialog';
import { notify, notifyOfFailure } from '../common/Notices';
import { causeOf } from '../common/refused';
import { Tool } from '../common/Tool';
import { keepAsNew } from '../storage/begin';
import { deleteScenario, keepScenario, listScenarios } from '../storage/scenarios';
import { t } from '../words';
import { ConfirmDelete } from '../common/ConfirmDelete';
import { ScenarioCard } from './ScenarioCard';

interface Own {
  id: string;
  setting: Setting;
}

/** One that no longer passes its check stays in storage, and the player is told why it is not shown. */
async function ownScenarios(): Promise<Own[]> {
  const found: Own[] = [];
  for (const { id, scenario } of await listScenarios()) {
    try {
      const ruleset = await loadRuleset(scenario.ruleset);
      if (ruleset) found.push({ id, setting: checkScenario(ruleset, scenario).setting });
    } catch (error) {
      notify({ topic: id, text: t('files.unreadable', { name: scenario.title, cause: causeOf(error) }) });
    }
  }
  return found;
}

/** The player's own scenarios, and the way in for any file: by its button, or dropped on the page. */
export function OwnFiles({ onChoose }: { onChoose: (setting: Setting, warnings: string[]) => void }): ReactElement {
  const [own, setOwn] = useState<Own[]>([]);
  const [refused, setRefused] = useState<{ name: string; cause: string }>();
  const [doomed, setDoomed] = useState<Own>();

  const read = async (file: File): Promise<void> => {
    checkSize(file.size);
    const opened = await openFile(new Uint8Array(await file.arrayBuffer()), RULESETS);
    if (opened.kind === 'record') {
      const screen = boardAfter(opened.record).outcome ? 'replay' : 'match';
      return goTo(address(screen, await keepAsNew(opened.record)));
    }
    onChoose(opened.setting, opened.warnings);
    // Without storage it can still be played.
    await keepScenario(opened.setting.scenario).catch(() => undefined);
    setOwn(await ownScenarios());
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
        <label className="button file">
          {t('files.open')}
          <input
            type="file"
            onChange={({ target }) => {
              open(target.files?.[0]);
              target.value = '';
            }}
          />
        </label>
      </header>
      <div className="scenarios">
        {own.map((each) => (
          <div key={each.id} className="own">
            <ScenarioCard setting={each.setting} onChoose={() => onChoose(each.setting, [])} />
            <Tool glyph="bin" label={t('delete')} onClick={() => setDoomed(each)} />
          </div>
        ))}
      </div>
      {refused && (
        <Dialog title={t('files.refused')} onClose={() => setRefused(undefined)}>
          <h3>{refused.name}</h3>
          <pre>{refused.cause}</pre>
        </Dialog>
      )}
      {doomed && (
        <ConfirmDelete
          title={doomed.setting.scenario.title}
          onDelete={() => remove(doomed.id)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
