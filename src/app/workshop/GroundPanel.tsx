import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { paintSwatches } from '../../battlefield/swatches';
import type { Scenario } from '../../engine/scenario/scenario';
import { Segments } from '../common/Segments';
import { Icon } from '../table/Words';
import { t } from './words';
import { useBench } from './store';
import { Choice } from './Choice';
import { fieldName, wordsOf } from './names';

const LEVELS = [-1, 0, 1, 2, 3, 4];

export function BrushSize(): ReactElement {
  const { bench, brush } = useBench();
  const options = [
    [0, '1'],
    [1, '7'],
    [2, '19'],
    ['fill', t('brush.fill')],
  ] as const;
  return (
    <Segments<typeof brush>
      label={t('brush')}
      value={brush}
      options={options}
      onChange={(size) => bench.set({ brush: size })}
    />
  );
}

export function GroundPanel(): ReactElement {
  const { ruleset, view, draft } = useBench();
  const { terrain, hexsides } = ruleset.vocabulary(view.setting.rules);
  const palette = useRef<HTMLDivElement>(null);
  const brushes = JSON.stringify([view.look.theme, view.look.terrain]);
  const paint = useEffectEvent(() => {
    const swatches = [...palette.current!.querySelectorAll('canvas')].map((canvas, index) => ({
      canvas,
      terrain: terrain[index]!,
    }));
    paintSwatches(swatches, view.look, ruleset.openGround).catch(reportError);
  });
  useEffect(() => paint(), [brushes]);
  // A game has heights if any of its scenarios does.
  const hasLevels = [draft, ...(Object.values(ruleset.scenarios) as Scenario[])].some(({ map }) => map.levels);
  const levels = [
    ...new Set([
      ...LEVELS,
      ...Object.keys(draft.map.levels ?? {}).flatMap((level) => [Number(level), Number(level) + 1]),
    ]),
  ];

  return (
    <>
      <BrushSize />
      {hasLevels && (
        <section aria-label={t('levels')}>
          <h2>{t('levels')}</h2>
          <div className="row">
            {levels
              .sort((a, b) => a - b)
              .map((level) => (
                <Choice key={level} implement={{ kind: 'level', level }}>
                  {level}
                </Choice>
              ))}
          </div>
        </section>
      )}
      <div ref={palette} className="palette" role="group" aria-label={t('tab.ground')}>
        {terrain.map((name) => (
          <Choice key={name} implement={{ kind: 'terrain', name }}>
            <canvas width={90} height={104} aria-hidden />
            {Object.hasOwn(view.look.pieces, name) && <Icon path={view.look.pieces[name]!.icon} />}
            {wordsOf(ruleset, draft)(`terrain.${name}`)}
          </Choice>
        ))}
      </div>
      {hexsides.length > 0 && (
        <section>
          <h2>{t('hexsides')}</h2>
          <div className="row">
            {hexsides.map((name) => (
              <Choice key={name} implement={{ kind: 'hexside', name }}>
                {fieldName(ruleset, name)}
              </Choice>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
