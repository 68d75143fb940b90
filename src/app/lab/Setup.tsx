import { type Ref, useState, type ReactElement, type ReactNode } from 'react';
import { BOTS } from '../../bots';
import { SIDES, text } from '../../engine';
import { Check } from '../common/Check';
import { useTable } from '../table/table';
import { SideTag } from '../table/Words';
import { t } from './words';
import type { RunOptions } from './run';
import styles from './Setup.module.css';

/** The list of games is held in memory. */
const MOST_GAMES = 1_000_000;
const LARGEST = 1_000_000_000;

interface FlipsProps {
  options: Readonly<Record<string, boolean>>;
  flips: string[];
  onChange: (flips: string[]) => void;
}

/** The variant's optional rules. */
export function Flips({ options, flips, onChange }: FlipsProps): ReactElement {
  const { say, setting } = useTable();
  const [open] = useState(flips.length > 0);
  return (
    <details open={open}>
      <summary>{t('lab.flips')}</summary>
      {Object.entries(setting.ruleset.options).map(([option, rule]) => {
        const flipped = flips.includes(option);
        return (
          <Check
            key={option}
            checked={options[option] !== flipped}
            onChange={() => onChange(flipped ? flips.filter((other) => other !== option) : [...flips, option])}
          >
            <span>
              {say(text(`option.${option}`))} <small>{rule}</small> {flipped && <em>{t('lab.flipped')}</em>}
            </span>
          </Check>
        );
      })}
    </details>
  );
}

const QUESTIONS = ['sweep', 'firstMove', 'worth', 'appraise'] as const;
export type Question = 'wins' | (typeof QUESTIONS)[number];

interface RunFormProps {
  runOptions: RunOptions;
  action: string;
  children: ReactNode;
  onChange: (runOptions: RunOptions) => void;
  onSubmit: (question: Question) => void;
  ref: Ref<HTMLFormElement>;
}

export function RunForm({ runOptions, action, children, onChange, onSubmit, ref }: RunFormProps): ReactElement {
  // The browser checks each number before the form is sent, and says what is wrong with it.
  const number = (name: 'games' | 'seed' | 'first' | 'maxTurns', min: number, max: number): ReactElement => (
    <label className="entry">
      {t(`lab.${name}`)}
      <input
        type="number"
        required
        min={min}
        max={max}
        defaultValue={Number.isNaN(runOptions[name]) ? '' : runOptions[name]}
        onChange={({ target }) => onChange({ ...runOptions, [name]: target.valueAsNumber })}
        onInvalid={({ currentTarget }) => currentTarget.closest('details')?.setAttribute('open', '')}
      />
    </label>
  );
  return (
    <form
      ref={ref}
      className={styles.setup}
      aria-label={t('lab.setup')}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit((event.nativeEvent.submitter as HTMLButtonElement).value as Question);
      }}
    >
      {children}
      <fieldset>
        <legend>{t('lab.bots')}</legend>
        {SIDES.map((side) => (
          <label key={side} className={styles.pair}>
            <SideTag side={side} />
            <select
              value={runOptions.bots[side]}
              onChange={({ target }) => onChange({ ...runOptions, bots: runOptions.bots.with(side, target.value) })}
            >
              {[...BOTS.keys()].map((bot) => (
                <option key={bot}>{bot}</option>
              ))}
            </select>
          </label>
        ))}
      </fieldset>
      <div className={styles.pair}>
        {number('games', 1, MOST_GAMES)}
        {number('seed', 0, Number.MAX_SAFE_INTEGER)}
      </div>
      <details>
        <summary>{t('lab.more')}</summary>
        <Check checked={runOptions.alternate} onChange={(on) => onChange({ ...runOptions, alternate: on })}>
          {t('lab.alternate')}
        </Check>
        <div className={styles.pair}>
          {number('first', 1, LARGEST)}
          {number('maxTurns', 1, LARGEST)}
        </div>
      </details>
      <button className="main" value="wins">
        {action}
      </button>
      {QUESTIONS.map((question) => (
        <button key={question} value={question}>
          {t(`lab.${question}`)}
        </button>
      ))}
    </form>
  );
}
