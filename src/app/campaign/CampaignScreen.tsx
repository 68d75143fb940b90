import { useEffect, useEffectEvent, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { USUAL_RECOVERY, type Plan } from '../../campaign/campaign';
import { courseOf } from '../../campaign/course';
import { writeCampaign } from '../../campaign/file';
import type { Progress } from '../../campaign/progress';
import { SIDES } from '../../engine';
import { address } from '../address';
import { download } from '../common/download';
import { dismiss, notifyOfFailure } from '../common/Notices';
import { PageBar } from '../common/PageBar';
import { MapPreview } from '../home/MapPreview';
import { runs } from '../storage/campaigns';
import type { Run } from '../storage/database';
import { askAboutDeleted } from '../storage/deleted';
import { listMatches } from '../storage/matches';
import { Chronicle, Ending } from './Chronicle';
import { coloursOf, type Colours } from './colours';
import { Commanders } from './Commanders';
import { NextBattle } from './NextBattle';
import { Route } from './Route';
import { settle } from './runs';
import { t } from './words';
import styles from './CampaignScreen.module.css';

function Tally({ progress, colours }: { progress: Progress; colours: Colours }): ReactElement {
  const { campaign, fought, players, computers } = progress;
  const { tally } = courseOf(campaign, fought);
  const label = t(campaign.carry?.score ? 'campaign.score' : 'campaign.victories');
  return (
    <section className={styles.tally} aria-label={label}>
      {SIDES.map((side) => {
        const [{ name }, level] = [campaign.sides[side]!, computers[side]];
        const player = level ? t(`computer.${level}`) : players[side];
        return (
          <div key={side} style={colours(side)}>
            <span>
              <strong>{name}</strong> {player !== name && <small>{player}</small>}
            </span>{' '}
            <b>{tally[side]}</b>
          </div>
        );
      })}
      <small className="faint">{label}</small>
    </section>
  );
}

interface PageProps {
  plan: Plan;
  progress?: Progress;
  colours: Colours;
  children: ReactNode;
}

function Page({ plan, progress, colours, children }: PageProps): ReactElement {
  const { campaign, fields } = plan;
  const { losses, recovery = USUAL_RECOVERY, leaders, score } = campaign.carry ?? {};
  return (
    <>
      <PageBar title={t('campaign')} />
      <main className={styles.campaign}>
        <header>
          <MapPreview setting={fields[0]!.setting} />
          <h1>{campaign.title}</h1>
          {campaign.subtitle && <p>{campaign.subtitle}</p>}
          {progress && <Tally progress={progress} colours={colours} />}
        </header>
        <div className={styles.story}>{children}</div>
        <aside>
          <h2>{t('campaign.route')}</h2>
          <Route campaign={campaign} fields={fields} fought={progress?.fought} colours={colours} />
          <ul className="faint">
            {losses && <li>{t('carry.losses', { recovery })}</li>}
            {leaders && <li>{t('carry.leaders')}</li>}
            <li>{t(score ? 'carry.score' : 'carry.victories')}</li>
          </ul>
        </aside>
      </main>
    </>
  );
}

/** A campaign that is yet to begin. */
export function CampaignScreen({ plan, id }: { plan: Plan; id: string }): ReactElement {
  const { campaign, fields } = plan;
  const colours = useMemo(() => coloursOf(fields[0]!), [fields]);
  return (
    <Page plan={plan} colours={colours}>
      {campaign.story && <p className={`${styles.tale} ${styles.opening}`}>{campaign.story}</p>}
      <Commanders plan={plan} colours={colours} />
      <div className="row">
        <button className="quiet" onClick={() => download(writeCampaign(campaign), campaign.title, 'json')}>
          {t('campaign.export')}
        </button>
        <a className="button quiet" href={address('campaign-workshop', id)}>
          {t('workshop.edit')}
        </a>
      </div>
    </Page>
  );
}

/** A campaign being played. It keeps up with other tabs. */
export function RunScreen({ plan, opened }: { plan: Plan; opened: Run }): ReactElement {
  const [run, setRun] = useState(opened);
  const [matches, setMatches] = useState<ReadonlySet<string>>();
  const colours = useMemo(() => coloursOf(plan.fields[0]!), [plan]);
  const catchUp = useEffectEvent(async (id: string): Promise<void> => {
    if (id !== run.id && id !== run.progress.current?.match) return;
    const stored = await runs.find(run.id);
    if (!stored)
      return askAboutDeleted(
        plan.campaign.title,
        () => runs.put(run),
        () => runs.delete(run.id),
      );
    dismiss('deleted');
    const [latest, entries] = [await settle(stored), await listMatches()];
    setMatches(new Set(entries.map((entry) => entry.id)));
    setRun((shown) => (latest.savedAt > shown.savedAt ? latest : shown));
  });
  useEffect(() => {
    const hear = (id: string): void => void catchUp(id).catch(notifyOfFailure);
    hear(opened.id);
    return runs.follow(hear);
  }, [opened]);

  const { progress } = run;
  const { end, steps, next } = courseOf(plan.campaign, progress.fought);
  const news = steps.at(-1)?.branch?.story;
  return (
    <Page plan={plan} progress={progress} colours={colours}>
      {news && <p className={`${styles.tale} ${styles.opening}`}>{news}</p>}
      {end && <Ending progress={progress} colours={colours} />}
      {next !== undefined && <NextBattle plan={plan} run={run} at={next} matches={matches} colours={colours} />}
      <Chronicle plan={plan} progress={progress} matches={matches} colours={colours} />
    </Page>
  );
}
