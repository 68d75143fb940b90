import type { ReactElement } from 'react';
import { text, type SideId } from '../../../engine';
import { signs } from '../theme/icons';
import { Icon } from '../../../app/panels';
import { useStarfall } from './table';
import { Token } from './Token';
import styles from './UnitLine.module.css';

/** S9.3: a unit type's line on its faction's sheet. */
export function UnitLine({ type, side, left }: { type: string; side: SideId; left?: number }): ReactElement {
  const { setting, say, t } = useStarfall();
  const { cost, kind, hits, move, support, keywords } = setting.rules.units[type]!;
  const traits = [say(text(`kind.${kind}`)), t(`unit.hits.${hits}`), ...keywords.map((word) => t(`unit.${word}`))];
  return (
    <span className={styles.line}>
      <Token type={type} side={side} />
      <span>
        <b>{say(text(`piece.${type}`))}</b> <small>{t('unit.figures', { move, support })}</small>
        <small data-part="traits">{traits.join(' · ')}</small>
      </span>
      <span className={styles.cost}>
        <b role="img" aria-label={say(text('credits', { count: cost }))}>
          <Icon path={signs.credits} />
          {cost}
        </b>
        {left !== undefined && <small>{t('unit.left', { count: left })}</small>}
      </span>
    </span>
  );
}
