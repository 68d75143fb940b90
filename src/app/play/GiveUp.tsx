import { useState, type ReactElement } from 'react';
import { enemyOf, SIDES, type SideId } from '../../engine/state/board';
import { Dialog } from '../common/Dialog';
import { seatName, useTable } from '../table/table';
import { t } from '../words';
import { useSession } from './session';

/** The menu's ways to end a battle early. Resigning cannot be undone, so it is asked twice. */
export function GiveUp({ onDone }: { onDone: () => void }): ReactElement | null {
  const { session, decision } = useSession();
  const table = useTable();
  const [resigning, setResigning] = useState<SideId>();
  const people = SIDES.filter((side) => !session.computers[side]);
  if (!decision || people.length === 0 || session.venue.whatIf) return null;

  const send = (side: SideId, kind: 'resign' | 'draw') => (): void => {
    session.request(side, { kind });
    onDone();
  };
  if (resigning !== undefined) {
    return (
      <section role="alert">
        <p>{t('resign.sure', { name: seatName(table, resigning), winner: seatName(table, enemyOf(resigning)) })}</p>
        <div className="row">
          <button autoFocus onClick={() => setResigning(undefined)}>
            {t('playOn')}
          </button>
          <button className="main" onClick={send(resigning, 'resign')}>
            {t('resign.yes')}
          </button>
        </div>
      </section>
    );
  }
  return (
    <div className="row">
      <button onClick={send(session.person ?? decision.side, 'draw')}>{t('draw.offer')}</button>
      {people.map((side) => (
        <button key={side} onClick={() => setResigning(side)}>
          {people.length === 1 ? t('resign') : t('resign.as', { side: table.say({ side }) })}
        </button>
      ))}
    </div>
  );
}

/** Puts an offer of a draw to the other player. It shows nothing secret, so it needs no hand-over. */
export function DrawOffer({ from }: { from: SideId }): ReactElement {
  const { session } = useSession();
  const table = useTable();
  const decline = (): void => session.request(enemyOf(from), { kind: 'declineDraw' });
  return (
    <Dialog title={t('draw')} onClose={decline}>
      <p>{t('draw.asked', { name: seatName(table, from), other: seatName(table, enemyOf(from)) })}</p>
      <footer>
        <button className="main" onClick={decline}>
          {t('playOn')}
        </button>
        <button onClick={() => session.request(enemyOf(from), { kind: 'draw' })}>{t('draw.accept')}</button>
      </footer>
    </Dialog>
  );
}
