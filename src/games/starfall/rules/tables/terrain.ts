import * as z from 'zod';
import { idName } from '../../../../engine';
import { figure } from './units';

export const terrainSchema = z.object({
  /** The most units that one side may keep in the hex. */
  limit: z.int().min(1).max(12),
  /** What its holder gains at each Regrouping. */
  points: figure,
  credits: figure,
  /** S3.3: whoever holds it may build there. A Home is a site for its own side alone. */
  site: z.boolean(),
  airOnly: z.boolean(),
  /** For a designer's own terrain: the standard one whose picture it borrows. */
  looksLike: idName.optional(),
});

export type Terrain = z.infer<typeof terrainSchema>;

/** S1.1 */
// prettier-ignore
export const terrain: Record<string, Terrain> = {
  plain:         { limit: 3, points: 0, credits: 0, site: false, airOnly: false },
  home:          { limit: 4, points: 0, credits: 0, site: false, airOnly: false },
  'core-beacon': { limit: 4, points: 2, credits: 0, site: false, airOnly: false },
  beacon:        { limit: 2, points: 1, credits: 0, site: false, airOnly: false },
  mine:          { limit: 2, points: 0, credits: 2, site: true,  airOnly: false },
  rift:          { limit: 2, points: 0, credits: 0, site: false, airOnly: true },
};
