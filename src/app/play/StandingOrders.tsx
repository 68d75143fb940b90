import type { ReactElement } from 'react';
import type { SideId } from '../../engine/state/board';
import { text } from '../../engine/text/text';
import { Segments } from '../common/Segments';
import { useTable } from '../table/table';
import { SideTag } from '../table/Words';
import { t } from '../words';
import { useSession } from './session';

export function StandingOrders({ side }: { side: SideId }): ReactElement {
  const { session, standing } = useSession();
  const { setting, say } = useTable();
  const orders = [
    [undefined, t('standing.ask')],
    ['always', t('standing.always')],
    ['never', t('standing.never')],
  ] as const;
  return (
    <fieldset>
      <legend>
        <SideTag side={side} />
      </legend>
      {setting.ruleset.routines.map((routine) => (
        <Segments
          key={routine}
          label={say(text(`routine.${routine}`))}
          value={standing[side]?.[routine]}
          options={orders}
          onChange={(order) => session.order(side, routine, order)}
        />
      ))}
    </fieldset>
  );
}
