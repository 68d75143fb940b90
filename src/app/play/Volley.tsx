import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Battlefield } from '../../battlefield/contract';
import type { Choice } from '../../engine';
import { useTable } from '../table/table';
import { t } from '../words';
import { shootersIn } from './plan/shots';
import { aim, loose, nextShot } from './plan/volley';
import { useSession, type Session } from './session';
import styles from './Volley.module.css';

/** Arms a shot by everyone who has one, and then looses them. */
export function VolleyButtons(): ReactElement | null {
  const { session, view, aimed, armed, doubted, plan } = useSession();
  const { picker } = session;
  if (aimed) {
    return (
      <>
        <button onClick={() => picker.cancel()}>{t('cancel')}</button>
        <button className="main" onClick={() => loose(session)}>
          {t('volley.loose', { count: aimed.length })}
        </button>
      </>
    );
  }
  if (shootersIn(view.decision).size < 2 || armed || doubted || plan.volley) return null;
  return <button onClick={() => aim(session)}>{t('volley')}</button>;
}

/** Takes each shot of a volley once the one before has been seen. */
export function useVolley(session: Session, field: Battlefield | undefined): void {
  const view = useStore(session.store, (state) => state.view);
  const volley = useStore(session.store, (state) => (state.awaited === undefined ? state.plan.volley : undefined));
  useEffect(() => {
    if (!volley || !field) return undefined;
    let wanted = true;
    void field.settled(false).then(() => wanted && nextShot(session));
    return () => void (wanted = false);
  }, [session, field, view, volley]);
}

/** Each shot of the volley that is on show, with its dice or its chance. */
export function VolleyList(): ReactElement | null {
  const { aimed } = useSession();
  const { say } = useTable();
  const odds = ({ preview, tags }: Choice): string =>
    tags?.[0] ? say(tags[0].text) : preview?.dice ? t('volley.dice', { count: preview.dice.count }) : '';
  return aimed ? (
    <ul className={`panel ${styles.volley}`} data-part="forecast" aria-label={t('forecast')}>
      {aimed.map(({ shooter, choice }) => (
        <li key={shooter}>
          {say(choice.label)} <b>{odds(choice)}</b>
        </li>
      ))}
    </ul>
  ) : null;
}
