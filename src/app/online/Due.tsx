import { useEffect, useState, type ReactElement } from 'react';
import { whenOf } from '../storage/when';
import { t } from './words';

/** In seconds. */
const [COUNTED_DOWN, URGENT] = [3600, 120];

/** When the move is due: a date, and in the last hour a countdown. */
export function Due({ at }: { at: number }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const left = Math.max(0, Math.floor((at - now) / 1000));
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
  // A timer is not read out at each tick, as the line around it would be.
  return (
    <span role="timer" aria-live="off">
      {' · '}
      {left >= COUNTED_DOWN ? (
        t('far.due', { when: whenOf(at) })
      ) : (
        <strong style={left < URGENT ? { color: 'var(--alarm)' } : undefined}>{t('far.left', { time })}</strong>
      )}
    </span>
  );
}
