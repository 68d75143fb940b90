import { useState, type ReactElement } from 'react';
import { enemyOf, type SideId } from '../../engine/state/board';
import { Dialog } from '../common/Dialog';
import { seatName, useTable } from '../table/table';
import { Icon } from '../table/Words';
import { t } from '../words';
import { useSession } from './session';
import styles from './GiveUp.module.css';

interface EndingProps {
  kind: 'resign' | 'draw';
  /** Who resigns, or offers the draw. */
  side: SideId;
  onYes: () => void;
  onNo: () => void;
  onClose?: () => void;
}

/** Asks before the battle is ended, since that cannot be undone. */
function Ending({ kind, side, onYes, onNo, onClose = onNo }: EndingProps): ReactElement {
  const table = useTable();
  return (
    <Dialog title={t(`${kind}.title`)} className={styles.ending} centred onClose={onClose}>
      <Icon path={kind === 'draw' ? import.meta.icon('shaking-hands') : import.meta.icon('flying-flag')} />
      <p>{t(`${kind}.asked`, { name: seatName(table, side), other: seatName(table, enemyOf(side)) })}</p>
      <footer>
        <button className={styles[kind]} onClick={onYes}>
          {t(`${kind}.yes`)}
        </button>
        <button className="main" onClick={onNo}>
          {t('playOn')}
        </button>
      </footer>
    </Dialog>
  );
}

/** The menu's ways to end a battle early. */
export function GiveUp({ onDone }: { onDone: () => void }): ReactElement | null {
  const { session, decision } = useSession();
  const { say } = useTable();
  const [resigning, setResigning] = useState<SideId>();
  const { people } = session;
  if (!decision || people.length === 0 || session.venue.whatIf) return null;

  const send = (side: SideId, kind: EndingProps['kind']) => (): void => {
    session.request(side, { kind });
    onDone();
  };
  return (
    <div className={styles.giveUp}>
      <button onClick={send(session.person ?? decision.side, 'draw')}>
        <Icon path={import.meta.icon('shaking-hands')} />
        {t('draw.offer')}
      </button>
      {people.map((side) => (
        <button key={side} className={styles.resign} onClick={() => setResigning(side)}>
          <Icon path={import.meta.icon('flying-flag')} />
          {people.length === 1 ? t('resign') : t('resign.as', { side: say({ side }) })}
        </button>
      ))}
      {resigning !== undefined && (
        <Ending kind="resign" side={resigning} onYes={send(resigning, 'resign')} onNo={onDone} />
      )}
    </div>
  );
}

/** Puts an offer of a draw to the other player. No hand is on show meanwhile, so it needs no hand-over. */
export function DrawOffer({ from, onClose }: { from: SideId; onClose?: () => void }): ReactElement {
  const { session } = useSession();
  const answer = (kind: 'draw' | 'declineDraw') => (): void => session.request(enemyOf(from), { kind });
  return <Ending kind="draw" side={from} onYes={answer('draw')} onNo={answer('declineDraw')} onClose={onClose} />;
}
