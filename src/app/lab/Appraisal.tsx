import { useMemo, type ReactElement } from 'react';
import { corners, Layout } from '../../battlefield/geometry';
import { describeTrigger } from '../../engine';
import { LAPSES, verdictOf, type Appraisal as Found, type Verdict } from '../../lab/appraisal';
import { points } from '../../lab/intervals';
import { TableContext, tableOf, useTable } from '../table/table';
import { Words } from '../table/Words';
import { EstimateRow, Scale, ShareRow } from './Estimate';
import { figure } from './report';
import { StillMap } from './StillMap';
import { t } from './words';
import results from './Results.module.css';

function Course({ decided, leadChanges, luck }: Verdict): ReactElement {
  const most = Math.max(2, 2 * Math.ceil((leadChanges?.high ?? 0) / 2));
  return (
    <section className="panel" aria-label={t('lab.appraise')}>
      <h2>{t('lab.appraise')}</h2>
      <div className={results.arm}>
        <p className={results.finding}>
          {t(
            !decided
              ? 'lab.tooFew'
              : decided.high < 0.4
                ? 'lab.decided.early'
                : decided.low > 0.6
                  ? 'lab.decided.late'
                  : 'lab.decided.midway',
          )}
        </p>
        {decided && <ShareRow label={t('lab.decided')} estimate={decided} />}
        <Scale marks={[t('lab.decided.start'), '50%', t('lab.decided.end')]} />
      </div>
      {leadChanges && (
        <div className={results.arm}>
          <p className={results.finding}>{t(leadChanges.value < 0.5 ? 'lab.lead.seldom' : 'lab.lead.often')}</p>
          <EstimateRow
            label={t('lab.lead')}
            estimate={leadChanges}
            scale={[0, most]}
            value={figure(leadChanges.value, 2)}
            interval={t('lab.interval', { low: figure(leadChanges.low, 2), high: figure(leadChanges.high, 2) })}
          />
          <Scale marks={[0, most / 2, most].map(String)} />
        </div>
      )}
      <div className={results.arm}>
        <p className={results.finding}>
          {t(
            luck.high < 0.3
              ? 'lab.luck.little'
              : luck.high < 0.5
                ? 'lab.luck.some'
                : luck.low > 0.3
                  ? 'lab.luck.much'
                  : 'lab.tooFew',
          )}
        </p>
        <ShareRow label={t('lab.luck', { lapses: LAPSES })} estimate={luck} />
        <Scale marks={[t('lab.luck.none'), t('lab.luck.all'), '100%']} />
      </div>
    </section>
  );
}

function Idle({ idlePieces, unusedHexes, rules }: Verdict): ReactElement {
  const { setting } = useTable();
  const {
    scenario,
    map: { grid },
  } = setting;
  const layout = useMemo(() => new Layout(grid), [grid]);
  const outline = (hex: number): string =>
    `M${corners(layout.centre(hex))
      .map(({ x, y }) => `${x} ${y}`)
      .join('L')}Z`;
  return (
    <section className="panel" aria-label={t('lab.idle')}>
      <h2>{t('lab.idle')}</h2>
      <h3>{t('lab.idle.pieces')}</h3>
      {idlePieces.length === 0 && <p>{t('lab.idle.noPiece')}</p>}
      {idlePieces.map(({ piece, share }) => (
        <p key={piece}>
          <Words text={{ piece }} /> {scenario.pieces[piece]!.hex}{' '}
          <span className="faint">{t('lab.idle.share', { share: points(share.value), most: points(share.high) })}</span>
        </p>
      ))}
      {rules.length > 0 && <h3>{t('special')}</h3>}
      {rules.map(({ fired, changed, retried, idle }, index) => (
        <div key={index}>
          <p>
            {idle && <strong className={results.alarm}>{t('lab.idle.rule')} </strong>}
            <Words text={describeTrigger(setting, scenario.triggers![index]!).text} />
          </p>
          <p className="faint">
            {t('lab.idle.fired', {
              share: points(fired.value),
              low: points(fired.low),
              high: points(fired.high),
              changed,
              retried,
            })}
          </p>
        </div>
      ))}
      <h3>{t('lab.idle.hexes')}</h3>
      <p>{t('lab.idle.unused', { unused: unusedHexes.length, all: grid.hexes.length })}</p>
      <StillMap setting={setting} armies>
        <path d={unusedHexes.map(outline).join('')} fill="#17120eb8" />
      </StillMap>
    </section>
  );
}

export function Appraisal({ found }: { found: Found }): ReactElement {
  const { setting } = useTable();
  const table = useMemo(() => {
    const { pieces } = setting.ruleset.setup(setting).board;
    return tableOf(setting, {}, () => pieces);
  }, [setting]);
  const verdict = verdictOf(found, setting);
  return (
    <TableContext value={table}>
      <Course {...verdict} />
      <Idle {...verdict} />
    </TableContext>
  );
}
