import type { ReactElement } from 'react';

interface PickerProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Picker<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: PickerProps<Value>): ReactElement {
  return (
    <label className="entry">
      {label}
      <select value={value} onChange={({ target }) => onChange(options[target.selectedIndex]![0])}>
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
