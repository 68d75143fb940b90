import { useEffect, useRef, type ReactElement } from 'react';
import { paintScene } from '../../battlefield/picture';
import type { Setting } from '../../engine/rules/ruleset';
import { NOBODY } from '../../engine/state/board';
import { marksOn } from '../table/marks';
import { knownTo } from '../table/table';
import { themes } from '../table/themes';
import styles from './MapPreview.module.css';

const waiting = new Map<HTMLCanvasElement, () => Promise<void>>();
let easel: Promise<unknown> = Promise.resolve();

function inSight(canvas: HTMLCanvasElement): boolean {
  const { top, bottom } = canvas.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Previews are painted one at a time, those in sight before the rest: the widest first, then in the page's order. */
async function paintNext(): Promise<void> {
  const inPage = [...document.querySelectorAll('canvas')].filter((canvas) => waiting.has(canvas));
  const seen = inPage.filter(inSight);
  const [next] = (seen.length > 0 ? seen : inPage).sort((a, b) => Math.trunc((b.clientWidth - a.clientWidth) / 10));
  const paint = next && waiting.get(next);
  if (next) waiting.delete(next);
  await paint?.();
}

/** A scenario's map with its armies drawn up, painted once it scrolls into view. */
export function MapPreview({ setting }: { setting: Setting }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    const paint = async (): Promise<void> => {
      const ratio = Math.min(2, devicePixelRatio);
      element.width = Math.round(element.clientWidth * ratio);
      element.height = Math.round(element.clientHeight * ratio);
      const { ruleset, map } = setting;
      const { board } = ruleset.setup(setting);
      const marks = marksOn(knownTo(NOBODY, setting), board);
      await paintScene(element, { map, look: ruleset.look(setting), board, marks }, themes);
      element.dataset.painted = '';
    };
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        waiting.set(element, paint);
        easel = easel
          .then(() => new Promise(requestAnimationFrame))
          .then(paintNext)
          .catch(reportError);
      },
      { rootMargin: '300px' },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      waiting.delete(element);
    };
  }, [setting]);
  return <canvas ref={canvas} className={styles.mapPreview} aria-hidden />;
}
