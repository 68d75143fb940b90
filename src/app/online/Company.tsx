import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { enemyOf, SIDES } from '../../engine/state/board';
import { Check } from '../common/Check';
import { Dialog } from '../common/Dialog';
import { HintButton } from '../computer/ComputerAids';
import { useSession } from '../play/session';
import { StandingOrders } from '../play/StandingOrders';
import { useTable } from '../table/table';
import { useConnection } from './connection';
import { Due } from './Due';
import { Rematch } from './Ending';
import { Links } from './Links';
import { Reminder } from './Reminder';
import { deadlineOf, nameOf, t } from './words';

// The small parts that a match by link adds to the table.

/** Under the prompt: who is there, and when the move is due. While waiting is the time to set standing orders. */
export function Status(): ReactElement {
  const { summary, present, watchers, online } = useConnection();
  const { standing } = useSession();
  const { routines } = useTable().setting.ruleset;
  const [ordering, setOrdering] = useState(false);
  const { side, decider, due } = summary;
  const others = online && present ? SIDES.filter((each) => each !== side) : [];
  const facts = [
    side === null && t('far.watching'),
    side === decider && side !== null && t('far.yourMove'),
    ...others.map((each) => t(present![each] ? 'far.here' : 'far.away', { name: nameOf(summary, each) })),
    online && side !== null && watchers && t('far.watchers', { count: watchers }),
  ];
  const idle =
    side !== null && decider === enemyOf(side) && routines.length > 0 && !Object.values(standing[side]!).some(Boolean);
  return (
    <>
      {facts.filter(Boolean).join(' · ')}
      {due && <Due at={due} />}
      {idle && (
        <>
          {' · '}
          <button className="link" onClick={() => setOrdering(true)}>
            {t('standing')}
          </button>
        </>
      )}
      {ordering &&
        createPortal(
          <Dialog title={t('standing')} onClose={() => setOrdering(false)}>
            <p className="faint">{`${t('standing.about')} ${t('standing.secret')}`}</p>
            <StandingOrders side={side!} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}

export function Hint(): ReactElement | null {
  return useConnection().summary.hints.every(Boolean) ? <HintButton /> : null;
}

export function MenuSection({ watch }: { watch: string }): ReactElement {
  const { connection, summary, outbox } = useConnection();
  const { side, hints, status } = summary;
  const unsent = outbox.findLast(({ body }) => body.kind === 'hints')?.body as { on?: boolean } | undefined;
  return (
    <section>
      <h3>{t('online.friend')}</h3>
      <Rematch />
      {side !== null && status === 'playing' && (
        <div>
          <Reminder />
          <Check
            checked={unsent?.on ?? hints[side]!}
            onChange={(on) => void connection.send('requests', { kind: 'hints', on })}
          >
            <span>
              {t('far.hints')}{' '}
              <small>
                {hints[enemyOf(side)]
                  ? t('far.hintsOther', { name: nameOf(summary, enemyOf(side)) })
                  : t('far.hintsBoth')}
              </small>
            </span>
          </Check>
          <p className="faint">{deadlineOf(summary.deadline)}</p>
        </div>
      )}
      <Links watch={watch} />
    </section>
  );
}
