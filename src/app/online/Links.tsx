import { useState, type ReactElement } from 'react';
import { Link } from '../common/Link';
import { useConnection } from './connection';
import { QrCode } from './QrCode';
import { reachOf, type Reach } from './reach';
import { addressWith } from './seating';
import { t } from './words';
import styles from './Lobby.module.css';

/** Says so where a link would point somewhere that a friend cannot reach, and how to mend that. */
export function ReachNote({ reach }: { reach: Reach }): ReactElement | null {
  if (reach === 'world') return null;
  return (
    <p className={styles.warning} role="note">
      <strong>{t(reach === 'computer' ? 'invite.local' : 'invite.network')}</strong>{' '}
      {reach === 'computer' && (
        <>
          {t('invite.localMend')}
          <code>npm start -- --host 0.0.0.0</code>
          <code>hexfield serve --host 0.0.0.0</code>
        </>
      )}
      {t('invite.furtherOff')}
    </p>
  );
}

/** The link for watchers, and the one that moves a seat. That is shown only when asked for, as a screen may be shared. */
export function Links({ watch }: { watch: string }): ReactElement {
  const { connection, summary } = useConnection();
  const { pass, seat, server } = connection;
  const [moving, setMoving] = useState(false);
  const { site, reach } = reachOf(server);
  const commitment = seat?.commitment ?? summary.commitment;
  const own = addressWith(pass, commitment);
  return (
    <>
      <Link label={t('far.watchLink')} site={site} hash={addressWith({ ...pass, key: watch }, commitment)} />
      {seat && !moving && <button onClick={() => setMoving(true)}>{t('far.showSeat')}</button>}
      {moving && <Link label={t('far.seatLink')} site={site} hash={own} />}
      {moving && <ReachNote reach={reach} />}
      {moving && reach !== 'computer' && <QrCode url={site + own} label={t('far.seatCode')} />}
    </>
  );
}
