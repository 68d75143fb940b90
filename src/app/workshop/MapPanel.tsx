import type { ReactElement } from 'react';
import { shapeUnder } from '../../formats/json-schema';
import { Tool } from '../common/Tool';
import { t } from './words';
import { useBench } from './bench';
import { Choice } from './Choice';
import { withGroundMirrored } from './draft/forces';
import { reframed } from './draft/hexes';
import { withField } from './draft/overrides';
import { shapeOf } from './draft/shapes';
import { Entry } from './Entry';
import { Form } from './Form';
import { BrushSize } from './GroundPanel';
import { PicturePanel } from './PicturePanel';
import { TiledImport } from './TiledImport';

const SHIFTS = [
  ['left', { column: -1, row: 0 }],
  ['up', { column: 0, row: -2 }],
  ['down', { column: 0, row: 2 }],
  ['right', { column: 1, row: 0 }],
] as const;

export function MapPanel(): ReactElement {
  const { bench, ruleset, draft, view } = useBench();
  const shape = shapeUnder(shapeOf(ruleset.scenarioSchema), 'map');
  const size = { columns: draft.map.columns, rows: draft.map.rows };
  return (
    <>
      <section>
        <h2>{t('map.size')}</h2>
        <div className="form">
          {(['columns', 'rows'] as const).map((key) => (
            <div key={key} className="setting">
              <label>
                <span>{t(`map.${key}`)}</span>
                <Entry
                  label={t(`map.${key}`)}
                  shape={shapeUnder(shape, key)}
                  value={size[key]}
                  patient
                  change={(before, value) => {
                    const allowed = withField(ruleset, before, ['map', key], value);
                    return 'refused' in allowed
                      ? allowed
                      : { scenario: reframed(ruleset, before, { ...size, [key]: value }) };
                  }}
                />
              </label>
            </div>
          ))}
        </div>
        <div className="row shifts">
          <span>{t('map.shift')}</span>
          {SHIFTS.map(([way, by]) => (
            <Tool
              key={way}
              glyph="forward"
              data-way={way}
              label={t(`map.shift.${way}`)}
              onClick={() => bench.edit(reframed(ruleset, draft, size, by))}
            />
          ))}
        </div>
      </section>
      <section>
        <h2>{t('map.outline')}</h2>
        <div className="pair">
          <Choice implement={{ kind: 'holes', cut: true }}>{t('implement.cut')}</Choice>
          <Choice implement={{ kind: 'holes', cut: false }}>{t('implement.mend')}</Choice>
        </div>
        <BrushSize />
      </section>
      <section>
        <h2>{t('mirror.ground')}</h2>
        <div className="pair">
          {(['top', 'bottom'] as const).map((half) => (
            <button key={half} onClick={() => bench.edit(withGroundMirrored(view, half))}>
              {t(`mirror.${half}`)}
            </button>
          ))}
        </div>
      </section>
      <TiledImport />
      <PicturePanel />
      <Form path={['map']} shape={shape} except={['columns', 'rows', 'missing']} />
    </>
  );
}
