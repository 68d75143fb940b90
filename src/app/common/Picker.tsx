import type { ReactElement } from 'react';

/** Those with no group are listed first. */
export type Option<Value> = readonly [value: Value, words: string, group?: string];

interface PickerProps<Value> {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  disabled?: boolean;
  title?: string;
  onChange: (value: Value) => void;
}

/** A drop-down list whose label is only read out. */
export function Select<Value extends string | number>(props: PickerProps<Value>): ReactElement {
  const { label, options, onChange, ...rest } = props;
  const choose = (chosen: string): void => onChange(options.find(([option]) => String(option) === chosen)![0]);
  const listed = (heading?: string): ReactElement[] =>
    options
      .filter(([, , group]) => group === heading)
      .map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ));
  return (
    <select aria-label={label} {...rest} onChange={({ target }) => choose(target.value)}>
      {listed()}
      {[...new Set(options.flatMap(([, , group]) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {listed(group)}
        </optgroup>
      ))}
    </select>
  );
}

/** A drop-down list under its label. */
export function Picker<Value extends string | number>(props: PickerProps<Value>): ReactElement {
  return (
    <label className="entry">
      {props.label}
      <Select {...props} />
    </label>
  );
}
