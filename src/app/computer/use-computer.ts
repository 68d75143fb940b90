import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Battlefield } from '../../battlefield/contract';
import { NOBODY, type SideId } from '../../engine/state/board';
import { subSeed } from '../../engine/chance/chance';
import { decisionOf } from '../../engine/rules/reduce';
import type { View } from '../../host/seat';
import { notify } from '../common/Notices';
import type { Session } from '../play/session';
import { useSpeed } from '../table/preferences';
import { t } from '../words';
import { lingerAfter, sceneLength } from './pace';
import type { Level } from './seats';

/** In milliseconds. With no animation to watch, each scene stays on show longer. */
const UNANIMATED = 500;
/** How long a still board waits for the rest of a scene that is being thought out. */
const PATIENCE = 1200;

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

/** Makes the computer's moves, without waiting for them to be seen. Two computers keep within a turn of the screen. */
function useMoves(session: Session, ready: boolean): void {
  const latest = useStore(session.backlog.store, (state) => state.latest);
  const tooFar = useStore(
    session.store,
    ({ view }) => latest.state.board.turn.number > view.state.board.turn.number + 1,
  );

  useEffect(() => () => session.thinker.stop(), [session]);
  useEffect(() => {
    const side = latest.decision?.side ?? NOBODY;
    const level = session.computers[side];
    if (!level || !ready || tooFar) return undefined;
    let wanted = true;
    const warn = (): void => {
      if (wanted) notify({ topic: 'computer', text: t('computer.failed') });
    };
    session.backlog.hold(true);
    void thought(session, side, level, warn).then(
      (action) => wanted && session.request(side, { kind: 'act', action }, latest.revision),
    );
    return () => void (wanted = false);
  }, [session, latest, ready, tooFar]);
}

/** Shows them, scene by scene, each when the one before has been seen. */
function useScenes(session: Session, field: Battlefield | undefined, paused: boolean): void {
  const view = useStore(session.store, (state) => state.view);
  const { latest, held, skipping } = useStore(session.backlog.store);
  const speed = useSpeed();
  const [seen, setSeen] = useState<View>();
  const [weary, setWeary] = useState<View>();

  useEffect(() => {
    if (!field || !session.computers.some(Boolean)) return undefined;
    let timers: ReturnType<typeof setTimeout>[] | undefined = [];
    const { fresh } = session.store.getState();
    const usual = lingerAfter(fresh, session.person);
    const linger = speed > 0 ? usual / speed : usual + (fresh.length > 0 ? UNANIMATED : 0);
    const began = performance.now();
    void field.settled(false).then(() => {
      // Cards and sums are read while the board acts, but dice only once they have fallen.
      const left = fresh.some(({ kind }) => kind === 'roll') ? linger : linger - (performance.now() - began);
      timers?.push(setTimeout(setSeen, left, view), setTimeout(setWeary, left + PATIENCE, view));
    });
    return () => {
      timers?.forEach(clearTimeout);
      timers = undefined;
    };
  }, [session, field, view, speed]);

  useEffect(() => {
    // The stores may be ahead of what was last drawn.
    if (paused || held.length === 0 || held !== session.backlog.store.getState().held) return;
    if (skipping) return session.showHeld(held.length, false);
    if (seen !== view || view !== session.store.getState().view) return;
    const moves = held.map((each, index) =>
      each.moves.slice((held[index - 1] ?? view).moves.length).flatMap(({ events }) => events),
    );
    const count = sceneLength(moves) ?? (weary === view || !session.backlog.isComputers(latest) ? held.length : 0);
    if (count > 0) session.showHeld(count, true);
  }, [session, view, seen, weary, latest, held, skipping, paused]);
}

export function useComputer(session: Session, field: Battlefield | undefined): void {
  const paused = useStore(session.store, (state) => state.paused);
  useMoves(session, !paused && field !== undefined);
  useScenes(session, field, paused);
}
