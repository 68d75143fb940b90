import { type ReactElement } from 'react';
import { useTable } from '../table/table';
import { t } from '../words';
import { groupFor } from './plan/group';
import { pieceIn } from './plan/offered';
import { useSession } from './session';

/** Has the picked piece's group move with it. */
export function GroupButton(): ReactElement | null {
  const { session, board, decision, picks, armed, grouped } = useSession();
  const { say } = useTable();
  const piece = picks.length === 1 && !armed ? pieceIn(picks[0]) : undefined;
  const group = decision && piece !== undefined && groupFor(session.known, { board, decision }, piece);
  if (!group) return null;
  return (
    <button aria-pressed={grouped === true} onClick={() => session.picker.set({ grouped: !grouped, offeredUp: true })}>
      {t('group.with', { group: say(group.name) })}
    </button>
  );
}

/** Plans all of a series at one look, and lets a player who waits take the rest of his plan back. */
export function SeriesButtons(): ReactElement | null {
  const { session, view, plan, picks, armed, waiting } = useSession();
  const side = waiting ? session.person : view.decision?.side;
  const own = plan.held.filter((step) => step.patient && step.side === side);
  const forget = (): void => session.replan({ drafting: false, held: plan.held.filter((it) => !own.includes(it)) });
  if (waiting) {
    const far = session.venue.far && own.length > 0;
    return far ? <button onClick={forget}>{t('series.forget', { count: own.length })}</button> : null;
  }
  if (!view.decision?.prompt.series || picks.length > 0 || armed) return null;
  if (!plan.drafting) return <button onClick={() => session.replan({ drafting: true })}>{t('series')}</button>;
  return (
    <>
      <button onClick={forget}>{t('cancel')}</button>
      {own.length > 0 && (
        <button className="main" onClick={() => session.confirmSeries()}>
          {t('series.confirm', { count: own.length })}
        </button>
      )}
    </>
  );
}
