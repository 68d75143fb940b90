import type { ReactElement, ReactNode } from 'react';
import { RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import styles from './Cards.module.css';

interface CardsProps {
  label: string;
  /** `pills` are words alone, `pictures` have a picture over a name, and `notes` a name over a line about it. */
  look: 'pills' | 'pictures' | 'notes';
  value: string | undefined;
  options: readonly { id: string; face: ReactNode; disabled?: boolean }[];
  onChange: (id: string) => void;
}

/** A choice of one among some cards. */
export function Cards({ label, look, value, options, onChange }: CardsProps): ReactElement {
  return (
    <RadioGroup
      className={`${styles.cards} ${styles[look]}`}
      aria-label={label}
      value={value ?? null}
      onChange={onChange}
    >
      {options.map(({ id, face, disabled }) => (
        <RadioField key={id} className={styles.field} value={id} isDisabled={disabled}>
          <RadioButton className={styles.card}>{face}</RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
