import type { ReactElement } from 'react';

interface PickerProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

/** A drop-down list whose label is only read out. */
export function Select<Value extends string | number>(props: PickerProps<Value>): ReactElement {
  const { label, value, options, onChange } = props;
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(options[target.selectedIndex]![0])}>
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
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
