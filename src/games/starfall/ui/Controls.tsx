import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { cardsIn } from '../../../engine';
import { typesOf } from '../rules/facts';
import { cardText, factionOf } from '../rules/sides';
import { leftInPool } from '../rules/steps/build';
import { ORDERS } from '../rules/tables';
import { tokensOf } from '../rules/zones';
import { useCarried, type Deciding, type Showing } from '../../../app/panels';
import { asks, isOffered, isPicked, useStarfall } from './table';
import { OrderToken, Token } from './Token';
import { UnitLine } from './UnitLine';
import shared from './shared.module.css';
import lines from './UnitLine.module.css';
import styles from './Controls.module.css';

interface OptionProps {
  deciding: Deciding;
  option: string;
  /** What is seen of it while it is dragged to a hex. */
  token: ReactElement;
  children: ReactElement;
}

function Option({ deciding, option, token, children }: OptionProps): ReactElement {
  const { handlers, ghost } = useCarried(deciding, { option }, token);
  return (
    <>
      <button
        className={shared.pickable}
        disabled={!isOffered(deciding, { option })}
        aria-pressed={isPicked(deciding, { option })}
        {...handlers}
      >
        {children}
      </button>
      {ghost}
    </>
  );
}

/** The orders to place (S2.2), or the units to buy (S1.3, S3.3). */
export function Controls({ board, deciding }: Showing): ReactElement | null {
  const { setting, look, say, t } = useStarfall();
  if (!deciding) return null;
  const { side, choices } = deciding.decision;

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
        {ORDERS.map((order) => (
          <Option
            key={order}
            deciding={deciding}
            option={`card.${order}`}
            token={<OrderToken order={order} side={side} />}
          >
            {line(order)}
          </Option>
        ))}
      </section>
    );
  }

  // A Build that is known can be revealed by its first purchase.
  if (!asks(deciding, 'muster', 'build', 'reveal') || !choices.some(({ picks: [first] }) => first && 'option' in first))
    return null;
  return (
    <section className={styles.options} data-part="options" aria-label={t('shop')}>
      {typesOf(setting.rules, factionOf({ ...setting, board }, side)).map((type) => (
        <Option key={type} deciding={deciding} option={`piece.${type}`} token={<Token type={type} side={side} />}>
          <UnitLine type={type} side={side} left={leftInPool({ ...setting, board }, type)} />
        </Option>
      ))}
    </section>
  );
}
