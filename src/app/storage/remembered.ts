import type { ZodType } from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { isObject } from '../../engine/state/json';
import { attempt } from '../../engine/state/attempt';

export interface Remembered<Values> {
  use: UseBoundStore<StoreApi<Values>>;
  /** Those that have been set, as they are stored. */
  chosen: () => Record<string, unknown>;
  change: (changes: Partial<Values>) => void;
}

/** A few values in local storage, which every tab shares. The schema must give a default for each. */
export function remembered<Values extends object>(key: string, schema: ZodType<Values>): Remembered<Values> {
  const chosen = (): Record<string, unknown> => {
    const stored: unknown = attempt(() => JSON.parse(localStorage.getItem(key) ?? '{}'));
    return isObject(stored) ? stored : {};
  };
  const use = create<Values>(() => schema.parse(chosen()));
  addEventListener('storage', (event) => event.key === key && use.setState(schema.parse(chosen())));
  const change = (changes: Partial<Values>): void => {
    use.setState(changes);
    // Without storage they last for this visit.
    attempt(() => localStorage.setItem(key, JSON.stringify({ ...chosen(), ...changes })));
  };
  return { use, chosen, change };
}
