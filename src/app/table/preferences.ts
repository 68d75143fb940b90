import * as z from 'zod';
import { create } from 'zustand';

const KEY = 'hexfield.preferences';

const schema = z.object({
  /** Null follows the system's wish for reduced motion. */
  speed: z.number().min(0).max(8).nullable().catch(null),
  muted: z.boolean().catch(false),
  /** Tips for newcomers are wanted, but for those already read. */
  tips: z.boolean().catch(true),
  tipsRead: z.array(z.string()).catch([]),
  labels: z.boolean().catch(true),
  /** The board turns to face whoever's turn it is. */
  facePlayer: z.boolean().catch(false),
});

type Preferences = z.infer<typeof schema>;

function stored(): Preferences {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

export const usePreferences = create<Preferences>(stored);

export function prefer(changes: Partial<Preferences>): void {
  usePreferences.setState(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(usePreferences.getState()));
  } catch {
    // Without storage they last for this visit.
  }
}

export function useSpeed(): number {
  return usePreferences(({ speed }) => speed) ?? (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1);
}
