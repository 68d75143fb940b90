import { useMemo, useState, type ReactElement } from 'react';
import { hasHindsight, hindsightOf } from '../../engine/hindsight';
import { percent } from '../../engine/percent';
import type { Combat } from '../../engine/story';
import { OddsView } from '../table/OddsView';
import { t } from './words';
import { useStudio } from './studio';

function Worked({ combat }: { combat: Combat }): ReactElement {
  const { studio, record, story, viewer } = useStudio();
  const { setting } = studio.source;
  const found = useMemo(
    () => hindsightOf({ setting, record }, story, combat, viewer),
    [setting, record, story, combat, viewer],
  );
  if (!found) return <p className="faint">{t('hindsight.changed')}</p>;
  // It did happen, so a sample that missed it does not make it impossible.
  const chance = percent(Math.max(found.chance, Number.MIN_VALUE));
  return (
    <>
      <p>{t('hindsight.chance', { chance })}</p>
      <OddsView odds={found.odds} board={found.before} />
    </>
  );
}

/** The odds of a whole combat. They run the rules, which watching never does, so they wait to be asked for. */
export function CombatOdds({ combat }: { combat: Combat }): ReactElement | null {
  const { story } = useStudio();
  const [asked, setAsked] = useState(false);
  if (!hasHindsight(story, combat)) return null;
  return (
    <details className="hindsight" onToggle={({ currentTarget }) => setAsked(currentTarget.open)}>
      <summary>{t('hindsight')}</summary>
      {asked && <Worked combat={combat} />}
    </details>
  );
}
