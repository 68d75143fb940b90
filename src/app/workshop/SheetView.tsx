import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { columnLabel, same } from '../../engine';
import { tablesFor } from '../../engine/scenario/setting';
import { quote } from '../../formats/names';
import { valueAt, type Path } from '../../formats/places';
import { Tool } from '../common/Tool';
import { usePageEvent } from '../common/keys';
import { t } from './words';
import { useWorkshop, type WorkshopStore } from './store';
import { cellText } from '../../formats/differences';
import { withRules } from './draft/overrides';
import { pasted, type Pasted } from './draft/paste';
import { startsWith } from '../../formats/paths';
import type { Sheet } from './draft/sheets';
import { Entry } from './Entry';
import { entryName, fieldName, pathName, wordsOf } from '../../formats/field-names';
import { hintFor } from './names';
import styles from './SheetView.module.css';

interface Place {
  row: number;
  column: number;
}

export function headingsOf(
  { ruleset, state }: WorkshopStore,
  { kind, columns, rows, path }: Sheet,
): { rows: string[]; columns: string[] } {
  const die =
    kind === 'faces' ? Object.values(state.view.look.dice).find(({ length }) => length === columns.length) : undefined;
  const column = (steps: Path, index: number): string => {
    if (kind === 'results') return columnLabel(index);
    if (die) return fieldName(ruleset, wordsOf(ruleset)(die[index]!.label.key));
    return kind === 'values' ? t('sheet.value') : steps.map((step) => fieldName(ruleset, step)).join(': ');
  };
  const row = (key: string): string => {
    if (kind === 'results') return key === 'columns' ? t('sheet.from') : t('sheet.roll', { face: key });
    return kind === 'values' ? fieldName(ruleset, key) : entryName(ruleset, state.draft, path, key);
  };
  return { rows: rows.map(({ key }) => row(key)), columns: columns.map(column) };
}

function placeOf(element: Element | null): Place | undefined {
  const cell = element?.closest('td');
  return cell
    ? { row: (cell.parentElement as HTMLTableRowElement).sectionRowIndex, column: cell.cellIndex - 1 }
    : undefined;
}

/** Up, down and Enter go between rows, as in a spreadsheet. A menu keeps its own arrow keys. */
function step(event: KeyboardEvent<HTMLTableElement>): void {
  const { key, shiftKey, target, currentTarget } = event;
  const at = placeOf(target as Element);
  const by = { ArrowUp: -1, ArrowDown: 1, Enter: shiftKey ? -1 : 1 }[key];
  if (!at || !by || !(target instanceof HTMLInputElement) || target.ariaInvalid === 'true') return;
  event.preventDefault();
  const next = currentTarget.tBodies[0]!.rows[at.row + by]?.cells[at.column + 1]?.querySelector('input');
  next?.focus();
  next?.select();
}

const MOST_NAMED = 8;

/** What a paste did, which may all be out of sight. */
function receiptFor({ changes, leftOut }: Pasted, before: unknown, after: unknown): string {
  const count = changes.filter(({ path }) => !same(valueAt(before, path), valueAt(after, path))).length;
  const names = leftOut.slice(0, MOST_NAMED).map(quote).join(', ') + (leftOut.length > MOST_NAMED ? '…' : '');
  return [t('paste.done', { count }), ...(names ? [t('paste.leftOut', { names })] : [])].join(' ');
}

interface SheetProps {
  sheet: Sheet;
  onRow: (key: string) => void;
  onCopy: (key: string) => void;
  onRename: (key: string) => void;
}

