import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import type { Overlay, Spot } from '../../battlefield/contract';
import { Tool } from '../common/Tool';
import { useBattlefield } from '../table/use-battlefield';
import type { Muster } from './muster';
import { t } from './words';
import frame from '../table/Field.module.css';
import styles from './QuickScreen.module.css';

interface LiveMapProps {
  muster: Muster;
  overlay: Overlay;
  onTap: (spot: Spot | undefined) => void;
}

/** The battlefield as it will be played on, kept up with every choice. */
export function LiveMap({ muster, overlay, onTap }: LiveMapProps): ReactElement {
  const { look, board } = muster;
  const { map } = muster.setting;
  const host = useRef<HTMLDivElement>(null);
  // What a battlefield cannot change once it is made.
  const build = useMemo(() => JSON.stringify([map.grid.columns, map.grid.rows, look.theme, look.sides]), [map, look]);
  const battlefield = useBattlefield(host, build, { map, look, board, onTap });
  useEffect(() => battlefield?.revise({ map, look, board }), [battlefield, map, look, board]);
  useEffect(() => battlefield?.setOverlay(overlay));
  return (
    <div className={`${frame.field} ${styles.map}`} data-part="field">
      <div ref={host} className="battlefield" role="img" aria-label={t('field')} />
      <div className={frame.fieldTools} data-part="field-tools">
        <Tool glyph="plus" label={t('field.zoomIn')} onClick={() => battlefield?.zoomBy(1.4)} />
        <Tool glyph="minus" label={t('field.zoomOut')} onClick={() => battlefield?.zoomBy(1 / 1.4)} />
        <Tool glyph="fit" label={t('field.fit')} onClick={() => battlefield?.fit()} />
      </div>
    </div>
  );
}
