import type { ReactElement } from 'react';
import { FEWEST_TO_JUDGE, gamesIn, verdictOn, winRate, winRateChange } from '../../lab/findings';
import { excludes, points, type Estimate } from '../../lab/intervals';
import { sidesIn } from '../../lab/study-report';
import { SIDES, type SideId } from '../../engine/state/board';
import { inColourOf, useTable } from '../table/table';
import { SideTag } from '../table/Words';
import { t } from './words';
import { comparing, figure, roleOf, type ReportProps } from './report';
import styles from './Wins.module.css';
import results from './Results.module.css';

interface EstimateProps {
  side: SideId;
  estimate: Estimate;
  /** The two ends of the scale. Its middle is marked. */
  scale: readonly [number, number];
  value: string;
  interval: string;
}

/** A figure, and a picture of it: a dot on a bar as long as its interval. */
function EstimateRow({ side, estimate, scale: [from, to], value, interval }: EstimateProps): ReactElement {
  const place = (share: number): string => `${(100 * (share - from)) / (to - from)}%`;
  return (
    <div className={styles.estimate} style={inColourOf(useTable(), side)}>
      <SideTag side={side} />
      <strong>{value}</strong>
      <span className="faint">{interval}</span>
      <div className={styles.whisker} aria-hidden>
        <i style={{ left: place(estimate.low), width: place(from + estimate.high - estimate.low) }} />
        <b style={{ left: place(estimate.value) }} />
      </div>
    </div>
  );
}

export function Scale({ marks }: { marks: string[] }): ReactElement {
  return (
    <div className={results.scale} aria-hidden>
      {marks.map((mark, index) => (
        <span key={index}>{mark}</span>
      ))}
    </div>
  );
}

export function Difference({ report: { findings, plan } }: ReportProps): ReactElement {
  const { say } = useTable();
  const changes = SIDES.map((side) => winRateChange(findings, side));
  const reach = Math.ceil(10 * Math.max(...changes.flatMap(({ low, high }) => [-low, high]))) / 10;
  const [clearest] = SIDES.filter((side) => excludes(changes[side]!, 0)).sort(
    (a, b) => changes[b]!.value - changes[a]!.value,
  );
  const renamed = sidesIn(plan, 1).flatMap(({ name }, side) =>
    name === say({ side }) ? [] : [t('lab.standsFor', { side: say({ side }), other: name })],
  );
  const [title, variant] = plan.scenarios.map((scenario) => scenario.title);
  return (
    <section className="panel" aria-label={t('lab.difference')}>
      <h2>{t('lab.difference')}</h2>
      <p className={results.finding}>
        {gamesIn(findings) < FEWEST_TO_JUDGE
          ? t('lab.tooFew')
          : clearest === undefined
            ? t('lab.noChange')
            : t(changes[clearest]!.value > 0 ? 'lab.winsMore' : 'lab.winsLess', { side: say({ side: clearest }) })}
      </p>
      {changes.map((change, side) => (
        <EstimateRow
          key={side}
          side={side}
          estimate={change}
          scale={[-reach, reach]}
          value={t('lab.points', { points: points(change.value, true) })}
          interval={t('lab.interval', { low: points(change.low, true), high: points(change.high, true) })}
        />
      ))}
      <Scale marks={[points(-reach, true), t('lab.noDifference'), points(reach, true)]} />
      <p className="faint">
        {[t(title === variant ? 'lab.paired' : 'lab.paired.titled', { variant: variant! }), ...renamed].join(' ')}
      </p>
    </section>
  );
}

export function Wins({ report }: ReportProps): ReactElement {
  const { say } = useTable();
  return (
    <section className={`panel ${results.half}`} aria-label={t('lab.wins')}>
      <h2>{t('lab.wins')}</h2>
      {report.findings.totals.map((totals, which) => {
        const { draws, unfinished } = totals.tally;
        const verdict = verdictOn(totals.tally, report.plan.bots);
        return (
          <div key={which} className={results.arm}>
            {comparing(report) && <h3>{roleOf(which)}</h3>}
            <p className={results.finding}>{t(`lab.${verdict.kind}`, { side: say({ side: verdict.side }) })}</p>
            {SIDES.map((side) => {
              const rate = winRate(totals, side);
              return (
                <EstimateRow
                  key={side}
                  side={side}
                  estimate={rate}
                  scale={[0, 1]}
                  value={`${points(rate.value)}%`}
                  interval={t('lab.interval', { low: points(rate.low), high: `${points(rate.high)}%` })}
                />
              );
            })}
            <Scale marks={['0%', '50%', '100%']} />
            <p className={unfinished > 0 ? styles.alarm : 'faint'}>
              {t('lab.undecided', {
                draws: figure(draws),
                unfinished: figure(unfinished),
                turns: figure(report.plan.maxTurns),
              })}
            </p>
          </div>
        );
      })}
    </section>
  );
}
