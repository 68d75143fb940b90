import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import type { Battlefield } from '../../battlefield/contract';
import type { Board } from '../../engine/state/board';
import { t } from '../words';
import { ARROWS } from '../common/keys';
import styles from './Minimap.module.css';

/** It is shown while less of the map than this is in view. */
const MOST_IN_VIEW = 0.75;

const share = (value: number): number => Math.min(1, Math.max(0, value));

/** The whole of a large map, with a frame round the part in view. A click, a drag or the arrow keys move it. */
export function Minimap({ field, board, turned }: { field: Battlefield; board: Board; turned: boolean }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLSpanElement>(null);
  const [shown, setShown] = useState(false);

  useEffect(() => {
    const follow = (): void => {
      const { x, y, width, height } = field.view();
      const [left, top, right, bottom] = [x, y, x + width, y + height].map(share) as [number, number, number, number];
      setShown((right - left) * (bottom - top) < MOST_IN_VIEW);
      frame.current?.style.setProperty(
        'inset',
        [top, 1 - right, 1 - bottom, left].map((edge) => `${edge * 100}%`).join(' '),
      );
    };
    follow();
    return field.onFrame(follow);
  }, [field]);
  useEffect(() => {
    // The field is told of the board and its turning after this effect, in the same commit.
    const waiting = shown ? requestAnimationFrame(() => canvas.current && field.sketch(canvas.current)) : 0;
    return () => cancelAnimationFrame(waiting);
  }, [field, board, turned, shown]);

  const point = ({ currentTarget, clientX, clientY, buttons, pointerId }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    currentTarget.setPointerCapture(pointerId);
    field.centreOn({ x: (clientX - left) / width, y: (clientY - top) / height });
  };
  const nudge = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y, width, height } = field.view();
    field.centreOn({ x: x + width * (0.5 + way.x / 3), y: y + height * (0.5 + way.y / 3) });
  };
  return (
    <button
      data-part="minimap"
      className={styles.minimap}
      hidden={!shown}
      aria-label={t('field.minimap')}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={nudge}
    >
      <canvas ref={canvas} width={360} />
      <span ref={frame} />
    </button>
  );
}
