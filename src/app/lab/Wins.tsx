import type { ReactElement } from 'react';
import { firstMove, FEWEST_TO_JUDGE, gamesIn, verdictOn, winRate, winRateChange } from '../../lab/findings';
import { excludes, points } from '../../lab/intervals';
import { sidesIn } from '../../lab/study-report';
import { SIDES } from '../../engine/state/board';
import { useTable } from '../table/table';
import { EstimateRow, Scale, ShareRow } from './Estimate';
import { t } from './words';
import { comparing, figure, roleOf, type ReportProps } from './report';
import results from './Results.module.css';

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
            {SIDES.map((side) => (
              <ShareRow key={side} side={side} estimate={winRate(totals, side)} />
            ))}
            <Scale marks={['0%', '50%', '100%']} />
            <p className={unfinished > 0 ? results.alarm : 'faint'}>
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

export function FirstMove({ report }: ReportProps): ReactElement {
  return (
    <section className="panel" aria-label={t('lab.firstMove')}>
      <h2>{t('lab.firstMove')}</h2>
      {report.findings.totals.map(firstMove).map(({ share, kind }, which) => (
        <div key={which} className={results.arm}>
          {comparing(report) && <h3>{roleOf(which)}</h3>}
          <p className={results.finding}>{t(kind === 'tooFew' ? 'lab.tooFew' : `lab.firstMove.${kind}`)}</p>
          <ShareRow label={t('lab.firstMove.share')} estimate={share} />
          <Scale marks={['0%', '50%', '100%']} />
        </div>
      ))}
    </section>
  );
}
