import { useEffect, useId, useState, type ReactElement } from 'react';
import type { Choice } from '../../engine/rules/decision';
import { Tool } from '../common/Tool';
import { useTable } from '../table/table';
import { t } from '../words';
import { mayLook } from './Hand';
import { useSession } from './session';
import styles from './Choices.module.css';

/** Told of the choice that has the focus or the pointer, so that its odds can be shown. */
type OnPoint = (choice: Choice | undefined) => void;

/** One press carries it out, so its odds and its warning come before the press. */
function ChoiceButton({ choice, onPoint }: { choice: Choice; onPoint: OnPoint }): ReactElement {
  const { session } = useSession();
  const { say } = useTable();
  const warning = useId();
  const [attended, setAttended] = useState(false);
  useEffect(() => {
    if (!attended) return undefined;
    onPoint(choice);
    return () => onPoint(undefined);
  }, [attended, choice, onPoint]);
  return (
    <>
      <button
        aria-describedby={choice.caution && warning}
        onFocus={() => setAttended(true)}
        onBlur={() => setAttended(false)}
        onPointerEnter={({ pointerType }) => setAttended(pointerType !== 'touch')}
        onPointerLeave={() => setAttended(false)}
        // Odds that opened in the middle of a press could move the button from under it.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => session.picker.choose(choice)}
      >
        {say(choice.label)}
      </button>
      {choice.caution && (
        <small id={warning} className={styles.caution}>
          {say(choice.caution)}
        </small>
      )}
    </>
  );
}

/** Every legal choice as a button, for those who do not use the board. */
export function Choices({ onPoint, onClose }: { onPoint: OnPoint; onClose: () => void }): ReactElement {
  const state = useSession();
  const { session, decision, awaited } = state;
  const choices = awaited === undefined ? ((state.plan.drafting ? decision : state.view.decision)?.choices ?? []) : [];
  return (
    <div className={styles.choices} data-part="choices">
      <header>
        <h2>{t('choices')}</h2>
        <Tool glyph="close" label={t('choices.fold')} onClick={onClose} />
      </header>
      <section aria-label={t('choices')}>
        {/* Keyed by place, so that the keyboard's focus stays in the list from one decision to the next. */}
        {choices.map((choice, index) => (
          <ChoiceButton key={index} choice={choice} onPoint={onPoint} />
        ))}
        {decision?.prompt.reaction && mayLook(state) && (
          <button onClick={() => session.look(true)}>{t('hand.look')}</button>
        )}
      </section>
    </div>
  );
}
