import type { ReactElement, ReactNode } from 'react';
import { roundLimit, roundOf, text, type Board } from '../../engine';
import { t } from '../words';
import styles from './Round.module.css';
import { useTable } from './table';

/** The round, and the look's phases with the present one marked. A game puts it in a panel of its own. */
export function Round({ board, children }: { board: Board; children?: ReactNode }): ReactElement {
  const { known, look, say } = useTable();
  const [number, rounds] = [Math.max(1, roundOf(board)), roundLimit(known)];
  return (
    <header className={styles.round}>
      <b>{rounds === undefined ? t('round', { number }) : t('round.of', { number, rounds })}</b>
      <ol>
        {look.phases?.map((phase) => (
          <li key={phase} aria-current={phase === board.phase ? 'step' : undefined}>
            {say(text(`phase.${phase}`))}
          </li>
        ))}
      </ol>
      {children}
    </header>
  );
}
