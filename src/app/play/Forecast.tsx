import { useEffect, useState, type ReactElement } from 'react';
import type { Choice } from '../../engine/decision';
import { oddsOf, type Odds } from '../../engine/odds';
import { OddsView } from '../table/OddsView';
import { Reasons } from '../table/Reasons';
import { useTable } from '../table/table';
import { t } from '../words';
import { choicesAfter } from './picking';
import { useSession, type SessionState } from './session';

/** More would not fit, and would take too long to work out. */
const MOST_COMPARED = 3;

/** The choices worth a forecast now: the one armed, or the few buttons that decide a combat. */
export function forecastChoices({ decision, awaited, picks, armed }: SessionState): Choice[] {
  if (armed) return armed.preview?.reasons.length || armed.combat ? [armed] : [];
  if (!decision || awaited !== undefined) return [];
  const buttons = choicesAfter(decision.choices, picks).filter((it) => it.combat && it.picks.length === picks.length);
  return buttons.slice(0, MOST_COMPARED);
}

/** Worked out after the click has been answered, since an estimate takes more than a frame. */
function useOdds(choice: Choice): Odds | undefined {
  const { match, viewer } = useSession();
  const [known, setKnown] = useState<{ choice: Choice; odds: Odds }>();
  useEffect(() => {
    if (!choice.combat) return undefined;
    const { setting, state } = match;
    const timer = setTimeout(() =>
      setKnown({ choice, odds: oddsOf({ setting, state, action: choice.action, viewer }) }),
    );
    return () => clearTimeout(timer);
  }, [choice, match, viewer]);
  return known?.choice === choice ? known.odds : undefined;
}

function Foreseen({ choice }: { choice: Choice }): ReactElement {
  const { match } = useSession();
  const { say } = useTable();
  const odds = useOdds(choice);
  return (
    <article>
      <h2>{say(choice.label)}</h2>
      {odds && <OddsView odds={odds} board={match.state.board} />}
      {choice.preview && <Reasons preview={choice.preview} open={!choice.combat} />}
    </article>
  );
}

/** What a choice would do, before it is made: its dice, their reasons and the odds. */
export function Forecast({ choices }: { choices: readonly Choice[] }): ReactElement {
  const { armed } = useSession();
  return (
    <section className={`panel details forecast ${armed ? 'armed' : ''}`} aria-label={t('forecast')}>
      {choices.map((choice) => (
        <Foreseen key={JSON.stringify(choice.action)} choice={choice} />
      ))}
    </section>
  );
}
