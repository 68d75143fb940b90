import type { ReactElement } from 'react';
import type { Forecast } from '../../engine/odds/combat-line';
import { percent } from '../../engine/text/percent';
import { t } from '../words';
import { OddsView } from './OddsView';
import { useOdds } from './use-odds';

/** A combat's odds, once the worker has them. Keep `forecast` the same object for as long as it means the same. */
export function CombatChances({ forecast, whole }: { forecast: Forecast; whole?: boolean }): ReactElement {
  const { odds, failure } = useOdds(forecast) ?? {};
  if (!odds)
    return (
      <p className="faint" aria-busy={!failure}>
        {failure ?? t('odds.working')}
      </p>
    );
  // It did happen, so a sample that missed it does not make it impossible.
  const chance = percent(Math.max(odds.chanceOfEnding ?? 0, Number.MIN_VALUE));
  return (
    <>
      {forecast.ended && <p>{t('odds.ended', { chance })}</p>}
      <OddsView odds={odds} board={forecast.state.board} whole={whole} />
    </>
  );
}
