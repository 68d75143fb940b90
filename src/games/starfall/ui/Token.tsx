import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { SideId } from '../../../engine';
import { signs } from '../theme/icons';
import { Icon } from '../../../app/panels';
import { inColour, useStarfall } from './table';
import styles from './Token.module.css';

/** A unit as it looks on the map. */
export function Token({ type, side }: { type: string; side: SideId }): ReactElement {
  const piece = useStarfall().look.pieces[type];
  const classes = clsx(styles.token, piece?.flying && styles.air, side === 1 && styles.dark);
  return (
    <span className={classes} data-part="token" style={inColour(piece?.colour)} aria-hidden>
      <Icon path={piece?.icon ?? signs.unknown} />
      {piece?.signs?.map((sign) => (
        <span key={sign} className={styles.sign}>
          <Icon path={sign} />
        </span>
      ))}
    </span>
  );
}

/** An order token. Face down, it shows its side's emblem. */
export function OrderToken({ order, side }: { order: string | null; side: SideId }): ReactElement {
  const { look } = useStarfall();
  const { colour, emblem } = look.sides[side] ?? {};
  return (
    <span
      className={clsx(styles.token, styles.order, side === 1 && styles.dark)}
      data-part="token"
      style={inColour(colour)}
    >
      <Icon path={(order === null ? emblem : look.cards[order]?.icon) ?? ''} />
    </span>
  );
}
