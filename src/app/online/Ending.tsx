import { useEffect, useState, type ReactElement } from 'react';
import { enemyOf } from '../../engine/state/board';
import { notifyOfFailure } from '../common/Notices';
import { causeOf } from '../common/refused';
import { findSeat, seatId } from '../storage/seats';
import { useConnection } from './connection';
import { finish } from './finish';
import { rematch } from './seating';
import { nameOf, t } from './words';

export function DiceCheck({ commitment }: { commitment: string }): ReactElement {
  const { connection, online } = useConnection();
  const [verdict, setVerdict] = useState<{ words: string; bad?: boolean }>({ words: t('far.diceChecking') });
  useEffect(() => {
    if (!online) return;
    finish(connection, commitment).then(
      (cause) => setVerdict(cause ? { words: t('far.diceBad', { cause }), bad: true } : { words: t('far.diceGood') }),
      (error: unknown) => setVerdict({ words: t('far.diceUnchecked', { cause: causeOf(error) }), bad: true }),
    );
  }, [connection, commitment, online]);
  return (
    <p className={verdict.bad ? 'estimate' : 'faint'} role="status">
      {verdict.words}
    </p>
  );
}

export function Rematch(): ReactElement | null {
  const { connection, summary } = useConnection();
  const [busy, setBusy] = useState(false);
  const { seat } = connection;
  const [taken, setTaken] = useState(false);
  const next = seat && summary.rematch && seatId(summary.rematch.id, enemyOf(seat.side));
  useEffect(() => void (next && findSeat(next).then((found) => setTaken(found !== undefined))), [next]);
  if (!seat || summary.status !== 'over') return null;
  const by = summary.rematch?.by;
  const offered = by !== undefined && by !== seat.side && !taken;
  const go = (): void => {
    setBusy(true);
    void rematch(seat)
      .catch(notifyOfFailure)
      .finally(() => setBusy(false));
  };
  return (
    <button
      className={offered ? 'main' : ''}
      title={offered ? t('far.offersRematch', { name: nameOf(summary, by) }) : undefined}
      disabled={busy}
      onClick={go}
    >
      {t(offered ? 'far.acceptRematch' : by === undefined ? 'result.rematch' : 'far.toRematch')}
    </button>
  );
}
