import { use, useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { enemyOf } from '../../engine/state/board';
import { lingerAfter } from '../computer/pace';
import { useSession } from '../play/session';
import { BattlefieldContext } from '../table/Field';
import { useSpeed } from '../table/preferences';
import { useConnection } from './connection';
import { Consent, tellOfRefusals } from './Consent';
import type { RemoteSeat } from './remote-seat';
import { nameOf, t } from './words';
import styles from './Banner.module.css';

/** Acts out the moves that were missed, each once the last has been seen. A hidden tab draws no frames, and so waits. */
function useRecap(seat: RemoteSeat): boolean {
  const { view, fresh } = useSession();
  const behind = useStore(seat.backlog) > 0;
  const field = use(BattlefieldContext);
  const speed = useSpeed() || 1;
  useEffect(() => {
    if (!behind || !field) return undefined;
    let wanted = true;
    void new Promise(requestAnimationFrame)
      .then(() => field.settled())
      .then(() => new Promise((resolve) => setTimeout(resolve, lingerAfter(fresh) / speed)))
      .then(() => wanted && seat.advance());
    return () => void (wanted = false);
  }, [seat, behind, field, view, fresh, speed]);
  return behind;
}

/** It takes neither the focus nor the screen, since the player may be typing, or want a look at the board first. */
function Offer({ words }: { words: string }): ReactElement {
  const [answering, setAnswering] = useState(false);
  return (
    <>
      <p className={styles.banner} role="status" data-part="banner">
        {words}
        <button className="main" onClick={() => setAnswering(true)}>
          {t('far.answer')}
        </button>
      </p>
      {answering && <Consent onClose={() => setAnswering(false)} />}
    </>
  );
}

/** Over the board: whatever stands between the player and the match as it is. */
export function Banner({ seat }: { seat: RemoteSeat }): ReactElement | null {
  const { connection, online, outbox, view, summary } = useConnection();
  const { side, offer } = summary;
  useEffect(() => tellOfRefusals(connection), [connection]);
  const recap = useRecap(seat);
  const unsent = outbox.some(({ body }) => body.revision !== undefined);
  const say = (words: string, label?: string, onClick?: () => void, className = ''): ReactElement => (
    <p
      key={words}
      className={`${styles.banner} ${className}`}
      role="status"
      data-part="banner"
      data-warning={online ? undefined : true}
    >
      {words}
      {label && (
        <button className="quiet" onClick={onClick}>
          {label}
        </button>
      )}
    </p>
  );
  // Two moves that came together are no absence.
  if (recap) return say(t('far.recap'), t('far.skip'), () => seat.advance(true), styles.late);
  if (!online) return say(t(unsent ? 'far.offlineKept' : 'far.offline'));
  if (unsent) return say(t('far.sending'), undefined, undefined, styles.late);
  if (side === null) return null;
  if (offer && outbox.length === 0)
    return <Offer key={offer} words={t(`far.offers.${offer}`, { name: nameOf(summary, enemyOf(side)) })} />;
  if (view!.undoAsk?.side === side)
    return say(t('far.undoAsked'), t('cancel'), () => void connection.send('requests', { kind: 'declineUndo' }));
  if (view!.drawOffer === side)
    return say(t('far.drawOffered'), t('cancel'), () => void connection.send('requests', { kind: 'declineDraw' }));
  return null;
}
