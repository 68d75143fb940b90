import { useMemo, useState, type ReactElement } from 'react';
import { hasPastForecast, pastForecastOf } from '../../engine/odds/past-combat';
import type { Combat } from '../../engine/replay/timeline';
import { CombatChances } from '../table/CombatChances';
import { t } from './words';
import { useStudio } from './studio';

function Worked({ combat }: { combat: Combat }): ReactElement {
  const { studio, record, timeline, viewer } = useStudio();
  const { setting } = studio.source;
  const found = useMemo(
    () => pastForecastOf({ setting, record }, timeline, combat, viewer),
    [setting, record, timeline, combat, viewer],
  );
  return found ? <CombatChances forecast={found} /> : <p className="faint">{t('hindsight.changed')}</p>;
}

/** The odds of a whole combat. They run the rules, which watching never does, so they wait to be asked for. */
export function CombatOdds({ combat }: { combat: Combat }): ReactElement | null {
  const { timeline } = useStudio();
  const [asked, setAsked] = useState(false);
  if (!hasPastForecast(timeline, combat)) return null;
  return (
    <details onToggle={({ currentTarget }) => setAsked(currentTarget.open)}>
      <summary>{t('hindsight')}</summary>
      {asked && <Worked combat={combat} />}
    </details>
  );
}
