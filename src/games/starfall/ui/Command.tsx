import type { ReactElement } from 'react';
import { cardsIn, roundOf, SIDES, text, type Board, type SideId } from '../../../engine';
import { traitTexts, typesOf } from '../rules/facts';
import { cardText, factionOf } from '../rules/sides';
import { leftInPool } from '../rules/steps/build';
import { ORDERS } from '../rules/tables';
import { deckOf, discardsOf, handOf, tokensOf } from '../rules/zones';
import { Icon, liveryOf, Round, type Deciding, type Showing } from '../../../app/panels';
import { asks, inColour, isOffered, isPicked, useStarfall } from './table';
import { UnitLine } from './UnitLine';

interface Asked {
  board: Board;
  deciding: Deciding;
}

function Option({
  deciding,
  option,
  children,
}: {
  deciding: Deciding;
  option: string;
  children: ReactElement;
}): ReactElement {
  const target = { option };
  return (
    <button
      disabled={!isOffered(deciding, target)}
      aria-pressed={isPicked(deciding, target)}
      onClick={() => deciding.pick(target)}
    >
      {children}
    </button>
  );
}

/** S2.2 */
function OrderTokens({ board, deciding }: Asked): ReactElement {
  const { look, say, t } = useStarfall();
  const { side } = deciding.decision;
  const tokens = cardsIn(board, tokensOf(side));
  return (
    <section
      className="sf-options sf-tokens"
      aria-label={t('orders')}
      style={inColour(liveryOf(look, board, side)?.colour)}
    >
      {ORDERS.map((order) => (
        <Option key={order} deciding={deciding} option={`card.${order}`}>
          <span className="sf-unit-line">
            <span className={side === 1 ? 'sf-order dark' : 'sf-order'}>
              <Icon path={look.cards[order]?.icon ?? ''} />
            </span>
            <span>
              <b>{say(cardText(order))}</b>
              <small className="sf-traits">{say(look.cards[order]?.effect ?? '')}</small>
            </span>
            <small>{t('unit.left', { count: tokens.filter(({ face }) => face === order).length })}</small>
          </span>
        </Option>
      ))}
    </section>
  );
}

/** S1.3, S3.3 */
function Shop({ board, deciding }: Asked): ReactElement {
  const { setting, t } = useStarfall();
  const { side } = deciding.decision;
  return (
    <section className="sf-options" aria-label={t('shop')}>
      {typesOf(setting.rules, factionOf(board, side)).map((type) => (
        <Option key={type} deciding={deciding} option={`piece.${type}`}>
          <UnitLine type={type} side={side} left={leftInPool({ ...setting, board }, type)} />
        </Option>
      ))}
    </section>
  );
}

/** S4.4: what anyone may know of a side. */
function Sheet({ board, side }: { board: Board; side: SideId }): ReactElement | null {
  const { setting, look, say, t } = useStarfall();
  const faction = factionOf(board, side);
  if (faction === undefined) return null;
  const { colour, emblem = '' } = liveryOf(look, board, side) ?? {};
  const discards = cardsIn(board, discardsOf(side)).map(({ face }) => cardText(face ?? ''));
  const [hand, deck] = [cardsIn(board, handOf(side)).length, cardsIn(board, deckOf(side)).length];
  const names = new Set([say({ side }), say(text(`faction.${faction}`))]);
  return (
    <details className="sf-sheet" style={inColour(colour)}>
      <summary>
        <Icon path={emblem} />
        <b>{[...names].join(' · ')}</b>
        <small>{t('faction.counts', { hand, deck, discards: discards.length })}</small>
      </summary>
      <p>{say(traitTexts(setting.rules, faction))}</p>
      {typesOf(setting.rules, faction).map((type) => (
        <UnitLine key={type} type={type} side={side} />
      ))}
      {discards.length > 0 && <p>{t('faction.discards', { cards: say(discards) })}</p>}
    </details>
  );
}

/** What there is to place or buy. */
export function Controls({ board, deciding }: Showing): ReactElement | null {
  if (deciding && asks(deciding, 'order')) return <OrderTokens board={board} deciding={deciding} />;
  const mayBuy = asks(deciding, 'muster', 'build') && deciding?.decision.choices.some(({ picks }) => picks.length > 0);
  return deciding && mayBuy ? <Shop board={board} deciding={deciding} /> : null;
}

/** How long the game has to run, and each faction's sheet. */
export function Command({ board }: Showing): ReactElement {
  const { rounds } = useStarfall().setting.rules;
  const round = roundOf(board);
  return (
    <div className={round === 0 ? 'sf-command mustering' : 'sf-command'}>
      {round > 0 && rounds > 1 && <Round board={board} />}
      {SIDES.map((side) => (
        <Sheet key={side} board={board} side={side} />
      ))}
    </div>
  );
}
