import type { ReactElement, ReactNode } from 'react';
import { same } from '../../engine/state/json';
import { useWorkshop, type MapTool } from './store';

/** A button that takes up a tool, or puts it down again. */
export function ToolButton({ tool, children }: { tool: MapTool; children: ReactNode }): ReactElement {
  const { store, tool: held } = useWorkshop();
  const pressed = same(held, tool);
  return (
    <button
      className="choice"
      aria-pressed={pressed}
      onClick={() => store.set({ tool: pressed ? { kind: 'select' } : tool })}
    >
      {children}
    </button>
  );
}
