import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { cardsIn } from '../../../engine';
import { typesOf } from '../rules/facts';
import { cardText, factionOf } from '../rules/sides';
import { leftInPool } from '../rules/steps/build';
import { ORDERS } from '../rules/tables';
import { tokensOf } from '../rules/zones';
import type { Showing } from '../../../app/panels';
import { asks, isOffered, isPicked, useStarfall } from './table';
import { OrderToken } from './Token';
import { UnitLine } from './UnitLine';
import shared from './shared.module.css';
import lines from './UnitLine.module.css';
import styles from './Controls.module.css';

/** The orders to place (S2.2), or the units to buy (S1.3, S3.3). */
export function Controls({ board, deciding }: Showing): ReactElement | null {
  const { setting, look, say, t } = useStarfall();
  if (!deciding) return null;
  const { side, choices } = deciding.decision;
  const button = (option: string, inside: ReactElement): ReactElement => (
    <button
      key={option}
      className={shared.pickable}
      disabled={!isOffered(deciding, { option })}
      aria-pressed={isPicked(deciding, { option })}
      onClick={() => deciding.pick({ option })}
    >
      {inside}
    </button>
  );

  if (asks(deciding, 'order')) {
    const tokens = cardsIn(board, tokensOf(side));
    const line = (order: string): ReactElement => (
      <span className={lines.line}>
        <OrderToken order={order} side={side} />
        <span>
          <b>{say(cardText(order))}</b>
          <small data-part="traits">{say(look.cards[order]?.effect ?? '')}</small>
        </span>
        <small>{t('unit.left', { count: tokens.filter(({ face }) => face === order).length })}</small>
      </span>
    );
    return (
      <section className={clsx(styles.options, styles.tokens)} data-part="options" aria-label={t('orders')}>
        {ORDERS.map((order) => button(`card.${order}`, line(order)))}
      </section>
    );
  }

  if (!asks(deciding, 'muster', 'build') || choices.every(({ picks }) => picks.length === 0)) return null;
  return (
    <section className={styles.options} data-part="options" aria-label={t('shop')}>
      {typesOf(setting.rules, factionOf({ ...setting, board }, side)).map((type) =>
        button(`piece.${type}`, <UnitLine type={type} side={side} left={leftInPool({ ...setting, board }, type)} />),
      )}
    </section>
  );
}
