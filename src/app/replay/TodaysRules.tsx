import { useState, type ReactElement } from 'react';
import { verify } from '../../engine/record/verify';
import { checkScenario } from '../../formats/scenario-file';
import { causeOf } from '../common/refused';
import { t } from './words';
import { useStudio } from './studio';

/** Plays the line again with today's tables, and goes to the first place where it would differ. */
export function TodaysRules(): ReactElement {
  const { studio, record, timeline } = useStudio();
  const [verdict, setVerdict] = useState<string>();
  const check = (): string => {
    const today = checkScenario(studio.source.setting.ruleset, record.scenario).setting;
    const difference = verify(today, record, timeline.leaf);
    if (!difference) return t('today.same');
    const step = timeline.stepOf(difference.move);
    const combat = timeline.steps.find(({ move, combat: within }) => move === difference.move && within)?.combat;
    studio.seek(combat?.first ?? step);
    const { reason } = difference;
    return combat ? t('today.combat', { number: combat.number, reason }) : t('today.step', { reason });
  };
  const run = (): void => {
    try {
      setVerdict(check());
    } catch (error) {
      setVerdict(t('today.refused', { reason: causeOf(error) }));
    }
  };
  return (
    <>
      <button onClick={run}>{t('today')}</button>
      <p role="status">{verdict}</p>
    </>
  );
}
