import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Battlefield } from '../../battlefield/contract';
import { NOBODY, type SideId } from '../../engine/state/board';
import { subSeed } from '../../engine/chance/chance';
import { decisionOf } from '../../engine/rules/reduce';
import { notify } from '../common/Notices';
import type { Session } from '../play/session';
import { useSpeed } from '../table/preferences';
import { t } from '../words';
import { lingerAfter } from './pace';
import type { Level } from './seats';

/** With no animation to watch, each move stays on show longer. */
const UNANIMATED = 0.7;

/** The computer's answer, from its own seat's view. If it cannot think, it does what a player with no time would. */
async function thought(
  { venue, thinker }: Session,
  side: SideId,
  level: Level,
  onFailure: () => void,
): Promise<unknown> {
  const { state, moves } = await venue.seat(side).view();
  try {
    return await thinker.choose({ level, side, view: state, seed: subSeed(venue.seed ?? 0, moves.at(-1)!.id) });
  } catch {
    onFailure();
    const choices = decisionOf(venue.setting, state)?.choices ?? [];
    return (choices.find((choice) => choice.main) ?? choices[0])?.action;
  }
}

/** Makes the computer's moves. It thinks while the last one is acted out, and waits until that has been seen. */
export function useComputer(session: Session, field: Battlefield | undefined): void {
  const view = useStore(session.store, (state) => state.view);
  const paused = useStore(session.store, (state) => state.paused);
  const speed = useSpeed() || UNANIMATED;

  useEffect(() => () => session.thinker.stop(), [session]);
  useEffect(() => {
    const side = view.decision?.side ?? NOBODY;
    const level = session.computers[side];
    if (!level || paused || !field) return undefined;
    let wanted = true;
    const linger = lingerAfter(session.store.getState().fresh) / speed;
    const seen = field.settled().then(() => new Promise((resolve) => setTimeout(resolve, linger)));
    const warn = (): void => {
      if (wanted) notify({ topic: 'computer', text: t('computer.failed') });
    };
    void Promise.all([thought(session, side, level, warn), seen]).then(
      ([action]) => wanted && session.request(side, { kind: 'act', action }, view.revision),
    );
    return () => void (wanted = false);
  }, [session, view, paused, field, speed]);
}
