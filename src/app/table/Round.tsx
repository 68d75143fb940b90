import type { ReactElement, ReactNode } from 'react';
import { roundLimit, roundOf, text, type Board } from '../../engine';
import { t } from '../words';
import styles from './Round.module.css';
import { useTable } from './table';

/** The round, and the look's phases with the present one marked. A game with panels puts it in one of them. */
export function Round({ board, children }: { board: Board; children?: ReactNode }): ReactElement {
  const { known, look, say } = useTable();
  const [number, rounds] = [Math.max(1, roundOf(board)), roundLimit(known)];
  return (
    <header className={styles.round}>
      <b>{rounds === undefined ? t('round', { number }) : t('round.of', { number, rounds })}</b>
      <ol>
        {(look.sidePhases?.[board.turn.side] ?? look.phases)?.map((phase) => (
          <li key={phase} aria-current={phase === board.phase ? 'step' : undefined}>
            {say(text(`phase.${phase}`))}
          </li>
        ))}
      </ol>
      {children}
    </header>
  );
}

/** The same for a game that has phases, and no panels of its own. */
export function PlainRound({ board }: { board: Board }): ReactElement | null {
  const { look, kit } = useTable();
  if (!(look.phases ?? look.sidePhases) || (kit.Controls ?? kit.Aside)) return null;
  return (
    <section className={styles.plain} data-part="round">
      <Round board={board} />
    </section>
  );
}
