import type { DOMAttributes, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { same, type Target } from '../../engine';
import { useDrag } from '../common/drag';
import type { Deciding } from './kit';
import styles from './Carried.module.css';

interface Carried {
  /** For the button that stands for the target. */
  handlers: DOMAttributes<HTMLElement> & { 'data-carried': true };
  /** What follows the pointer, while it is dragged. */
  ghost: ReactNode;
}

/** Lets a card or an option be clicked, or dragged onto the board. `looks` is what the pointer carries. */
export function useCarried(deciding: Deciding | undefined, target: Target, looks: ReactNode): Carried {
  const { at, handlers } = useDrag({
    click: () => deciding?.pick(target),
    lift() {
      const picked = [...(deciding?.picks ?? []), ...(deciding?.armed?.picks ?? [])];
      if (!picked.some((it) => same(it, target))) deciding?.pick(target);
    },
    drop(under, point) {
      if (under.some((it) => it.matches('.battlefield'))) deciding?.place(target, point);
    },
  });
  const ghost = at && (
    <div className={styles.carried} style={{ left: at.x, top: at.y }} aria-hidden>
      {looks}
    </div>
  );
  return { handlers: { ...handlers, 'data-carried': true }, ghost: ghost && createPortal(ghost, document.body) };
}
