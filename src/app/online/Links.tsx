import { useState, type ReactElement } from 'react';
import { Link } from '../common/Link';
import { useConnection } from './connection';
import { QrCode } from './QrCode';
import { reachOf } from './reach';
import { addressWith } from './seating';
import { t } from './words';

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
      {moving && reach === 'computer' && <p className="faint">{`${t('invite.local')} ${t('invite.localMend')}`}</p>}
      {moving && reach !== 'computer' && <QrCode url={site + own} label={t('far.seatCode')} />}
    </>
  );
}
