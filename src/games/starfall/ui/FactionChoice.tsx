import type { ReactElement } from 'react';
import { same, text } from '../../../engine';
import { traitTexts, typesOf } from '../rules/facts';
import { Icon, type Deciding } from '../../../app/panels';
import { inColour, useStarfall } from './table';
import { UnitLine } from './UnitLine';

/** S1.3, S9.2 */
export function FactionChoice({ deciding }: { deciding: Deciding }): ReactElement {
  const { setting, look, say, t } = useStarfall();
  const { choices, side } = deciding.decision;
  return (
    <section className="sf-factions" aria-label={t('factions')}>
      {Object.entries(look.factions ?? {}).map(([faction, { colour, emblem = '' }]) => {
        const choice = choices.find(({ action }) => same(action, { kind: 'faction', faction }));
        return (
          <button
            key={faction}
            style={inColour(colour)}
            disabled={!choice}
            onClick={() => choice && deciding.choose(choice)}
          >
            <span className="sf-emblem">
              <Icon path={emblem} />
            </span>
            <strong>{say(text(`faction.${faction}`))}</strong>
            <span className="sf-trait">{choice ? say(traitTexts(setting.rules, faction)) : t('faction.taken')}</span>
            <span className="sf-roster">
              {typesOf(setting.rules, faction).map((type) => (
                <UnitLine key={type} type={type} side={side} />
              ))}
            </span>
          </button>
        );
      })}
    </section>
  );
}
