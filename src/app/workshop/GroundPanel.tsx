import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { paintSwatches } from '../../battlefield/swatches';
import type { Scenario } from '../../engine/scenario/scenario';
import { shapeUnder } from '../../formats/json-schema';
import { Segments } from '../common/Segments';
import { Icon } from '../table/Words';
import { themes } from '../table/themes';
import { t } from './words';
import { useWorkshop } from './store';
import { coursesIn, fieldsOf, shapeOf } from './draft/shapes';
import { Form } from './Form';
import { ToolButton } from './ToolButton';
import { entryName, wordsOf } from '../../formats/field-names';
import tools from './ToolButton.module.css';

const LEVELS = [-1, 0, 1, 2, 3, 4];

export function BrushSize(): ReactElement {
  const { store, brush } = useWorkshop();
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
      onChange={(size) => store.set({ brush: size })}
    />
  );
}

export function GroundPanel(): ReactElement {
  const { ruleset, view, draft } = useWorkshop();
  const { terrain, hexsides } = ruleset.vocabulary(view.setting.rules);
  const shape = shapeUnder(shapeOf(ruleset.scenarioSchema), 'map');
  const palette = useRef<HTMLDivElement>(null);
  const brushes = JSON.stringify([view.look.theme, view.look.terrain]);
  const paint = useEffectEvent(() => {
    const swatches = [...palette.current!.querySelectorAll('canvas')].map((canvas, index) => ({
      canvas,
      terrain: terrain[index]!,
    }));
    paintSwatches(swatches, view.look, ruleset.openGround, themes).catch(reportError);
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
                <ToolButton key={level} tool={{ kind: 'level', level }}>
                  {level}
                </ToolButton>
              ))}
          </div>
        </section>
      )}
      <div ref={palette} className={tools.palette} role="group" aria-label={t('tab.ground')}>
        {terrain.map((name) => (
          <ToolButton key={name} tool={{ kind: 'terrain', name }}>
            <canvas width={90} height={104} aria-hidden />
            {Object.hasOwn(view.look.pieces, name) && <Icon path={view.look.pieces[name]!.icon} />}
            {wordsOf(ruleset, draft)(`terrain.${name}`)}
          </ToolButton>
        ))}
      </div>
      {hexsides.length > 0 && (
        <section>
          <h2>{t('hexsides')}</h2>
          <div className="row">
            {hexsides.map((name) => (
              <ToolButton key={name} tool={{ kind: 'hexside', name }}>
                {entryName(ruleset, draft, ['hexsides'], name)}
              </ToolButton>
            ))}
          </div>
        </section>
      )}
      <Form
        path={['map']}
        shape={shape}
        except={fieldsOf(shape)
          .map(([key]) => key)
          .filter((key) => !coursesIn(shape).includes(key))}
      />
    </>
  );
}
