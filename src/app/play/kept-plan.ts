import { useEffect } from 'react';
import * as z from 'zod';
import { same } from '../../engine';
import { remembered } from '../storage/remembered';
import type { Step } from './plan/ahead';
import type { Aim } from './plan/offered';
import type { Session } from './session';

/** Those of matches that were left in mid-turn would otherwise pile up for ever. */
const MOST_KEPT = 50;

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
      const { [match]: before, ...rest } = kept.use.getState().plans;
      const others = Object.fromEntries(Object.entries(rest).slice(-MOST_KEPT));
      if (drafting || same([before?.held ?? [], before?.aims ?? []], [held, aims])) return;
      kept.change({
        plans:
          held.length + aims.length > 0 ? { ...others, [match]: { turn, held: [...held], aims: [...aims] } } : others,
      });
    });
  }, [session]);
}
