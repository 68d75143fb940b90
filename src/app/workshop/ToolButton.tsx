import type { ReactElement, ReactNode } from 'react';
import { same } from '../../engine/state/json';
import { useWorkshop, type MapTool } from './store';
import styles from './ToolButton.module.css';
import shared from './shared.module.css';

/** A button that takes up a tool, or puts it down again. */
export function ToolButton({ tool, children }: { tool: MapTool; children: ReactNode }): ReactElement {
  const { store, tool: held } = useWorkshop();
  const pressed = same(held, tool);
  return (
    <button
      className={`${shared.toggle} ${styles.button}`}
      aria-pressed={pressed}
      onClick={() => store.set({ tool: pressed ? { kind: 'select' } : tool })}
    >
      {children}
    </button>
  );
}
