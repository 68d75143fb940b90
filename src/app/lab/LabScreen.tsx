import '../styles/panels.css';
import '../styles/reading.css';
import '../styles/lab.css';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { BOTS } from '../../bots';
import { DEFAULT_MAX_TURNS } from '../../lab/simulate';
import { same } from '../../engine/state/json';
import type { Setting } from '../../engine/rules/ruleset';
import { address, goTo, rewriteAddress } from '../address';
import { PageBar } from '../common/PageBar';
import { TableContext, tableOf } from '../table/table';
import { t } from './words';
import { Contrasts } from './Contrasts';
import { Ground } from './Ground';
import { Results } from './Results';
import { Flips, SubjectPicker, TermsForm } from './Setup';
import { withFlipped, type Subject } from './subjects';
import { Trial, type Terms } from './trial';

interface LabProps {
  scenario: { id: string; setting: Setting };
  variant?: { id: string; setting: Setting };
  flips: string[];
  subjects: Subject[];
}

const USUAL_BOT = BOTS.has('greedy') ? 'greedy' : 'random';

/** What the form holds. It outlasts the screen, which is made afresh for each scenario and variant. */
const useTerms = create<Terms>(() => ({
  games: 200,
  first: 1,
  seed: 1,
  bots: [USUAL_BOT, USUAL_BOT],
  maxTurns: DEFAULT_MAX_TURNS,
  alternate: false,
}));

/** This tab's last few runs, the latest first, so that one is still here after a look at one of its games. */
const recent: Trial[] = [];
const MOST_KEPT = 5;

function recalled(settings: readonly Setting[]): Trial | undefined {
  const scenarios = settings.map(({ scenario }) => scenario);
  return recent.find(({ store }) => same(store.getState().plan.scenarios, scenarios));
}

function begin(settings: readonly Setting[], terms: Terms): Trial {
  const trial = new Trial(settings, terms);
  recent.unshift(trial);
  recent.splice(MOST_KEPT);
  void trial.play();
  return trial;
}

/** What is played: the scenario, and then what it is compared with, if anything. */
function settingsOf({ setting }: LabProps['scenario'], variant: LabProps['variant'], flips: string[]): Setting[] {
  return variant || flips.length > 0 ? [setting, withFlipped(variant?.setting ?? setting, flips)] : [setting];
}

export function LabScreen({ scenario, variant, subjects, ...props }: LabProps): ReactElement {
  const { id, setting } = scenario;
  const table = useMemo(() => tableOf(setting, {}, () => []), [setting]);
  const unflipped = variant?.setting ?? setting;
  const [flips, setFlips] = useState(props.flips);
  const settings = useMemo(() => settingsOf(scenario, variant, flips), [scenario, variant, flips]);
  const [, compared] = settings;
  const [trial, setTrial] = useState(() => recalled(settings));
  const terms = useTerms();
  const here = (variantId: string | undefined, flipped: string[]): string =>
    address('lab', id, { variant: variantId || undefined, flip: flipped.join(',') || undefined });
  const flip = (flipped: string[]): void => {
    setTrial(recalled(settingsOf(scenario, variant, flipped)));
    setFlips(flipped);
    rewriteAddress(here(variant?.id, flipped));
  };
  useEffect(() => () => trial?.stop(), [trial]);

  return (
    <TableContext value={table}>
      <PageBar title={t('lab')} />
      <main className="lab">
        <TermsForm
          terms={terms}
          action={t(compared ? 'lab.compare' : 'lab.run')}
          onChange={(typed) => useTerms.setState(typed)}
          onSubmit={() => setTrial(begin(settings, terms))}
        >
          <SubjectPicker
            label={t('lab.scenario')}
            value={id}
            subjects={subjects}
            onChange={(other) => goTo(address('lab', other))}
          />
          <SubjectPicker
            label={t('lab.compareWith')}
            value={variant?.id ?? ''}
            none={t(flips.length > 0 ? 'lab.itself' : 'lab.nothing')}
            subjects={subjects.filter(({ ruleset }) => ruleset === setting.ruleset.id)}
            onChange={(other) => goTo(here(other, flips))}
          />
          {Object.keys(unflipped.options).length > 0 && (
            <Flips options={unflipped.options} flips={flips} onChange={flip} />
          )}
          {compared && <Contrasts scenario={setting} variant={compared} />}
        </TermsForm>
        {trial ? (
          <Results key={trial.id} trial={trial} />
        ) : (
          <section className="panel lab-welcome">
            <h2>{setting.scenario.title}</h2>
            <p>{t(compared ? 'lab.about.compare' : 'lab.about')}</p>
            <Ground setting={setting} armies />
          </section>
        )}
      </main>
    </TableContext>
  );
}
