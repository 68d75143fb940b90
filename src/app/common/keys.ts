import { useEffect, useEffectEvent } from 'react';

/** Hears keys that are not meant for a field or a dialog. The handler returns true for a key it used. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = (event.target as Element).closest?.('textarea, select, input:not([type=range]), dialog');
    if (!typing && !event.defaultPrevented && !document.querySelector('dialog[open]') && handle(event))
      event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
