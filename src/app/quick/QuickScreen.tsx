import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { checkScenario } from '../../formats/scenario-file';
import { lackOf } from '../../quick/army';
import { codeOf } from '../../quick/code';
import { EDGES, type Edge } from '../../quick/field';
import { withSeed, type Plan } from '../../quick/plan';
import type { QuickGame } from '../../quick/recipe';
import { address, goTo, rewriteAddress } from '../address';
import { notifyOfFailure } from '../common/Notices';
import { usePageTitle } from '../common/page-title';
import { Tabs } from '../common/Tabs';
import { Glyph, Tool, ToolLink } from '../common/Tool';
import { NewMatch } from '../home/NewMatch';
import { keepScenario } from '../storage/scenarios';
import { ArmyStep } from './ArmyStep';
import { useDeploying } from './deploying';
import { DeployStep } from './DeployStep';
import { FieldStep } from './FieldStep';
import { LiveMap } from './LiveMap';
import { freshSeed, musterOf, sideName } from './muster';
import { ShareBattle } from './ShareBattle';
import { SidePicker } from './SidePicker';
import { t } from './words';
import styles from './QuickScreen.module.css';

const STEPS = ['field', 'armies', 'deploy'] as const;

export function QuickScreen({ games, first }: { games: readonly QuickGame[]; first: Plan }): ReactElement {
  const [plans, setPlans] = useState([first]);
  const [step, setStep] = useState<(typeof STEPS)[number]>('field');
  const [edge, setEdge] = useState<Edge>(0);
  const [sharing, setSharing] = useState(false);
  const [chosen, choose] = useState<Setting>();
  const plan = plans.at(-1)!;
  const muster = useMemo(() => musterOf(plan), [plan]);
  const { scenario, ruleset } = muster.setting;
  const code = codeOf(plan);
  const onChange = (next: Plan): void => setPlans(codeOf(next) === code ? plans : [...plans, next]);
  const deploying = useDeploying(muster, step === 'deploy', onChange, setEdge);
  const [lack] = EDGES.flatMap((each) => {
    const lacks = lackOf(plan.game.recipe, plan.armies[each]!);
    return lacks ? [t(`quick.lacks.${lacks}`, { side: sideName(muster, each) })] : [];
  });
  usePageTitle(t('quick'));
  // The address is the whole plan, so a reload and the Back button lose nothing.
  useEffect(() => rewriteAddress(address('quick', code)), [code]);
  const edit = async (): Promise<void> => goTo(address('workshop', await keepScenario(scenario)));
  const next = step === 'field' ? 'armies' : step === 'armies' ? 'deploy' : undefined;
  const stepProps = { muster, edge, onChange };

  return (
    <main className={styles.quick} data-step={step}>
      <header className={styles.top}>
        <ToolLink glyph="home" label={t('toLibrary')} href={address()} />
        <div>
          <h1>{scenario.title}</h1>
          <small>{scenario.subtitle}</small>
        </div>
        <Tool
          glyph="undo"
          label={t('quick.undo')}
          disabled={plans.length === 1}
          onClick={() => setPlans(plans.slice(0, -1))}
        />
        <Tool glyph="edit" label={t('workshop.edit')} onClick={() => void edit().catch(notifyOfFailure)} />
        <button className="quiet" onClick={() => setSharing(true)}>
          {t('quick.share')}
        </button>
      </header>
      <LiveMap muster={muster} overlay={deploying.overlay} onTap={deploying.tap} />
      <Tabs
        label={t('quick.steps')}
        look="folders"
        value={step}
        options={STEPS.map((each) => [each, t(`quick.step.${each}`)] as const)}
        onChange={setStep}
      >
        <div className={styles.tray}>
          {step === 'field' ? (
            <FieldStep {...stepProps} games={games} />
          ) : (
            <SidePicker muster={muster} edge={edge} onChange={setEdge} />
          )}
          {step === 'armies' && <ArmyStep {...stepProps} />}
          {step === 'deploy' && <DeployStep {...stepProps} advice={deploying.advice} />}
        </div>
      </Tabs>
      <footer className={styles.onward}>
        {lack && <p role="status">{lack}</p>}
        {step === 'field' && (
          <button data-repeats onClick={() => onChange(withSeed(plan, freshSeed()))}>
            <Glyph name="spin" />
            {t('quick.another')}
          </button>
        )}
        {next && (
          <button onClick={() => setStep(next)}>
            {t(`quick.step.${next}`)}
            <Glyph name="forward" />
          </button>
        )}
        <button
          className="main"
          disabled={lack !== undefined}
          onClick={() => choose(checkScenario(ruleset, scenario).setting)}
        >
          {t('quick.fight')}
        </button>
      </footer>
      {sharing && <ShareBattle code={code} onClose={() => setSharing(false)} />}
      {chosen && <NewMatch setting={chosen} ownSide={muster.sides[0]} onClose={() => choose(undefined)} />}
    </main>
  );
}
