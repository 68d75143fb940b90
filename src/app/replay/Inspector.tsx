import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { RollEvent } from '../../engine/state/events';
import { chanceOfHits, statsOfRoll } from '../../engine/replay/dice-stats';
import { percent } from '../../engine/text/percent';
import { whyWatchOnly } from '../../engine/record/verify';
import { chanceOfThrow } from '../../engine/odds/dice-outcomes';
import { Dice, Die } from '../table/Dice';
import { LookupTable } from '../table/LookupTable';
import { SpecialRules } from '../table/SpecialRules';
import { useTable } from '../table/table';
import { RuleText, Words } from '../table/Words';
import { t } from './words';
import { CombatOdds } from './CombatOdds';
import { keepInView } from './keep-in-view';
import { lineAt } from './steps';
import { useStudio } from './studio';
import log from '../table/Log.module.css';
import styles from './Inspector.module.css';

/** Each die, how likely the roll was, and on request what every face would have meant. */
function RollDetails({ roll, whole }: { roll: RollEvent; whole: boolean }): ReactElement {
  const { meanings } = useTable().look;
  const luck = statsOfRoll(roll, meanings);
  const { atLeast, atMost } = chanceOfHits(roll, meanings);
  const lucky = luck && luck.actual >= luck.expected;
  return (
    <>
      <Dice roll={roll} />
      <p className="faint">
        {luck
          ? t(lucky ? 'inspector.lucky' : 'inspector.unlucky', {
              count: luck.actual,
              expected: luck.expected.toFixed(1),
              chance: percent(lucky ? atLeast : atMost),
            })
          : t('inspector.chance', { chance: percent(chanceOfThrow(roll.meanings, roll.faces)) })}
      </p>
      {whole && (
        <div className={styles.faces} role="group" aria-label={t('inspector.faces')}>
          <small>{t('inspector.faces')}</small>
          {roll.meanings.map((meaning, face) => (
            <Die key={face} die={roll.die} face={face} meaning={meaning} />
          ))}
        </div>
      )}
    </>
  );
}

function Line({ at, explained }: { at: number; explained: boolean }): ReactElement | null {
  const { studio, timeline, step, viewer } = useStudio();
  const line = lineAt(timeline, at, viewer);
  if (!line) return null;
  const { event, text, rule } = line;
  const current = at === step;
  return (
    <li
      className={at > step ? `${log.line} ${styles.later}` : log.line}
      data-part="line"
      aria-current={current ? 'step' : undefined}
    >
      <button onClick={() => studio.seek(at)}>
        <span>
          <Words text={event.kind === 'roll' ? event.purpose : text} />
        </span>{' '}
        <small>{rule}</small>
      </button>
      {event.kind === 'roll' && <RollDetails roll={event} whole={current || explained} />}
      {event.kind === 'cue' && event.table && <LookupTable table={event.table} brief={!current && !explained} />}
      {rule && (current || explained) && <RuleText rule={rule} />}
    </li>
  );
}

/** The combat on show, line by line with its rules; outside a combat, the step alone. */
export function Inspector(): ReactElement {
  const { studio, record, timeline, step, scene } = useStudio();
  const watchOnly = whyWatchOnly(record);
  const [explained, setExplained] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const { combat } = timeline.steps[step]!;
  const { first = step, last = step } = combat ?? {};
  const next = timeline.combats.find((later) => later.first > step);
  useEffect(() => keepInView(panel.current), [timeline, step]);

  return (
    <section ref={panel} className={styles.inspector} aria-label={t('inspector')}>
      <header>
        <h2>
          {combat ? t('inspector.combat', { number: combat.number, of: timeline.combats.length }) : t('inspector.step')}
        </h2>
        {combat && (
          <label className="check faint">
            <input type="checkbox" checked={explained} onChange={() => setExplained(!explained)} />
            {t('inspector.everyRule')}
          </label>
        )}
      </header>
      {watchOnly && <p className="faint">{watchOnly}</p>}
      {step === 0 && <p className="briefing">{studio.source.setting.scenario.briefing}</p>}
      {step === 0 && <SpecialRules board={scene.board} begun={false} />}
      <ol>
        {Array.from({ length: last - first + 1 }, (_, index) => (
          <Line key={first + index} at={first + index} explained={explained} />
        ))}
      </ol>
      {combat && <CombatOdds key={`${timeline.leaf} ${combat.number}`} combat={combat} />}
      {!combat && next && <button onClick={() => studio.seek(next.first)}>{t('inspector.toCombat')}</button>}
    </section>
  );
}
