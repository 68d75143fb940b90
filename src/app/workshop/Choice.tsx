import type { ReactElement, ReactNode } from 'react';
import { same } from '../../engine/state/json';
import { useBench, type Implement } from './store';

/** A button that takes up an implement, or puts it down again. */
export function Choice({ implement, children }: { implement: Implement; children: ReactNode }): ReactElement {
  const { bench, implement: held } = useBench();
  const pressed = same(held, implement);
  return (
    <button
      className="choice"
      aria-pressed={pressed}
      onClick={() => bench.set({ implement: pressed ? { kind: 'select' } : implement })}
    >
      {children}
    </button>
  );
}
