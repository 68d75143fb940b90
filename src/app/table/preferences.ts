import * as z from 'zod';
import { remembered } from '../storage/remembered';

const schema = z.object({
  /** Null follows the system's wish for reduced motion. */
  speed: z.number().min(0).max(8).nullable().catch(null),
  muted: z.boolean().catch(false),
  /** Tips for newcomers are wanted, but for those already read. */
  tips: z.boolean().catch(true),
  /** By game and kind of prompt. Version 1 put `ask.` before the kind. */
  tipsRead: z.array(z.string().transform((id) => id.replace(' ask.', ' '))).catch([]),
  /** Null shows them where hexes are large enough to spare the room. */
  labels: z.boolean().nullable().catch(null),
  /** Pieces are drawn as blocks and symbols, in place of figures. */
  blocks: z.boolean().catch(false),
  /** The side column is folded away, on a screen that has one. */
  folded: z.boolean().catch(false),
  /** The board turns to face whoever's turn it is. */
  facePlayer: z.boolean().catch(false),
});

type Preferences = z.infer<typeof schema>;

const { use: usePreferences, change: prefer, chosen } = remembered('hexfield.preferences', schema);
export { prefer, usePreferences };

export type Settings = Partial<Omit<Preferences, 'tipsRead'>>;

/** Takes from a backup the settings that were never chosen here. Those that were, and differ, are only `offered`. */
export function restorePreferences(saved: Record<string, unknown>): { taken: Settings; offered: Settings } {
  const [own, set, usual] = [usePreferences.getState(), chosen(), schema.parse({})];
  const { tipsRead, ...theirs } = schema.parse(saved);
  const found = { taken: {}, offered: {} };
  for (const key of Object.keys(theirs) as (keyof Settings)[]) {
    if (!(key in saved) || theirs[key] === own[key]) continue;
    Object.assign(key in set || own[key] !== usual[key] ? found.offered : found.taken, { [key]: theirs[key] });
  }
  prefer({ ...found.taken, tipsRead: [...new Set([...own.tipsRead, ...tipsRead])] });
  return found;
}

export function useSpeed(): number {
  return usePreferences(({ speed }) => speed) ?? (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1);
}

/** In pixels of the window's width. */
const ROOM_FOR_A_LABEL = 50;

export function useLabels({ columns }: { columns: number }): boolean {
  return usePreferences(({ labels }) => labels) ?? innerWidth / columns >= ROOM_FOR_A_LABEL;
}
