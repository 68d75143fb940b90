import { UNPICKED } from '../picker';
import type { Session } from '../session';
import { here } from './ahead';
import { bestShots } from './shots';

/** Shows everyone's best shot. */
export function aim({ store, picker, known }: Session): void {
  const { state, decision } = store.getState().view;
  picker.set({ ...UNPICKED, aimed: [...bestShots(known, here(state, decision))] });
}

/** Begins the volley that is on show. */
export function loose({ store, planner }: Session): void {
  const { aimed = [], decision } = store.getState();
  planner.change({ volley: { side: decision!.side, shooters: aimed.map(({ shooter }) => shooter), revision: -1 } });
}

/** Each shot is aimed afresh. The volley waits through the other side's answers, and stops at a question of its own. */
export function nextShot({ store, planner, picker, known }: Session): void {
  const { view, plan } = store.getState();
  const { volley } = plan;
  if (!volley || view.revision === volley.revision || view.decision?.side !== volley.side) return;
  const [shot] = bestShots(known, here(view.state, view.decision), volley.shooters);
  const shooters = volley.shooters.filter((piece) => shot && (shot.pick ?? piece !== shot.shooter));
  planner.change({ volley: shooters.length > 0 ? { ...volley, shooters, revision: view.revision } : undefined });
  if (shot) picker.choose(shot.pick ?? shot.choice);
}
