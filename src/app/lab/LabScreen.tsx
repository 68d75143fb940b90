import { useRef, useEffect, useMemo, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { BOTS } from '../../bots';
import { DEFAULT_MAX_TURNS } from '../../lab/simulate';
import { same, type Setting } from '../../engine';
import { address, goTo, rewriteAddress } from '../address';
import { PageBar } from '../common/PageBar';
import { TableContext, tableOf } from '../table/table';
import { Picker } from '../common/Picker';
import { t } from './words';
import { Changes } from './Changes';
import { StillMap } from './StillMap';
import { Results } from './Results';
import { type Question, Flips, RunForm } from './Setup';
import { Sweeper } from './Sweep';
import { withFlipped, type ListedScenario } from './scenarios';
import { Run, type RunOptions } from './run';
import { absencesOf, settingsFor } from '../../formats/absences';
import styles from './LabScreen.module.css';

interface LabProps {
  scenario: { id: string; setting: Setting };
  variant?: { id: string; setting: Setting };
  flips: string[];
  scenarios: ListedScenario[];
}

const USUAL_BOT = BOTS.has('greedy') ? 'greedy' : 'random';

/** What the form holds. It outlasts the screen, which is made afresh for each scenario and variant. */
const useRunOptions = create<RunOptions>(() => ({
  games: 200,
  first: 1,
  seed: 1,
  bots: [USUAL_BOT, USUAL_BOT],
  maxTurns: DEFAULT_MAX_TURNS,
  alternate: false,
}));

/** This tab's last few runs, the latest first, so that one is still here after a look at one of its games. */
const recent: Run[] = [];
const MOST_KEPT = 5;

function recalled(settings: readonly Setting[]): Run | undefined {
  const scenarios = settings.map(({ scenario }) => scenario);
  return recent.find(({ store }) => same(store.getState().plan.scenarios, scenarios));
}

function begin(settings: readonly Setting[], runOptions: RunOptions, question: Question): Run {
  const setting = settings[0]!;
  const absences = question === 'worth' ? absencesOf(setting) : undefined;
  const appraise = question === 'appraise';
  const played = absences ? settingsFor(setting, absences) : appraise ? [setting] : settings;
  const run = new Run(
    played,
    { ...runOptions, appraise, alternate: runOptions.alternate || question === 'firstMove' },
    absences,
  );
  recent.unshift(run);
  recent.splice(MOST_KEPT);
  void run.play();
  return run;
}

/** What is played: the scenario, and then what it is compared with, if anything. */
function settingsOf({ setting }: LabProps['scenario'], variant: LabProps['variant'], flips: string[]): Setting[] {
  return variant || flips.length > 0 ? [setting, withFlipped(variant?.setting ?? setting, flips)] : [setting];
}

export function LabScreen({ scenario, variant, scenarios, ...props }: LabProps): ReactElement {
  const { id, setting } = scenario;
  const table = useMemo(() => tableOf(setting, {}, () => []), [setting]);
  const unflipped = variant?.setting ?? setting;
  const [flips, setFlips] = useState(props.flips);
  const settings = useMemo(() => settingsOf(scenario, variant, flips), [scenario, variant, flips]);
  const [, compared] = settings;
  const [run, setRun] = useState(() => recalled(settings));
  const runOptions = useRunOptions();
  const [sweeping, setSweeping] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const ask = (question: Question): void => {
    setSweeping(question === 'sweep');
    setRun(question === 'sweep' ? undefined : begin(settings, runOptions, question));
  };
  const here = (variantId: string | undefined, flipped: string[]): string =>
    address('lab', id, { variant: variantId || undefined, flip: flipped.join(',') || undefined });
  const flip = (flipped: string[]): void => {
    setRun(recalled(settingsOf(scenario, variant, flipped)));
    setFlips(flipped);
    rewriteAddress(here(variant?.id, flipped));
  };
  const listed = scenarios.map((each) => [each.id, each.title, each.group] as const);
  const ofThisGame = listed.filter((_, index) => scenarios[index]!.ruleset === setting.ruleset.id);
  useEffect(() => () => run?.stop(), [run]);

  return (
    <TableContext value={table}>
      <PageBar title={t('lab')} />
      <main className={styles.lab}>
        <RunForm
          runOptions={runOptions}
          action={t(compared ? 'lab.compare' : 'lab.run')}
          onChange={(typed) => useRunOptions.setState(typed)}
          onSubmit={ask}
          ref={form}
        >
          <Picker
            label={t('lab.scenario')}
            value={id}
            options={listed}
            onChange={(other) => goTo(address('lab', other))}
          />
          <Picker
            label={t('lab.compareWith')}
            value={variant?.id ?? ''}
            options={[['', t(flips.length > 0 ? 'lab.itself' : 'lab.nothing')], ...ofThisGame]}
            onChange={(other) => goTo(here(other, flips))}
          />
          {Object.keys(unflipped.options).length > 0 && (
            <Flips options={unflipped.options} flips={flips} onChange={flip} />
          )}
          {compared && <Changes scenario={setting} variant={compared} />}
        </RunForm>
        {sweeping ? (
          <Sweeper runOptions={runOptions} isReady={() => form.current!.reportValidity()} />
        ) : run ? (
          <Results key={run.id} run={run} />
        ) : (
          <section className="panel">
            <h2>{setting.scenario.title}</h2>
            <p>{t(compared ? 'lab.about.compare' : 'lab.about')}</p>
            <StillMap setting={setting} armies />
          </section>
        )}
      </main>
    </TableContext>
  );
}
