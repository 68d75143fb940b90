import type { ReactElement } from 'react';
import { same, text } from '../../../engine';
import { traitTexts, typesOf } from '../rules/facts';
import { Icon, type Deciding } from '../../../app/panels';
import { inColour, useStarfall } from './table';
import { UnitLine } from './UnitLine';
import styles from './FactionChoice.module.css';

/** S1.3, S9.2 */
export function FactionChoice({ deciding }: { deciding: Deciding }): ReactElement {
  const { setting, look, say, t } = useStarfall();
  const { choices, side } = deciding.decision;
  return (
    <section className={styles.factions} data-part="factions" aria-label={t('factions')}>
      {Object.entries(look.factions ?? {}).map(([faction, { colour, emblem = '' }]) => {
        const choice = choices.find(({ action }) => same(action, { kind: 'faction', faction }));
        return (
          <button
            key={faction}
            style={inColour(colour)}
            disabled={!choice}
            onClick={() => choice && deciding.choose(choice)}
          >
            <span className={styles.emblem}>
              <Icon path={emblem} />
            </span>
            <strong>{say(text(`faction.${faction}`))}</strong>
            <span className={styles.trait}>
              {choice ? say(traitTexts(setting.rules, faction)) : t('faction.taken')}
            </span>
            <span className={styles.roster}>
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
