import { useMemo, useState, type ReactElement } from 'react';
import { HEX, Layout } from '../../battlefield/geometry';
import { HEATS, type Heat } from '../../lab/census';
import { gamesIn } from '../../lab/findings';
import { SIDES, type HexId, type Setting, type SideId } from '../../engine';
import { Check } from '../common/Check';
import { Segments } from '../common/Segments';
import { useTable } from '../table/table';
import { t } from './words';
import { StillMap } from './StillMap';
import { comparing, roleOf, type ReportProps } from './report';
import styles from './HeatMap.module.css';

const LARGEST_DISC = HEX.width * 0.47;
/** A smaller disc has no room for its figure. */
const LEGIBLE_DISC = 25;
const MOST_DISCS = 1500;
const MOST_LISTED = 8;

function brief(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: value < 100 ? 2 : 4 });
}

/** Where things happened. A hex's count is the area of its disc, so nothing rests on colour. */
export function HeatMap({ report, settings }: ReportProps & { settings: readonly Setting[] }): ReactElement {
  const { say } = useTable();
  const [heat, setHeat] = useState<Heat>('losses');
  const [whose, setWhose] = useState<SideId>();
  const [which, setWhich] = useState(0);
  const [armies, setArmies] = useState(false);
  const [picked, pick] = useState<HexId>();
  const { grid } = settings[which]!.map;
  const layout = useMemo(() => new Layout(grid), [grid]);

  const games = gamesIn(report.findings);
  const maps = report.findings.totals.map(({ sides }) => {
    const counted = sides.filter((_, side) => whose === undefined || side === whose);
    return sides[0]![heat].map((_, hex) => counted.reduce((sum, census) => sum + census[heat][hex]!, 0) / games);
  });
  // One scale serves the scenario and its variant.
  const most = Math.max(...maps.map((map) => map.reduce((a, b) => Math.max(a, b))));
  const values = maps[which]!;
  const warm = grid.hexes.filter((hex) => values[hex]! > 0).sort((a, b) => values[b]! - values[a]!);
  const listed = warm.slice(0, MOST_LISTED);
  if (picked !== undefined && !listed.includes(picked)) listed.push(picked);

  return (
    <section className={styles.heat} aria-label={t('lab.heat')}>
      <div className={styles.choices}>
        <h2>{t('lab.heat')}</h2>
        <Segments
          label={t('lab.show')}
          value={heat}
          options={HEATS.map((each) => [each, t(`lab.heat.${each}`)])}
          onChange={setHeat}
        />
        <Segments
          label={t('lab.side')}
          value={whose}
          options={[[undefined, t('lab.both')], ...SIDES.map((side) => [side, say({ side })] as const)]}
          onChange={setWhose}
        />
        {comparing(report) && (
          <Segments
            label={t('lab.playedIn')}
            value={which}
            options={settings.map((_, index) => [index, roleOf(index)])}
            onChange={(index) => {
              setWhich(index);
              pick(undefined);
            }}
          />
        )}
        <Check checked={armies} onChange={() => setArmies(!armies)}>
          {t('lab.armies')}
        </Check>
      </div>
      <StillMap setting={settings[which]!} armies={armies}>
        {warm.slice(0, MOST_DISCS).map((hex) => {
          const { x, y } = layout.centre(hex);
          const radius = LARGEST_DISC * Math.sqrt(values[hex]! / most);
          return (
            <g key={hex} transform={`translate(${x} ${y})`} fillOpacity={armies ? 0.45 : 1} onClick={() => pick(hex)}>
              <circle r={HEX.width / 2} className={`${styles.reach} ${hex === picked ? styles.picked : ''}`} />
              <circle r={Math.max(2, radius)} className={styles.disc} />
              {radius >= LEGIBLE_DISC && !armies && <text>{brief(values[hex]!)}</text>}
            </g>
          );
        })}
      </StillMap>
      <div className={styles.key}>
        <p className="faint">{warm.length > 0 ? t(`lab.heat.${heat}.about`) : t('lab.heat.none')}</p>
        <div className="row">
          {listed.map((hex) => (
            <button key={hex} aria-pressed={hex === picked} onClick={() => pick(hex)}>
              <b>{grid.label(hex)}</b> {brief(values[hex]!)}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
