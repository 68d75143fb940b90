import { useMemo, type ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { Check } from '../common/Check';
import { Picker } from '../common/Picker';
import { fieldName } from '../../formats/field-names';
import { fieldsFor, plainPiece, type Fighter, type Fields } from './match-up';
import { t } from './words';

interface FieldPickersProps {
  field: Setting;
  fighter: Pick<Fighter, 'type' | 'fields'>;
  onChange: (fields: Fields) => void;
}

/** What a game's scenarios can say of a piece beyond its type: that it is mounted, or in square. */
export function FieldPickers({ field, fighter: { type, fields }, onChange }: FieldPickersProps): ReactElement[] {
  const offered = useMemo(() => fieldsFor(field, type), [field, type]);
  const { markers } = useMemo(() => plainPiece(field, type).piece, [field, type]);
  return offered.map(([key, choices]) => {
    const label = fieldName(field.ruleset, key, 'pieces');
    const value = fields?.[key];
    if (!choices) {
      const on = Boolean(value ?? markers.includes(key));
      return (
        <Check key={key} checked={on} onChange={() => onChange({ ...fields, [key]: !on })}>
          {label}
        </Check>
      );
    }
    const usual = choices.find((choice) => markers.includes(choice));
    const options = choices.map((choice) => [choice, fieldName(field.ruleset, choice)] as const);
    return (
      <Picker
        key={key}
        label={label}
        value={String(value ?? usual ?? '')}
        options={usual ? options : [['', t('calculator.usual')], ...options]}
        onChange={(choice) => onChange({ ...fields, [key]: choice || undefined })}
      />
    );
  });
}
