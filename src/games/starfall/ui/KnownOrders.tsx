import { use, useEffect, useReducer, type ReactElement } from 'react';
import type { Board } from '../../../engine';
import { cardText } from '../rules/sides';
import { ORDER_PILES } from '../rules/zones';
import { BattlefieldContext } from '../../../app/panels';
import { useStarfall } from './table';
import { OrderToken } from './Token';
import styles from './KnownOrders.module.css';

/** The map shows only the backs of orders. This names, above each pile, those that the viewer may look at (S2.2). */
export function KnownOrders({ board }: { board: Board }): ReactElement | null {
  const { say, t } = useStarfall();
  const field = use(BattlefieldContext);
  const [, follow] = useReducer((frames: number) => frames + 1, 0);
  const piles = Object.entries(board.zones).filter(
    ([zone, pile]) => zone.startsWith(ORDER_PILES) && pile.some(({ face }) => face !== null),
  );
  const shown = piles.length > 0;

  useEffect(() => (shown ? field?.onFrame(follow) : undefined), [field, shown]);

  if (!field) return null;
  return (
    <div className={styles.known} data-part="known-orders">
      {piles.map(([zone, pile]) => {
        const hex = Number(zone.slice(ORDER_PILES.length));
        const [east, west] = [field.locateSide(hex, 0), field.locateSide(hex, 3)];
        const [width, middle] = [field.hexWidth(), (east.y + west.y) / 2];
        const place = { left: (east.x + west.x) / 2 + width * 0.13, top: middle - width * 0.47, fontSize: width / 7.5 };
        return (
          <ol key={zone} style={place} aria-label={t('orders.known', { hex: say({ hex }) })}>
            {pile.toReversed().map(({ face, owner }, depth) => (
              <li key={depth} aria-label={face === null ? t('card.faceDown') : say(cardText(face))}>
                <OrderToken order={face} side={owner} />
              </li>
            ))}
          </ol>
        );
      })}
    </div>
  );
}
