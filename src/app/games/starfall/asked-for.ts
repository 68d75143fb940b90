import { useLayoutEffect, useSyncExternalStore } from 'react';

/** The hand is drawn outside the battle table, so the table leaves word here of the unit that needs a card. */
let unitType: string | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(type: string | undefined): void {
  unitType = type;
  for (const listener of listeners) listener();
}

export function useAskFor(type: string | undefined): void {
  useLayoutEffect(() => {
    announce(type);
    return () => announce(undefined);
  }, [type]);
}

/** The type of the unit for which a combat card is being chosen. */
export function useAskedFor(): string | undefined {
  return useSyncExternalStore(subscribe, () => unitType);
}
