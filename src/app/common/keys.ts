import { useEffect, useEffectEvent } from 'react';

/** The way on screen that each arrow key points. */
export const ARROWS: Readonly<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Hears an event anywhere in the page. */
export function usePageEvent<K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K]) => void): void {
  const listener = useEffectEvent(hear);
  useEffect(() => {
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}

/** Hears keys that are not meant for a field or a dialog. The handler returns true for a key it used. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  usePageEvent('keydown', (event) => {
    const typing = (event.target as Element).closest?.('textarea, select, input:not([type=range]), dialog');
    if (!typing && !event.defaultPrevented && !document.querySelector('dialog[open]') && handle(event))
      event.preventDefault();
  });
}
