import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Battlefield } from '../../battlefield/contract';
import { t } from '../words';
import { useSession, type Session } from './session';
import { bestShots, shooterOf } from './shots';

/** Arms a shot by everyone who has one, and then looses them. */
export function VolleyButtons(): ReactElement | null {
  const { session, decision, view, aimed, armed, doubted, volley } = useSession();
  if (aimed) {
    return (
      <>
        <button onClick={() => session.cancel()}>{t('cancel')}</button>
        <button className="main" onClick={() => session.loose()}>
          {t('volley.loose', { count: aimed.length })}
        </button>
      </>
    );
  }
  const shooters = new Set(decision?.choices.flatMap((choice) => shooterOf(choice) ?? []));
  if (shooters.size < 2 || armed || doubted || volley) return null;
  return (
    <button onClick={() => session.aim(bestShots(session.venue.setting, view.state, decision!))}>{t('volley')}</button>
  );
}

/** Takes a volley's shots one by one, each aimed afresh. It waits through the other side's answers, and stops at a question of its own. */
export function useVolley(session: Session, field: Battlefield | undefined): void {
  const view = useStore(session.store, (state) => state.view);
  const volley = useStore(session.store, (state) => (state.awaited === undefined ? state.volley : undefined));
  useEffect(() => {
    if (!volley || !field || view.revision === volley.revision) return undefined;
    const { decision, state } = view;
    const sameTurn = decision !== undefined && state.board.turn.number === volley.turn;
    if (sameTurn && decision.side !== volley.side) return undefined;
    const shots = sameTurn ? bestShots(session.venue.setting, state, decision) : [];
    const shot = shots.find((choice) => volley.shooters.includes(shooterOf(choice)!));
    let wanted = true;
    if (shot) void field.settled(false).then(() => wanted && session.shoot(shot));
    else session.cancel();
    return () => void (wanted = false);
  }, [session, field, view, volley]);
}
