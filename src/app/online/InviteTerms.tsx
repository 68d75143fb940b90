import type { ReactElement } from 'react';
import type { Scenario } from '../../engine/scenario/scenario';
import { Picker } from '../common/Picker';
import { Segments } from '../common/Segments';
import { NameField } from './NameField';
import { lengthOf, t } from './words';

export interface Terms {
  side: number;
  /** In seconds, or 0 for none. */
  deadline: number;
}

const DEADLINES = [0, 900, 86_400, 3 * 86_400, 7 * 86_400];

/** On a phone the terms would open below the fold, behind the button that accepts them. */
function bringUp(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

interface InviteTermsProps {
  scenario: Scenario;
  ownSide: number;
  /** Undefined for a match at this device. */
  terms: Terms | undefined;
  onChange: (terms: Terms | undefined) => void;
}

/** Where a new match is to be played, and on what terms if by link. */
export function InviteTerms({ scenario, ownSide, terms, onChange }: InviteTermsProps): ReactElement {
  const places = [
    [false, t('online.here')],
    [true, t('online.friend')],
  ] as const;
  return (
    <>
      <Segments
        label={t('online.where')}
        value={terms !== undefined}
        options={places}
        onChange={(far) => onChange(far ? { side: ownSide, deadline: 0 } : undefined)}
      />
      {terms && (
        <>
          <p className="faint" ref={bringUp}>
            {t('online.about')}
          </p>
          <Picker
            label={t('online.yourSide')}
            value={terms.side}
            options={scenario.sides.map(({ name }, side) => [side, name])}
            onChange={(side) => onChange({ ...terms, side })}
          />
          <NameField />
          <Picker
            label={t('online.deadline')}
            value={terms.deadline}
            options={DEADLINES.map((seconds) => [seconds, seconds ? lengthOf(seconds) : t('online.noDeadline')])}
            onChange={(deadline) => onChange({ ...terms, deadline })}
          />
        </>
      )}
    </>
  );
}
