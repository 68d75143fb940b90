import { useState, type ReactElement } from 'react';
import type { Scenario } from '../../engine/scenario/scenario';
import { shapeUnder } from '../../formats/json-schema';
import { Check } from '../common/Check';
import { Dialog } from '../common/Dialog';
import { Tool } from '../common/Tool';
import { t } from './words';
import { useWorkshop } from './store';
import { ToolButton } from './ToolButton';
import { withGroundMirrored } from './draft/forces';
import { reframed, restyled } from './draft/hexes';
import { lossesBetween, type Loss } from './draft/losses';
import { withField } from './draft/overrides';
import { coursesIn, shapeOf } from './draft/shapes';
import { Entry } from './Entry';
import { Form } from './Form';
import { BrushSize } from './GroundPanel';
import { LossList } from './LossList';
import { PicturePanel } from './PicturePanel';
import { TiledImport } from './TiledImport';
import styles from './MapPanel.module.css';
import shared from './shared.module.css';
import form from './Form.module.css';

const SHIFTS = [
  ['left', -1, 0],
  ['up', 0, -1],
  ['down', 0, 1],
  ['right', 1, 0],
] as const;

const STYLES = ['flat', 'firstLow', 'numbered'] as const;

export function MapPanel(): ReactElement {
  const { store, ruleset, draft, view } = useWorkshop();
  const shape = shapeUnder(shapeOf(ruleset.scenarioSchema), 'map');
  const size = { columns: draft.map.columns, rows: draft.map.rows };
  const [columns, rows] = draft.map.flat ? [2, 1] : [1, 2];
  const [asked, ask] = useState<{ result: Scenario; losses: Loss[] }>();
  /** The draft in a new frame. If anything would fall off, it stays as it is until the designer agrees. */
  const reframe = (before: Scenario, to: typeof size, by = { column: 0, row: 0 }): Scenario => {
    const result = reframed(ruleset, before, to, by);
    const losses = lossesBetween(ruleset, before, reframed(ruleset, result, to, { column: -by.column, row: -by.row }));
    if (losses.length === 0) return result;
    ask({ result, losses });
    return before;
  };
  return (
    <>
      <section>
        <h2>{t('map.size')}</h2>
        <div className={form.form}>
          {(['columns', 'rows'] as const).map((key) => (
            <div key={key} className={form.setting}>
              <label>
                <span>{t(`map.${key}`)}</span>
                <Entry
                  label={t(`map.${key}`)}
                  shape={shapeUnder(shape, key)}
                  value={size[key]}
                  patient
                  change={(before, value) => {
                    const allowed = withField(ruleset, before, ['map', key], value);
                    return 'refused' in allowed ? allowed : { scenario: reframe(before, { ...size, [key]: value }) };
                  }}
                />
              </label>
            </div>
          ))}
        </div>
        {STYLES.filter((key) => key !== 'firstLow' || draft.map.flat).map((key) => (
          <Check
            key={key}
            checked={draft.map[key] ?? false}
            onChange={(on) => store.edit(restyled(ruleset, draft, { ...draft.map, [key]: on }))}
          >
            {t(`map.${key}`)}
          </Check>
        ))}
        <div className={styles.shifts}>
          <span>{t('map.shift')}</span>
          {SHIFTS.map(([way, east, south]) => (
            <Tool
              key={way}
              glyph="forward"
              data-way={way}
              label={t(`map.shift.${way}`, { count: east ? columns : rows })}
              onClick={() => store.edit(reframe(draft, size, { column: east * columns, row: south * rows }))}
            />
          ))}
        </div>
      </section>
      <section>
        <h2>{t('map.outline')}</h2>
        <div className={shared.pair}>
          <ToolButton tool={{ kind: 'holes', cut: true }}>{t('tool.cut')}</ToolButton>
          <ToolButton tool={{ kind: 'holes', cut: false }}>{t('tool.mend')}</ToolButton>
        </div>
        <BrushSize />
      </section>
      <section>
        <h2>{t('mirror.ground')}</h2>
        <p className="faint">{t('mirror.ground.about')}</p>
        <div className={shared.pair}>
          {(['top', 'bottom'] as const).map((half) => (
            <button key={half} onClick={() => store.edit(withGroundMirrored(view, half))}>
              {t(`mirror.${half}`)}
            </button>
          ))}
        </div>
      </section>
      <TiledImport />
      <PicturePanel />
      <Form path={['map']} shape={shape} except={['columns', 'rows', 'missing', ...STYLES, ...coursesIn(shape)]} />
      {asked && (
        <Dialog title={t('loss.ask')} onClose={() => ask(undefined)}>
          <LossList losses={asked.losses} />
          <footer>
            <button
              onClick={() => {
                store.edit(asked.result);
                ask(undefined);
              }}
            >
              {t('loss.agree')}
            </button>
            <button className="main" onClick={() => ask(undefined)}>
              {t('loss.keep')}
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
