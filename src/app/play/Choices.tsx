import type { ReactElement } from 'react';
import { Tool } from '../common/Tool';
import { useTable } from '../table/table';
import { t } from '../words';
import { mayLook } from './Hand';
import { useSession } from './session';

/** Every legal choice as a button, for those who do not use the board. */
export function Choices({ onClose }: { onClose: () => void }): ReactElement {
  const state = useSession();
  const { session, decision, awaited } = state;
  const { say } = useTable();
  const choices = awaited === undefined ? (decision?.choices ?? []) : [];
  return (
    <div className="panel choices">
      <header>
        <h2>{t('choices')}</h2>
        <Tool glyph="close" label={t('choices.fold')} onClick={onClose} />
      </header>
      <section aria-label={t('choices')}>
        {/* Keyed by place, so that the keyboard's focus stays in the list from one decision to the next. */}
        {choices.map((choice, index) => (
          <button key={index} onClick={() => session.choose(choice)}>
            {say(choice.label)}
          </button>
        ))}
        {decision?.prompt.reaction && mayLook(state) && (
          <button onClick={() => session.look(true)}>{t('hand.look')}</button>
        )}
      </section>
    </div>
  );
}
