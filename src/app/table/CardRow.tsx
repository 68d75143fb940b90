import type { ReactElement, ReactNode } from 'react';
import { cardsIn, text, type Board, type Setting, type SideId } from '../../engine';
import { t } from '../words';
import { Card } from './Card';
import { useTable } from './table';
import styles from './CardRow.module.css';

export function sitsOpposite({ scenario }: Setting, side: SideId, turned: boolean): boolean {
  return scenario.sides[side]?.edge === (turned ? 'south' : 'north');
}

/** The cards on the table and the size of each pile, beside the hands. A game without cards has no such row. */
export function CardRow(props: { board: Board; turned: boolean; children: ReactNode }): ReactElement | null {
  const { board, turned, children } = props;
  const { look, say, setting } = useTable();
  if (look.hands.length === 0) return null;
  const inPlay = look.inPlay.flatMap((zone) => cardsIn(board, zone));
  return (
    <div className={styles.cardRow} data-part="card-row">
      {inPlay.length > 0 && (
        <section className={styles.inPlay} data-part="in-play" aria-label={t('card.inPlay')}>
          <h2>{t('card.inPlay')}</h2>
          {inPlay.map(({ face, owner }, index) => (
            <Card key={index} face={face} owner={owner} opposite={sitsOpposite(setting, board.turn.side, turned)} />
          ))}
        </section>
      )}
      {children}
      <dl className={styles.piles}>
        {look.piles.map((zone) => (
          <div key={zone}>
            <dt>{say(text(`zone.${zone}`))}</dt>
            <dd>{cardsIn(board, zone).length}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
