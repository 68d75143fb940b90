import { useEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { Layout } from '../../battlefield/geometry';
import { paintScene, pictureBox } from '../../battlefield/picture';
import type { Setting } from '../../engine/rules/ruleset';
import { themes } from '../table/themes';
import styles from './StillMap.module.css';

interface StillMapProps {
  setting: Setting;
  /** Whether the armies are drawn up on it. */
  armies: boolean;
  /** Drawn over the map, in the battlefield's own units. */
  children?: ReactNode;
}

/** The painted battlefield, standing still. */
export function StillMap({ setting, armies, children }: StillMapProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, width, height } = useMemo(() => pictureBox(new Layout(setting.map.grid)), [setting]);
  useEffect(() => {
    const element = canvas.current!;
    const { ruleset, map } = setting;
    const { board } = ruleset.setup(setting);
    element.width = Math.round(element.clientWidth * Math.min(2, devicePixelRatio));
    element.height = Math.round((element.width * height) / width);
    const scene = { map, look: ruleset.look(setting), board: armies ? board : { ...board, pieces: [] } };
    paintScene(element, scene, themes).catch(reportError);
  }, [setting, armies, width, height]);
  return (
    <div
      className={styles.map}
      data-part="map"
      style={{ aspectRatio: width / height, maxWidth: `${(76 * width) / height}vh` }}
    >
      <canvas ref={canvas} aria-hidden />
      {children && (
        <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden>
          {children}
        </svg>
      )}
    </div>
  );
}
