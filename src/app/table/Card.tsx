import { useState, type ButtonHTMLAttributes, type CSSProperties, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { text, type SideId } from '../../engine';
import { Dialog } from '../common/Dialog';
import { t } from '../words';
import { inColourOf, useTable } from './table';
import { Icon } from './Words';
import styles from './Card.module.css';

interface CardProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Null lies face down. */
  face: string | null;
  owner: SideId;
  /** Its owner sits at the top of the screen, so their left is the viewer's right. */
  opposite?: boolean;
}

function Sections({ orders, opposite }: { orders: readonly number[]; opposite: boolean }): ReactElement {
  return (
    <span className={opposite ? `${styles.sections} ${styles.opposite}` : styles.sections} aria-hidden>
      {orders.map((count, index) => (
        <span key={index}>{count > 0 && count}</span>
      ))}
    </span>
  );
}

function PlainFace({ face, opposite }: { face: string; opposite: boolean }): ReactElement {
  const { look, say } = useTable();
  const card = look.cards[face];
  return (
    <span className={styles.cardFace} style={{ '--card': card?.colour } as CSSProperties}>
      <strong>{say(card?.name ?? text(`card.${face}`))}</strong>
      {card && (card.sections ? <Sections orders={card.sections} opposite={opposite} /> : <Icon path={card.icon} />)}
      {card && <small>{say(card.effect)}</small>}
    </span>
  );
}

/** A button if it can be played; otherwise a click enlarges it. One that lies face down says nothing of its face. */
export function Card({ face, owner, opposite = false, ...button }: CardProps): ReactElement {
  const table = useTable();
  const [enlarged, setEnlarged] = useState<string>();
  if (enlarged !== undefined && enlarged !== face) setEnlarged(undefined);
  const style = inColourOf(table, owner);
  if (face === null) {
    const emblem = table.look.sides[owner]?.emblem;
    return (
      <span className={styles.card} data-part="card" data-back style={style} role="img" aria-label={t('card.faceDown')}>
        {emblem && <Icon path={emblem} />}
      </span>
    );
  }

  const { CardFace } = table.kit;
  const card = table.look.cards[face];
  const inside = CardFace ? <CardFace face={face} owner={owner} /> : <PlainFace face={face} opposite={opposite} />;
  return button.onClick ? (
    <button type="button" className={styles.card} data-part="card" style={style} data-card={face} {...button}>
      {inside}
    </button>
  ) : (
    <>
      <span className={styles.card} data-part="card" style={style} data-card={face} onClick={() => setEnlarged(face)}>
        {inside}
      </span>
      {enlarged === face &&
        createPortal(
          <Dialog
            title={table.say(card?.name ?? text(`card.${face}`))}
            className={styles.enlarged}
            onClose={() => setEnlarged(undefined)}
          >
            <span className={styles.card} data-part="card" style={style} aria-hidden>
              {inside}
            </span>
            <p>{card && table.say(card.effect)}</p>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
