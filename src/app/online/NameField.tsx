import type { ReactElement } from 'react';
import { MOST_NAME_CHARACTERS } from '../../host/wire';
import { player } from './seating';
import { t } from './words';

/** The name is remembered for the next match. */
export function NameField(): ReactElement {
  const name = player.use((remembered) => remembered.name);
  return (
    <label className="entry">
      {t('online.yourName')}
      <input
        value={name}
        maxLength={MOST_NAME_CHARACTERS}
        onChange={({ target }) => player.change({ name: target.value })}
      />
    </label>
  );
}