export function SheetView({ sheet, onRow, onCopy, onRename }: SheetProps): ReactElement {
  const { store, ruleset, draft, epoch, flaws } = useWorkshop();
  const table = useRef<HTMLTableElement>(null);
  const [focus, setFocus] = useState<Place>();
  const [refused, setRefused] = useState<{ path: Path; message: string; draft: unknown }>();
  const [receipt, setReceipt] = useState<{ text: string; draft: unknown }>();
  const { standard } = ruleset.rules;
  const tables = tablesFor(ruleset, draft);
  const names = headingsOf(store, sheet);
  const refusal = refused?.draft === draft ? refused : undefined;

  // A menu or a tick box is not sent the event, so the page listens.
  usePageEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const at = table.current!.contains(document.activeElement) ? placeOf(document.activeElement) : undefined;
    // A single value pasted into a field is only typing.
    if (!at || (!/[\t\n]/.test(text) && document.activeElement!.matches('[data-kind]'))) return;
    event.preventDefault();
    const headings = {
      rows: sheet.rows.map(({ key }, row) => [key, names.rows[row]!]),
      columns: sheet.columns.map((steps, column) => [
        ...(sheet.kind === 'results' ? [] : [steps.join('.')]),
        names.columns[column]!,
      ]),
    };
    const block = pasted(sheet, headings, text, at);
    const problem = 'changes' in block ? store.attempt((before) => withRules(ruleset, before, block.changes)) : block;
    setRefused(problem && { ...problem, draft });
    if ('changes' in block && !problem) {
      const after = store.state.draft;
      setReceipt({ text: receiptFor(block, tables, tablesFor(ruleset, after)), draft: after });
    }
    store.set({ epoch: epoch + 1 });
  });

  const focused = focus && sheet.rows[focus.row]?.cells[focus.column];
  const usual = focused && valueAt(standard, focused.path);
  return (
    <>
      <div className={styles.scroller}>
        <table ref={table} className={styles.sheet} data-kind={sheet.kind} onKeyDown={step}>
          <thead>
            <tr>
              <td />
              {names.columns.map((name, column) => (
                <th key={column} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rows.map(({ key, cells }, row) => {
              const own = sheet.open && valueAt(standard, [...sheet.path, key]) === undefined;
              const name = names.rows[row]!;
              return (
                <tr key={key} data-own={own || undefined}>
                  <th scope="row">
                    <div>
                      <span>{name}</span>
                      {own && <Tool glyph="edit" label={t('sheet.rename', { name })} onClick={() => onRename(key)} />}
                      {own && (
                        <Tool
                          glyph="bin"
                          label={t('form.remove', { name })}
                          onClick={() => {
                            const problem = store.attempt((before) =>
                              withRules(ruleset, before, [{ path: [...sheet.path, key], value: undefined }]),
                            );
                            setRefused(problem && { ...problem, draft });
                          }}
                        />
                      )}
                      {sheet.open && (
                        <Tool glyph="copy" label={t('sheet.copyRow', { name })} onClick={() => onCopy(key)} />
                      )}
                    </div>
                  </th>
                  {cells.map((cell, column) => {
                    if (!cell || cell.fixed)
                      return (
                        <td key={column} className={`faint ${styles.fixed}`}>
                          {cell && cellText(valueAt(tables, cell.path))}
                        </td>
                      );
                    const { path, shape } = cell;
                    const value = valueAt(tables, path);
                    const problem =
                      refusal && startsWith(refusal.path, path)
                        ? refusal
                        : flaws.find((flaw) => startsWith(flaw.path, ['rules', ...path]));
                    return (
                      <td
                        key={column}
                        data-changed={(!own && !same(value, valueAt(standard, path))) || undefined}
                        onFocus={() => {
                          setFocus({ row, column });
                          setReceipt(undefined);
                          onRow(key);
                        }}
                      >
                        <Entry
                          label={sheet.kind === 'values' ? name : `${name}: ${names.columns[column]}`}
                          shape={shape}
                          value={value}
                          blank={valueAt(standard, path) === undefined && cell.optional ? '' : undefined}
                          problem={problem?.message}
                          change={(before, given) => withRules(ruleset, before, [{ path, value: given }])}
                        />
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {refusal ? (
        <p className={styles.hint} role="alert">
          {t('sheet.unchanged')} {refusal.path.length > 0 && `${pathName(ruleset, draft, refusal.path)}: `}
          {refusal.message}
        </p>
      ) : receipt?.draft === draft ? (
        <p className={styles.hint} role="status">
          {receipt.text}
        </p>
      ) : (
        <p className={styles.hint}>
          {focused ? (
            <>
              <b>
                {[names.rows[focus.row], sheet.kind !== 'values' && names.columns[focus.column]]
                  .filter(Boolean)
                  .join(' · ')}
              </b>{' '}
              {hintFor(focused.shape)}{' '}
              {usual !== undefined && t('sheet.standard', { value: cellText(usual) || t('changes.none') })}
            </>
          ) : (
            t('sheet.how')
          )}
        </p>
      )}
    </>
  );
}
