import { useLayoutEffect } from 'react';
import { create } from 'zustand';

/** The hand is drawn outside the battle table, so the table leaves word here of the unit that needs a card. */
const useAsked = create<{ type?: string }>(() => ({}));

export function useAskFor(type: string | undefined): void {
  useLayoutEffect(() => {
    useAsked.setState({ type });
    return () => useAsked.setState({ type: undefined });
  }, [type]);
}

/** The type of the unit for which a combat card is being chosen. */
export function useAskedFor(): string | undefined {
  return useAsked(({ type }) => type);
}
