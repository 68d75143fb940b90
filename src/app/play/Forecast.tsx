import { useMemo, type ReactElement } from 'react';
import type { Choice } from '../../engine/rules/decision';
import { CombatChances } from '../table/CombatChances';
import { Reasons } from '../table/Reasons';
import { useTable } from '../table/table';
import { t } from '../words';
import { choicesAfter } from './picking';
import type { Offered } from './plan/offered';
import { useSession, type SessionState } from './session';
import styles from './Forecast.module.css';

/** More would not fit, and would take too long to work out. */
const MOST_COMPARED = 3;

function hasForecast(choice: Choice): boolean {
  return Boolean(choice.preview?.reasons.length || choice.combat);
}

/** The choices worth a forecast now: the one pointed at or armed, or the few buttons that decide a combat. */
export function forecastChoices(
  { decision, awaited, picks, armed, inspecting }: SessionState,
  pointed?: Choice,
): Choice[] {
  if (!decision || awaited !== undefined) return [];
  const reached = choicesAfter(decision.choices, picks).filter((it) => it.picks.length === picks.length);
  const buttons = reached.filter(
    reached.some(({ combat }) => combat) ? ({ combat }) => combat : ({ together }) => together,
  );
  const usual = armed ? [armed].filter((it) => hasForecast(it) && !inspecting) : buttons.slice(0, MOST_COMPARED);
  return pointed && hasForecast(pointed) && !usual.includes(pointed) ? [pointed] : usual;
}

function Foreseen({ choice }: { choice: Offered }): ReactElement {
  const { session, view } = useSession();
  const { say } = useTable();
  const forecast = useMemo(
    () => ({
      setting: session.venue.setting,
      state: (choice.early ?? view).state,
      action: choice.action,
      viewer: view.viewer,
    }),
    [choice, session, view],
  );
  return (
    <article>
      <h2>{say(choice.label)}</h2>
      {choice.combat && <CombatChances forecast={forecast} />}
    </article>
  );
}

/** What a choice would do, before it is made: its dice, their reasons and the odds. */
export function Forecast({ choices }: { choices: readonly Choice[] }): ReactElement {
  const { say } = useTable();
  const combat = choices.some((choice) => choice.combat);
  return (
    <section
      className={styles.forecast}
      data-part="forecast"
      data-combat={combat || undefined}
      aria-label={t('forecast')}
    >
      <div className={styles.foreseen} data-part="foreseen">
        {choices.map((choice) => (
          <Foreseen key={JSON.stringify(choice.action)} choice={choice} />
        ))}
      </div>
      <div className={styles.reasons}>
        {choices.map(
          ({ action, label, preview }) =>
            preview && (
              <div key={JSON.stringify(action)}>
                {choices.length > 1 && <h2>{say(label)}</h2>}
                <Reasons preview={preview} open={!combat} />
              </div>
            ),
        )}
      </div>
    </section>
  );
}
