import type { ReactElement } from 'react';
import type { Look, SideId } from '../../engine';
import { Badge } from '../table/Dice';
import { inColourOf } from '../table/table';
import { Icon } from '../table/Words';
import details from '../table/Details.module.css';
import styles from './Portrait.module.css';

export function Portrait({ look, type, side }: { look: Look; type: string; side: SideId }): ReactElement {
  const { icon = '', badge, shape } = look.pieces[type] ?? {};
  return (
    <span
      className={`${details.portrait} ${styles.portrait}`}
      data-part="portrait"
      data-shape={shape}
      style={inColourOf({ look }, side)}
    >
      <Icon path={icon} />
      {badge && <Badge badge={badge} />}
    </span>
  );
}
