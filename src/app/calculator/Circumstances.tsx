import type { ReactElement } from 'react';
import type { Given } from '../../engine';
import { Check } from '../common/Check';
import { Picker } from '../common/Picker';
import { useTable } from '../table/table';
import { t } from './words';

/** What a game asks about an attack besides its two pieces, such as the card in play. */
export function Circumstances({ given, onChange }: { given: Given; onChange: (given: Given) => void }): ReactElement[] {
  const { setting, say } = useTable();
  return (setting.ruleset.circumstances?.(setting) ?? []).map(({ id, label, choices }) =>
    choices ? (
      <Picker
        key={id}
        label={say(label)}
        value={choices.find((choice) => choice.id === given[id])?.id ?? ''}
        options={[['', t('calculator.without')], ...choices.map((choice) => [choice.id, say(choice.label)] as const)]}
        onChange={(choice) => onChange({ ...given, [id]: choice || undefined })}
      />
    ) : (
      <Check key={id} checked={given[id] === true} onChange={(on) => onChange({ ...given, [id]: on || undefined })}>
        {say(label)}
      </Check>
    ),
  );
}
