import type { ReactElement } from 'react';
import { LEVELS, type Level } from '../../engine/record/seating';
import { t } from '../words';

interface SeatPickerProps {
  side: string;
  level: Level | null;
  onChange: (level: Level | null) => void;
}

/** Who plays a side: a person, or the computer at one of its levels. */
export function SeatPicker({ side, level, onChange }: SeatPickerProps): ReactElement {
  return (
    <select
      aria-label={t('seat.who', { side })}
      value={level ?? ''}
      onChange={({ target }) => onChange(LEVELS.find((each) => each === target.value) ?? null)}
    >
      <option value="">{t('seat.person')}</option>
      {LEVELS.map((each) => (
        <option key={each} value={each}>
          {t(`computer.${each}`)}
        </option>
      ))}
    </select>
  );
}
