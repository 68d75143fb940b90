import { useEffect, type ReactElement } from 'react';
import * as z from 'zod';
import { same } from '../../engine';
import { remembered } from '../storage/remembered';
import { useTable } from '../table/table';
import { t } from '../words';
import type { Step } from './plan/ahead';
import { groupFor } from './plan/group';
import { pieceIn, type Aim } from './plan/offered';
import { useSession, type Session } from './session';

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

const kept = remembered(
  'hexfield.plans',
  z.object({
    plans: z
      .record(
        z.string(),
        z.object({ turn: z.number(), held: z.array(z.custom<Step>()), aims: z.array(z.custom<Aim>()) }),
      )
      .catch({}),
  }),
);

/** Held moves and waiting attacks outlast the page, like those that have been made. */
export function useKeptPlan(session: Session): void {
  useEffect(() => {
    const match = session.venue.whatIf ? undefined : session.venue.replayAddress();
    if (match === undefined) return undefined;
    const found = kept.use.getState().plans[match];
    if (found?.turn === session.planner.plan.turn) session.replan(found);
    return session.store.subscribe(({ plan: { turn, held, aims, drafting } }) => {
      const { [match]: before, ...others } = kept.use.getState().plans;
      if (drafting || same([before?.held ?? [], before?.aims ?? []], [held, aims])) return;
      kept.change({
        plans:
          held.length + aims.length > 0 ? { ...others, [match]: { turn, held: [...held], aims: [...aims] } } : others,
      });
    });
  }, [session]);
}
