import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { cardsIn } from '../../../engine';
import { lineOf } from '../rules/battle';
import type { Seat } from '../rules/game';
import { cardText } from '../rules/sides';
import { combatCardAt, reinforcementAt } from '../rules/zones';
import { Icon } from '../../../app/panels';
import { CardFace } from './CardFace';
import type { Fighting } from './fighting';
import { useStarfall } from './table';
import shared from './shared.module.css';
import styles from './Laid.module.css';

/** One side's cards on a skirmish. One that lies face down is named only for a viewer who knows it. */
export function Laid(props: Fighting & { seat: Seat; asked: boolean }): ReactElement {
  const { board, battle, deciding, seat, asked } = props;
  const { look, say, t } = useStarfall();
  const { card, reinforcement, blind, terms } = lineOf(battle, seat);
  const { emblem } = look.sides[seat.side]!;
  const [down] = cardsIn(board, combatCardAt(seat));
  const [extra] = cardsIn(board, reinforcementAt(seat));
  const [held] = asked ? (deciding?.armed?.picks ?? []) : [];
  const caption = (face: string | null): string => (face === null ? '' : say(cardText(face)));
  const back = (words?: string): ReactElement => (
    <span className={styles.back} data-back>
      {emblem && <Icon path={emblem} />}
      {words && <small>{words}</small>}
    </span>
  );
  const turned = (face: string, place?: string): ReactElement => (
    <span className={clsx(styles.place, styles.turning, place)}>
      <CardFace face={face} minor={face === card && terms[0]?.why === 'minor'} />
      {back()}
    </span>
  );
  const lying = (words: string, place?: string): ReactElement => (
    <span
      key={`down ${place}`}
      className={clsx(styles.place, styles.lying, shared.stamp, place)}
      role="img"
      aria-label={`${t('card.faceDown')} ${words}`}
    >
      {back(words)}
    </span>
  );

  const combat = (): ReactElement => {
    if (card !== null) return turned(card);
    if (down || blind) return lying(down ? caption(down.face) : t('card.blind'));
    if (!held || !('card' in held)) return <span className={clsx(styles.place, styles.empty)}>{t('card.slot')}</span>;
    const label = t('card.confirm', { card: caption(held.card) });
    return (
      <button type="button" className={styles.place} aria-label={label} onClick={() => deciding?.pick(held)}>
        <CardFace face={held.card} />
      </button>
    );
  };
  return (
    <div className={clsx(styles.laid, asked && styles.asked)}>
      {combat()}
      {reinforcement !== null ? turned(reinforcement, styles.extra) : extra && lying(caption(extra.face), styles.extra)}
    </div>
  );
}
