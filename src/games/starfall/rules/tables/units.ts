import * as z from 'zod';
import { idName } from '../../../../engine';

export const KINDS = ['ground', 'air'] as const;

export const KEYWORDS = [
  'assist', // S5.3, S6.4, S8.2
  'cloaked', // S6.8
  'detector', // S6.9
] as const;
export type Keyword = (typeof KEYWORDS)[number];

export const figure = z.int().min(0).max(99);

/** S4.1 */
export const unitSchema = z.object({
  faction: idName,
  cost: figure,
  /** S3.3: the most that may be on the map. */
  pool: figure,
  kind: z.enum(KINDS),
  hits: z.enum([...KINDS, 'both', 'neither']),
  move: z.int().min(0).max(20),
  support: figure,
  keywords: z.array(z.enum(KEYWORDS)),
  /** For a designer's own type: the standard type whose picture it borrows. */
  looksLike: idName.optional(),
});

export type UnitType = z.infer<typeof unitSchema>;

const COLUMNS = Object.keys(unitSchema.shape);

function unit(...cells: (string | number | Keyword[])[]): UnitType {
  return unitSchema.parse(Object.fromEntries(cells.map((cell, column) => [COLUMNS[column], cell])));
}

/** S9.3. The columns are the schema's, in order. */
// prettier-ignore
export const units: Record<string, UnitType> = {
  picket:    unit('harbor-league', 2, 6, 'ground', 'both',    2, 1, []),
  bulwark:   unit('harbor-league', 3, 3, 'ground', 'ground',  2, 1, []),
  mortar:    unit('harbor-league', 4, 2, 'ground', 'ground',  1, 2, []),
  kestrel:   unit('harbor-league', 3, 3, 'air',    'both',    3, 1, []),
  ironclad:  unit('harbor-league', 5, 2, 'air',    'both',    2, 2, []),
  spotter:   unit('harbor-league', 2, 2, 'ground', 'neither', 2, 1, ['assist', 'detector']),
  mite:      unit('rust-tide',     1, 8, 'ground', 'ground',  2, 1, []),
  riveter:   unit('rust-tide',     2, 4, 'ground', 'both',    2, 1, []),
  grinder:   unit('rust-tide',     5, 2, 'ground', 'ground',  2, 2, []),
  gnat:      unit('rust-tide',     2, 4, 'air',    'air',     3, 1, []),
  slagbarge: unit('rust-tide',     4, 2, 'air',    'ground',  2, 2, []),
  tinker:    unit('rust-tide',     2, 2, 'air',    'neither', 2, 1, ['assist', 'detector']),
  pilgrim:   unit('pale-synod',    2, 5, 'ground', 'ground',  2, 1, []),
  lancer:    unit('pale-synod',    4, 3, 'ground', 'both',    2, 1, []),
  veil:      unit('pale-synod',    4, 2, 'ground', 'ground',  2, 1, ['cloaked']),
  moth:      unit('pale-synod',    4, 2, 'air',    'both',    3, 1, ['cloaked']),
  reliquary: unit('pale-synod',    6, 2, 'air',    'both',    2, 2, []),
  cantor:    unit('pale-synod',    3, 2, 'ground', 'neither', 2, 2, ['assist', 'detector']),
};
