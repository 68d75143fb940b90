import { useMemo, useState, type ReactElement } from 'react';
import { decode } from '../../formats/decode';
import { checkSize } from '../../formats/limits';
import { Dialog } from '../common/Dialog';
import { FileButton } from '../common/FileButton';
import { notifyOfFailure } from '../common/Notices';
import { Segments } from '../common/Segments';
import { t } from './words';
import { useWorkshop } from './store';
import { withSpreadsheet } from './draft/spreadsheet';
import { wordsOf } from '../../formats/field-names';
import shared from './shared.module.css';
import styles from './Spreadsheet.module.css';

function Pasting({ first, onClose }: { first: string; onClose: () => void }): ReactElement {
  const { store, ruleset, draft, epoch } = useWorkshop();
  const [kind, setKind] = useState(first);
  const [texts, setTexts] = useState<Record<string, string>>({});
  const words = wordsOf(ruleset);
  const text = texts[kind] ?? '';
  const result = useMemo(
    () => (text.trim() ? withSpreadsheet(ruleset, draft, kind, text) : undefined),
    [ruleset, draft, kind, text],
  );
  const read = result && 'scenario' in result ? result : undefined;
  const put = (typed: string): void => setTexts({ ...texts, [kind]: typed });
  const open = async (file: File): Promise<void> => {
    checkSize(file.size);
    put(decode(new Uint8Array(await file.arrayBuffer())).text);
  };
  const use = (): void => {
    store.edit(read!.scenario);
    store.set({ epoch: epoch + 1, tool: { kind: 'select' }, selected: undefined });
    const next = Object.keys(texts).find((other) => other !== kind && texts[other]!.trim());
    put('');
    if (next) setKind(next);
    else onClose();
  };
  return (
    <Dialog title={t('sheets.title')} className={shared.wide} onClose={onClose}>
      <Segments
        label={t('sheets.what')}
        value={kind}
        options={Object.keys(ruleset.pastes!).map((id) => [id, words(`paste.${id}`)])}
        onChange={setKind}
      />
      <p className="faint">{words(`paste.${kind}.how`)}</p>
      <div className={styles.panes}>
        <textarea
          aria-label={t('sheets.cells')}
          placeholder={t('sheets.cells')}
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => put(target.value)}
        />
        {result && 'refused' in result ? (
          <p role="alert" className={shared.fault}>
            {result.refused}
          </p>
        ) : (
          <ul aria-live="polite">
            {read?.notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
        )}
      </div>
      <footer>
        <button disabled={text !== ''} onClick={() => put(ruleset.pastes![kind]!.example)}>
          {t('sheets.example')}
        </button>
        <FileButton label={t('sheets.file')} onFiles={([file]) => void open(file!).catch(notifyOfFailure)} />
        <button className="main" disabled={!read} onClick={use}>
          {t('sheets.use')}
        </button>
      </footer>
    </Dialog>
  );
}

/** For a game that reads spreadsheets. The draft is not touched until the designer has seen what was understood. */
export function Spreadsheet({ last }: { last?: boolean }): ReactElement | null {
  const { ruleset } = useWorkshop();
  const [open, setOpen] = useState(false);
  const first = Object.keys(ruleset.pastes ?? {}).at(last ? -1 : 0);
  if (first === undefined) return null;
  return (
    <>
      <button onClick={() => setOpen(true)}>{t('sheets.open')}</button>
      {open && <Pasting first={first} onClose={() => setOpen(false)} />}
    </>
  );
}
