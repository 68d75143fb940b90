import type { ReactElement } from 'react';
import { orderFor, ordersOf, type Routine, type StandingOrder } from '../../engine/rules/routines';
import type { SideId } from '../../engine/state/board';
import { text } from '../../engine/text/text';
import { Segments } from '../common/Segments';
import { useTable } from '../table/table';
import { SideTag } from '../table/Words';
import { t } from '../words';
import { useSession } from './session';
import styles from './StandingOrders.module.css';

/** One side's standing orders, to set all at once or one by one. */
export function StandingOrders({ side }: { side: SideId }): ReactElement {
  const { session, standing } = useSession();
  const { setting, say } = useTable();
  const { routines } = setting.ruleset;
  const worded = (routine: Routine, order: StandingOrder): [StandingOrder, string] => [
    order,
    routine.only ? say(text(`routine.${routine.id}.only`)) : t(`standing.${order}`),
  ];
  return (
    <fieldset className={styles.orders}>
      <legend>
        <SideTag side={side} />
      </legend>
      <div className={styles.all}>
        <button onClick={() => session.request(side, { kind: 'standingAll', on: true })}>{t('standing.all')}</button>
        <button className="quiet" onClick={() => session.request(side, { kind: 'standingAll', on: false })}>
          {t('standing.none')}
        </button>
      </div>
      {routines.map((routine) => (
        <Segments
          key={routine.id}
          label={say(text(`routine.${routine.id}`))}
          value={orderFor(routine, standing[side])}
          options={[[undefined, t('standing.ask')], ...ordersOf(routine).map((order) => worded(routine, order))]}
          onChange={(order) => session.order(side, routine.id, order)}
        />
      ))}
    </fieldset>
  );
}

/** Gives the routine that is being asked its recommended order, which answers it now as well. */
export function AlwaysLink(): ReactElement | null {
  const { session, decision, standing, awaited } = useSession();
  const { setting, say } = useTable();
  const routine = setting.ruleset.routines.find(({ id }) => id === decision?.prompt.routine);
  if (!routine || !decision?.choices[0] || awaited !== undefined || orderFor(routine, standing[decision.side]))
    return null;
  const usual = decision.choices.find((it) => it.standing === routine.recommended);
  const answer = routine.only ? text(`routine.${routine.id}.only`) : usual?.label;
  if (!answer) return null;
  return (
    <button className="link" onClick={() => session.order(decision.side, routine.id, routine.recommended)}>
      {t('standing.from', { answer: say(answer) })}
    </button>
  );
}
