import { useState, type ReactElement } from 'react';
import { verify } from '../../engine/record/verify';
import { checkScenario } from '../../formats/scenario-file';
import { causeOf } from '../common/refused';
import { t } from './words';
import { useStudio } from './studio';

/** Plays the line again with today's tables, and goes to the first place where it would differ. */
export function TodaysRules(): ReactElement {
  const { studio, record, story } = useStudio();
  const [verdict, setVerdict] = useState<string>();
  const check = (): string => {
    const today = checkScenario(studio.source.setting.ruleset, record.scenario).setting;
    const difference = verify(today, record, story.leaf);
    if (!difference) return t('today.same');
    const beat = story.beatOf(difference.move);
    const combat = story.beats.find(({ move, combat: within }) => move === difference.move && within)?.combat;
    studio.seek(combat?.first ?? beat);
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
