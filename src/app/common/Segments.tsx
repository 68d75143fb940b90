import type { ReactElement } from 'react';
import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import styles from './Segments.module.css';

interface SegmentsProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Segments<Value>({ label, value, options, onChange }: SegmentsProps<Value>): ReactElement {
  const chosen = options.findIndex(([option]) => option === value);
  return (
    <RadioGroup
      className={styles.segments}
      data-part="segments"
      orientation="horizontal"
      value={chosen < 0 ? null : String(chosen)}
      onChange={(index) => onChange(options[Number(index)]![0])}
    >
      <Label>{label}</Label>
      <div className={styles.row}>
        {options.map(([, words], index) => (
          <RadioField key={index} className={styles.field} value={String(index)}>
            <RadioButton className={styles.segment}>{words}</RadioButton>
          </RadioField>
        ))}
      </div>
    </RadioGroup>
  );
}
