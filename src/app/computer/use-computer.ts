import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Battlefield } from '../../battlefield/contract';
import type { Choice, Decision } from '../../engine/decision';
import { notify } from '../common/Notices';
import type { Session } from '../play/session';
import { useSpeed } from '../table/preferences';
import { t } from '../words';
import { lingerAfter } from './pace';

/** With no animation to watch, each move stays on show longer. */
const UNANIMATED = 0.7;

/** What a player who had no time to think would do. */
function plainChoice({ choices }: Decision): Choice {
  return choices.find((choice) => choice.main) ?? choices[0]!;
}

/** Makes the computer's moves. It thinks while the last one is acted out, and waits until that has been seen. */
export function useComputer(session: Session, field: Battlefield | undefined): void {
  const match = useStore(session.store, (state) => state.match);
  const paused = useStore(session.store, (state) => state.paused);
  const speed = useSpeed() || UNANIMATED;

  useEffect(() => () => session.thinker.dismiss(), [session]);
  useEffect(() => {
    const turn = session.computerTurn();
    if (!turn || paused || !field) return undefined;
    let wanted = true;
    const linger = lingerAfter(session.store.getState().fresh) / speed;
    const seen = field.settled().then(() => new Promise((resolve) => setTimeout(resolve, linger)));
    const thought = session.thinker.choose(match, turn.decision, turn.level).catch(() => {
      if (wanted) notify({ topic: 'computer', text: t('computer.failed') });
      return plainChoice(turn.decision);
    });
    void Promise.all([thought, seen]).then(([choice]) => wanted && session.moveComputer(match, choice));
    return () => void (wanted = false);
  }, [session, match, paused, field, speed]);
}
