import { tsvFormatRows } from 'd3-dsv';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { same } from '../../engine/state/json';
import { tablesFor } from '../../engine/scenario/setting';
import { valueAt, type Path } from '../../formats/places';
import { Dialog } from '../common/Dialog';
import { dismiss, notify, notifyOfFailure } from '../common/Notices';
import { t } from './words';
import { useWorkshop } from './store';
import { Changes } from './Changes';
import { cellText } from '../../formats/differences';
import { differences } from '../../formats/differences';
import { withCopy, withName } from './draft/own-types';
import { startsWith } from '../../formats/paths';
import { shapeOf } from './draft/shapes';
import { sheetsOf, type Sheet } from './draft/sheets';
import { entryName, fieldName, pathName } from '../../formats/field-names';
import { OddsPanel } from './OddsPanel';
import { headingsOf, SheetView } from './SheetView';
import { Spreadsheet } from './Spreadsheet';
import styles from './RulesEditor.module.css';
import shared from './shared.module.css';

/** A row that is being renamed, or whose copy is being named. */
interface Naming {
  key: string;
  copy: boolean;
}

function NameDialog({
  sheet,
  naming: { key, copy },
  onClose,
}: {
  sheet: Sheet;
  naming: Naming;
  onClose: () => void;
}): ReactElement {
  const { store, ruleset, draft } = useWorkshop();
  const present = entryName(ruleset, draft, sheet.path, key);
  const [name, setName] = useState(copy ? '' : present);
  const [refused, setRefused] = useState<string>();
  const add = (): void => {
    const problem = store.attempt((before) =>
      (copy ? withCopy : withName)(ruleset, before, sheet.path, key, name.trim()),
    );
    if (problem) setRefused(problem.message);
    else onClose();
  };
  return (
    <Dialog title={t(copy ? 'sheet.copyRow' : 'sheet.rename', { name: present })} onClose={onClose}>
      <form className={styles.naming} action={add}>
        <label className="entry">
          {t('copy.name')}
          <input
            ref={(input) => void requestAnimationFrame(() => input?.focus())}
            value={name}
            maxLength={60}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button className="main" disabled={name.trim() === ''}>
          {t(copy ? 'copy.add' : 'copy.rename')}
        </button>
      </form>
      {refused && <pre role="alert">{refused}</pre>}
    </Dialog>
  );
}

/** A spreadsheet would run text that starts like a formula. */
function inert(text: string): string {
  return /^[=+@-]/.test(text) && Number.isNaN(Number(text)) ? `'${text}` : text;
}

export function RulesEditor(): ReactElement {
  const { store, ruleset, draft, sheet: wanted } = useWorkshop();
  const tables = useMemo(() => tablesFor(ruleset, draft), [ruleset, draft]);
  const sheets = useMemo(() => sheetsOf(shapeOf(ruleset.rules.schema), tables), [ruleset, tables]);
  const changes = useMemo(() => differences(ruleset.rules.standard, tables), [ruleset, tables]);
  const [naming, setNaming] = useState<Naming>();
  const [row, setRow] = useState<string>();
  // The advice to paste has served once anything changes, and must not follow the designer to another screen.
  useEffect(() => () => dismiss('copied'), [draft]);
  const sheet = sheets.find(({ path }) => path.join() === wanted) ?? sheets[0]!;
  // The sheet of single values comes last, and has whatever no other does.
  const changed = new Set(changes.map((change) => sheets.find(({ path }) => startsWith(change.path, path))));
  const titleOf = ({ path }: Sheet): string =>
    path.map((step) => fieldName(ruleset, step)).join(': ') || t('sheet.general');

  const nameOf = (path: Path): string => {
    for (const each of sheets) {
      const at = each.rows.map(({ cells }) => cells.findIndex((cell) => cell && same(cell.path, path)));
      const down = at.findIndex((across) => across >= 0);
      if (down < 0 || each.kind === 'values') continue;
      const names = headingsOf(store, each);
      return [titleOf(each), names.rows[down], names.columns[at[down]!]].join(' · ');
    }
    return pathName(ruleset, draft, path);
  };
  const copyTable = async (): Promise<void> => {
    const names = headingsOf(store, sheet);
    const rows = sheet.rows.map(({ cells }, index) => [
      names.rows[index]!,
      ...cells.map((cell) => (cell ? cellText(valueAt(tables, cell.path)) : '')),
    ]);
    await navigator.clipboard.writeText(
      tsvFormatRows([['', ...names.columns], ...rows].map((line) => line.map(inert))),
    );
    notify({ topic: 'copied', text: t('sheet.copied') });
  };

  return (
    <>
      <section className={styles.sheets} aria-label={t('tab.rules')}>
        <nav aria-label={t('sheet.tables')}>
          {sheets.map((each) => (
            <button
              key={each.path.join()}
              className={shared.toggle}
              aria-pressed={each === sheet}
              data-changed={changed.has(each) || undefined}
              onClick={() => store.set({ sheet: each.path.join() })}
            >
              {titleOf(each)}
            </button>
          ))}
          <button className="quiet" onClick={() => void copyTable().catch(notifyOfFailure)}>
            {t('sheet.copy')}
          </button>
          <Spreadsheet />
        </nav>
        <SheetView
          key={sheet.path.join()}
          sheet={sheet}
          onRow={setRow}
          onCopy={(key) => setNaming({ key, copy: true })}
          onRename={(key) => setNaming({ key, copy: false })}
        />
      </section>
      <aside>
        <OddsPanel edited={row} />
        <Changes changes={changes} nameOf={nameOf} />
      </aside>
      {naming && <NameDialog sheet={sheet} naming={naming} onClose={() => setNaming(undefined)} />}
    </>
  );
}
