import { useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { gamesIn, runawayOf, winRate } from '../../lab/findings';
import { points } from '../../lab/intervals';
import { CSV_TABLES, reportJson } from '../../lab/study-report';
import { download } from '../common/download';
import { Glyph } from '../common/Tool';
import { t } from './words';
import { Games } from './Games';
import { HeatMap } from './HeatMap';
import { Lengths } from './Lengths';
import { Losses } from './Losses';
import { comparing, figure } from './report';
import type { Run } from './run';
import { FirstMove, Difference, Wins } from './Wins';
import { Appraisal } from './Appraisal';
import { Worth } from './Worth';
import styles from './Results.module.css';

function Progress({ run }: { run: Run }): ReactElement {
  const { plan, findings, seconds, running, failure } = useStore(run.store);
  const [played, { games }] = [gamesIn(findings), run.runOptions];
  const panel = useRef<HTMLElement>(null);
  // On a phone the results lie below the form.
  useEffect(() => {
    panel.current!.scrollIntoView({ block: 'start' });
  }, []);
  const counts = { played: figure(played), games: figure(games), count: games };
  const left = played > 0 ? ((games - played) * seconds) / played : undefined;
  const [one, other] = plan.bots as [string, string];
  return (
    <section ref={panel} className={styles.progress} aria-label={t('lab.progress')}>
      <div className="row">
        <h2>{t(running ? 'lab.playing' : played < games ? 'lab.stopped' : 'lab.played', counts)}</h2>
        <span className="faint">
          {!running
            ? t('lab.took', { seconds: figure(seconds, 1), seed: plan.seed })
            : left !== undefined &&
              (left < 90
                ? t('lab.secondsLeft', { count: Math.ceil(left) })
                : t('lab.minutesLeft', { count: Math.round(left / 60) }))}
        </span>
      </div>
      {played < games && (
        <button onClick={() => (running ? run.stop() : void run.play())}>{t(running ? 'lab.stop' : 'lab.goOn')}</button>
      )}
      {played < games && <progress max={games} value={played} aria-label={t('lab.progress')} />}
      <p>
        {t('lab.caveat', { one, other })} {running && t('lab.early')}
      </p>
      {failure && <pre role="alert">{t('failed', { cause: failure })}</pre>}
    </section>
  );
}

function Exports({ run }: { run: Run }): ReactElement {
  const report = useStore(run.store);
  const { title } = report.plan.scenarios[0]!;
  const json = (): void => download(JSON.stringify(reportJson(report), undefined, 2), title, 'lab.json');
  const csv = (name: keyof typeof CSV_TABLES): void =>
    download(CSV_TABLES[name](report, run.rows.slice(0, gamesIn(report.findings))), title, `${name}.csv`);
  return (
    <section className={`panel row ${styles.exports}`} aria-label={t('lab.export')}>
      <h2>{t('lab.export')}</h2>
      {(['games', 'units', 'hexes'] as const).map((name) => (
        <button key={name} onClick={() => csv(name)}>
          <Glyph name="save" />
          {t(`lab.csv.${name}`)}
        </button>
      ))}
      <button onClick={json}>
        <Glyph name="save" />
        {t('lab.json')}
      </button>
    </section>
  );
}

export function Results({ run }: { run: Run }): ReactElement {
  const report = useStore(run.store);
  const totals = report.findings.totals[0]!;
  const runaway = (run.absences ?? report.plan.appraise) ? runawayOf(totals) : undefined;
  return (
    <div className={styles.results}>
      <Progress run={run} />
      {runaway !== undefined && (
        <p className={`panel ${styles.finding} ${styles.alarm}`}>
          {t('lab.oneSided', {
            side: report.plan.scenarios[0]!.sides[runaway]!.name,
            rate: points(winRate(totals, runaway).value),
          })}
        </p>
      )}
      {gamesIn(report.findings) > 0 && run.absences && (
        <Worth run={run} rows={run.rows.slice(0, gamesIn(report.findings))} />
      )}
      {gamesIn(report.findings) > 0 && !run.absences && (
        <>
          {report.findings.appraisal && <Appraisal found={report.findings.appraisal} />}
          {comparing(report) && <Difference report={report} />}
          {report.plan.alternate && <FirstMove report={report} />}
          <Wins report={report} />
          <Lengths report={report} />
          <HeatMap report={report} settings={run.settings} />
          <Losses report={report} settings={run.settings} />
          <Games report={report} rows={run.rows} />
          <Exports run={run} />
        </>
      )}
    </div>
  );
}
