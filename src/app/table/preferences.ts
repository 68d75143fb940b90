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
  /** Null shows them where hexes are large enough to spare the room. */
  labels: z.boolean().nullable().catch(null),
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

export function restorePreferences(saved: unknown): void {
  prefer(schema.parse(saved));
}

export function useSpeed(): number {
  return usePreferences(({ speed }) => speed) ?? (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1);
}

/** In pixels of the window's width. */
const ROOM_FOR_A_LABEL = 50;

export function useLabels({ columns }: { columns: number }): boolean {
  return usePreferences(({ labels }) => labels) ?? innerWidth / columns >= ROOM_FOR_A_LABEL;
}
