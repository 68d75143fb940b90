import type { ReactElement } from 'react';
import type { SideId } from '../../../engine';
import { signs } from '../theme/icons';
import { Icon } from '../../../app/panels';
import { inColour, useStarfall } from './table';

/** A unit as it looks on the map. */
export function Token({ type, side }: { type: string; side: SideId }): ReactElement {
  const piece = useStarfall().look.pieces[type];
  const classes = ['sf-token', piece?.flying && 'air', side === 1 && 'dark'].filter(Boolean).join(' ');
  return (
    <span className={classes} style={inColour(piece?.colour)} aria-hidden>
      <Icon path={piece?.icon ?? signs.unknown} />
      {piece?.signs?.map((sign) => (
        <span key={sign} className="sf-sign">
          <Icon path={sign} />
        </span>
      ))}
    </span>
  );
}
