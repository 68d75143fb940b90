import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { boardAfter } from '../../engine/record/record';
import type { Setting } from '../../engine/rules/ruleset';
import { decode } from '../../formats/decode';
import { FileError } from '../../formats/file-error';
import { checkSize } from '../../formats/limits';
import { openFile, parseFile } from '../../formats/open';
import { RULESETS } from '../../games';
import { address, goTo } from '../address';
import { Dialog } from '../common/Dialog';
import { notifyOfFailure } from '../common/Notices';
import { causeOf } from '../common/refused';
import type { Restored } from '../storage/backup';
import { keepAsNew } from '../storage/begin';
import { keepScenario } from '../storage/scenarios';
import { draftIn } from '../workshop/draft/read';
import { RestoredDialog } from './Restored';
import { t } from './words';

export function edit(id: string): void {
  goTo(address('workshop', id));
}

export interface FileListeners {
  /** Without it, a scenario that is chosen opens in the workshop. */
  onChoose?: (setting: Setting, warnings: string[]) => void;
  /** Something has been added to this browser's storage. */
  onAdded: () => void;
}

/** The one way in for a file of any kind, whichever button took it, or dropped on the page. */
export function useFileOpener({ onChoose, onAdded }: FileListeners): {
  open: (file: File | undefined) => void;
  dialogs: ReactElement;
} {
  const [refused, setRefused] = useState<{ name: string; cause: string; mend?: () => Promise<string> }>();
  const [restored, setRestored] = useState<Restored>();

  const read = async (file: File): Promise<void> => {
    // A backup is the one file that is a zip archive.
    if ((await file.slice(0, 2).text()) === 'PK') {
      const { restore } = await import('../storage/backup');
      setRestored(await restore(new Uint8Array(await file.arrayBuffer())));
      return onAdded();
    }
    if (/\.tm[xj]$/i.test(file.name)) throw new FileError(t('files.tiled'));
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const parsed = parseFile(bytes);
    if (parsed.kind === 'campaign') return (await import('../campaign/open-file')).openCampaignFile(parsed, !onChoose);
    if (parsed.kind === 'pack') return (await import('../packs/install')).install(parsed);
    const opened = await openFile(parsed, RULESETS).catch(async (error: unknown) => {
      const draft = await draftIn(bytes);
      setRefused({
        name: file.name,
        cause: causeOf(error),
        mend: draft && (() => keepScenario(draft, decode(bytes).text)),
      });
    });
    if (!opened) return;
    if (opened.kind === 'record') {
      const playable = !boardAfter(opened.record).outcome && opened.record.viewer === undefined;
      return goTo(address(playable ? 'match' : 'replay', await keepAsNew(opened.record)));
    }
    onChoose?.(opened.setting, opened.warnings);
    const id = await keepScenario(opened.setting.scenario, decode(bytes).text);
    if (onChoose) onAdded();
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
    const life = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: life.signal });
    return () => life.abort();
  }, []);

  const dialogs = (
    <>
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
    </>
  );
  return { open, dialogs };
}
