import type { ReactElement } from 'react';
import { lengthOf } from '../../lab/findings';
import { t } from './words';
import { comparing, figure, roleOf, type ReportProps } from './report';
import { Scale } from './Estimate';
import styles from './Lengths.module.css';
import results from './Results.module.css';

const MOST_BARS = 24;

/** How long the games took. A scenario and its variant are drawn to one scale. */
export function Lengths({ report }: ReportProps): ReactElement {
  const { totals } = report.findings;
  const lengths = totals.map(lengthOf);
  const known = lengths.filter((length) => length !== undefined);
  const shortest = Math.min(...known.map((length) => length.shortest));
  const span = Math.max(...known.map((length) => length.longest)) - shortest + 1;
  const width = Math.ceil(span / MOST_BARS);
  const charts = totals.map((each) => {
    const bars = Array.from({ length: known.length > 0 ? Math.ceil(span / width) : 0 }, () => 0);
    for (const [turns, games] of each.lengths) bars[Math.floor((turns - shortest) / width)]! += games;
    return bars;
  });
  const longestShown = shortest + charts[0]!.length * width - 1;
  const tallest = Math.max(...charts.flat());
  return (
    <section className={`panel ${results.half}`} aria-label={t('lab.length')}>
      <h2>{t('lab.length')}</h2>
      {lengths.map((length, which) => (
        <div key={which} className={results.arm}>
          {comparing(report) && <h3>{roleOf(which)}</h3>}
          <p className={results.finding}>
            {length ? t('lab.mean', { turns: figure(length.mean, 1) }) : t('lab.noneEnded')}
          </p>
          {length && (
            <>
              <div className={styles.histogram} aria-hidden>
                {charts[which]!.map((games, bar) => (
                  <i key={bar} style={{ height: games > 0 ? `max(2px, ${(100 * games) / tallest}%)` : 0 }} />
                ))}
              </div>
              <Scale marks={[...(span > 1 ? [figure(shortest)] : []), figure(longestShown)]} />
              <p className="faint">{t('lab.spread', { ...length })}</p>
            </>
          )}
        </div>
      ))}
    </section>
  );
}
