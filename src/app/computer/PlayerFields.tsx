import type { ReactElement } from 'react';
import type { Level } from '../../engine/record/seating';
import { t } from '../words';
import { SeatPicker } from './SeatPicker';

interface PlayerFieldsProps {
  /** The side's name. */
  side: string;
  level: Level | null;
  name: string;
  onLevel: (level: Level | null) => void;
  onName: (name: string) => void;
}

/** Who plays a side: the computer at some level, or a person, who may give a name. */
export function PlayerFields({ side, level, name, onLevel, onName }: PlayerFieldsProps): ReactElement {
  return (
    <>
      <SeatPicker side={side} level={level} onChange={onLevel} />
      {!level && (
        <input
          aria-label={t('seat.name', { side })}
          value={name}
          maxLength={24}
          placeholder={t('newMatch.name')}
          onChange={({ target }) => onName(target.value)}
        />
      )}
    </>
  );
}
