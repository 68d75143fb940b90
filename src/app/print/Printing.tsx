import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Themes } from '../../battlefield/ground/studio';
import { buildMap } from '../../engine';
import type { Sheet } from '../../publish/sheet';
import { Check } from '../common/Check';
import { Picker } from '../common/Picker';
import { marksOn } from '../table/marks';
import { PAPERS, tilesOf, type Paper } from './paper';
import { Pieces, Tiles } from './Parts';
import { useUnpainted } from './Print';
import { ScenarioSheet } from './ScenarioSheet';
import { t } from './words';
import { Layout } from '../../battlefield/geometry';
import { pictureBox } from '../../battlefield/picture';
import styles from './Paper.module.css';

const PARTS = [
  ['sheet', ScenarioSheet],
  ['map', Tiles],
  ['pieces', Pieces],
] as const;
/** In millimetres. */
const WIDTHS = { least: 12, usual: 25, most: 80 };

/** A scenario on paper, under the choices of what to print. `children` are more of those. */
export function Printing({
  sheet,
  themes,
  children,
}: {
  sheet: Sheet;
  themes: Themes;
  children?: ReactNode;
}): ReactElement {
  const [chosen, choose] = useState({ sheet: true, map: false, pieces: false });
  const [paper, setPaper] = useState<Paper>(/-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4');
  const [hexWidth, setHexWidth] = useState(WIDTHS.usual);
  const unpainted = useUnpainted();
  const painting = unpainted > 0;
  const scene = useMemo(() => {
    const { scenario, openGround, look, board } = sheet;
    const map = buildMap(scenario.map, openGround);
    return { map, look, board, marks: marksOn({ scenario, map }, board), blocks: true };
  }, [sheet]);
  const fits = hexWidth >= WIDTHS.least && hexWidth <= WIDTHS.most;
  return (
    <main className={styles.printing} data-paper={paper} aria-busy={painting}>
      <section className={styles.choices} aria-label={t('print.what')}>
        <div>
          {PARTS.map(([part]) => (
            <Check key={part} checked={chosen[part]} onChange={(on) => choose({ ...chosen, [part]: on })}>
              {t(`print.${part}`)}
            </Check>
          ))}
        </div>
        <Picker
          label={t('print.paper')}
          value={paper}
          options={(Object.keys(PAPERS) as Paper[]).map((it) => [it, it])}
          onChange={setPaper}
        />
        {(chosen.map || chosen.pieces) && (
          <label className="entry">
            {t('print.hex')}
            <input
              type="number"
              min={WIDTHS.least}
              max={WIDTHS.most}
              step="any"
              defaultValue={hexWidth || ''}
              onChange={({ target }) => setHexWidth(target.valueAsNumber)}
            />
          </label>
        )}
        {chosen.map && fits && (
          <p className="faint">
            {t('print.pages', { count: tilesOf(pictureBox(new Layout(scene.map.grid)), paper, hexWidth).tiles.length })}
          </p>
        )}
        {!fits && (
          <p role="alert" className="estimate">
            {t('print.range', WIDTHS)}
          </p>
        )}
        {children}
        <button className="main" disabled={painting} onClick={() => print()}>
          {t(painting ? 'print.painting' : 'print.go', { left: unpainted })}
        </button>
        <p className="faint">{t('print.actualSize')}</p>
      </section>
      <div key={sheet.viewer} className={styles.pages} tabIndex={0}>
        {PARTS.map(
          ([part, Part]) =>
            chosen[part] &&
            (fits || part === 'sheet') && <Part key={part} {...{ sheet, scene, themes, paper, hexWidth }} />,
        )}
      </div>
    </main>
  );
}
