import { create } from 'zustand';

/** The look's layers that are switched on. They outlast a screen, and not a visit. */
export const useLayers = create<readonly string[]>(() => []);

export function toggleLayer(id: string): void {
  useLayers.setState(
    (layers) => (layers.includes(id) ? layers.filter((other) => other !== id) : [...layers, id]),
    true,
  );
}
