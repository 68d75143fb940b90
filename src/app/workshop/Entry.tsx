import { use, useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Scenario } from '../../engine/scenario/scenario';
import type { Shape } from '../../formats/json-schema';
import { WorkshopContext } from './store';
import { cellText } from '../../formats/differences';
import { doubtIn, readCell } from './draft/cells';
import type { Attempt } from './draft/overrides';
import { branchFor, choicesOf } from './draft/shapes';
import { fieldName } from '../../formats/field-names';
import shared from './shared.module.css';

export interface EntryProps {
  label: string;
  shape: Shape;
  value: unknown;
  change: (draft: Scenario, value: unknown) => Attempt;
  /** What a menu offers in place of the shape's own choices, each a value and its name. */
  options?: readonly (readonly [string, string])[];
  /** The words for no value, where it may be left out. */
  blank?: string;
  /** Taken only once typed in full, where each keystroke would be a drastic change. */
  patient?: boolean;
  /** What is wrong with the value that it holds. */
  problem?: string;
}

/** Longer text than this gets several lines. */
const ONE_LINE = 500;

/** The reason for a refusal can fall beyond the edge of a sheet that scrolls. */
function reveal(reason: HTMLElement | null): void {
  reason?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** One value of the draft. It takes effect as it is typed; a refused one stays on show, and the draft goes without it. */
export function Entry({ label, shape, value, change, options, blank, patient, problem }: EntryProps): ReactElement {
  const store = use(WorkshopContext)!;
  const epoch = useStore(store.api, (state) => state.epoch);
  const [typing, setTyping] = useState<{ epoch: number; text?: string; refused?: string }>();
  const gesture = useRef({});
  const id = useId();
  const { text, refused } = typing?.epoch === epoch ? typing : {};
  const { type, maxLength, minimum } = branchFor(shape);
  const fault = refused ?? problem;
  const common = { 'aria-label': label, 'aria-invalid': fault !== undefined, 'aria-describedby': fault && id };

  const put = (given: unknown, typed?: string): void => {
    const message = typed && doubtIn(typed, shape);
    const refusal = store.attempt(
      (draft) => (message ? { refused: { path: [], message } } : change(draft, given)),
      typed === undefined ? {} : gesture.current,
    );
    setTyping({ epoch, text: typed, refused: refusal?.message });
  };
  const finish = (): void => {
    if (text === undefined) return;
    const refusal = patient ? store.attempt((draft) => change(draft, readCell(text, shape)))?.message : refused;
    setTyping(refusal === undefined ? undefined : { epoch, text, refused: refusal });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, currentTarget } = event;
    if (key === 'Enter' && currentTarget.tagName === 'INPUT') {
      // Otherwise the same press would answer any question that the change brings up.
      event.preventDefault();
      finish();
    }
    if (key !== 'Escape') return;
    store.abandon(gesture.current);
    setTyping(undefined);
  };
  const typed = {
    ...common,
    value: text ?? cellText(value),
    placeholder: blank,
    onFocus: () => void (gesture.current = {}),
    onChange: ({ target }: { target: { value: string } }) =>
      patient ? setTyping({ epoch, text: target.value }) : put(readCell(target.value, shape), target.value),
    onBlur: finish,
    onKeyDown,
  };

  const menu =
    options ?? choicesOf(branchFor(shape))?.map((choice) => [choice, fieldName(store.ruleset, choice)] as const);
  const numeric = type === 'integer' || type === 'number';
  return (
    <>
      {type === 'boolean' ? (
        <input
          {...common}
          type="checkbox"
          checked={value === true}
          onChange={({ target }) => put(target.checked || (blank === undefined ? false : undefined))}
        />
      ) : menu ? (
        <select {...common} value={cellText(value)} onChange={({ target }) => put(readCell(target.value, shape))}>
          {(blank !== undefined || value === undefined) && <option value="">{blank}</option>}
          {value !== undefined && !menu.some(([choice]) => choice === value) && <option>{cellText(value)}</option>}
          {menu.map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>
      ) : Number(maxLength) > ONE_LINE ? (
        <textarea {...typed} rows={5} />
      ) : (
        <input
          {...typed}
          data-kind={numeric ? 'number' : type}
          inputMode={numeric && Number(minimum) >= 0 ? 'decimal' : undefined}
          autoComplete="off"
          spellCheck={false}
        />
      )}
      {fault && (
        <small ref={refused ? reveal : undefined} id={id} className={shared.fault} role={refused ? 'alert' : undefined}>
          {fault}
        </small>
      )}
    </>
  );
}
