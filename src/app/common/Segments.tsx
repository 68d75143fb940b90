import { useId, type ReactElement } from 'react';

interface SegmentsProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Segments<Value>({ label, value, options, onChange }: SegmentsProps<Value>): ReactElement {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      <div>
        {options.map(([option, words], index) => (
          <label key={index}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {words}
          </label>
        ))}
      </div>
    </div>
  );
}
