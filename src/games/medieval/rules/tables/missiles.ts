import * as z from 'zod';
import { idName } from '../../../../engine';

const reach = z.int().min(0).max(999);

/** The least range, then the greatest that is short, medium and long. */
const rangeSchema = z.object({ least: reach, short: reach, medium: reach, long: reach });

export type Range = z.infer<typeof rangeSchema>;

function range(least: number, short: number, medium: number, long: number): Range {
  return { least, short, medium, long };
}

export const weaponSchema = z.object({
  range: rangeSchema,
  /** Its row of the missile tables. */
  row: idName,
  kind: z.enum(['thrown', 'sling', 'bow', 'crossbow']),
  /** How many a man carries, if they can run out. */
  carried: z.int().min(1).max(99).optional(),
  /** M8.1: it sticks in a shield. */
  barbed: z.boolean().optional(),
});

export type Weapon = z.infer<typeof weaponSchema>;

/** Incendiaries thrown by hand fly as this does (M14.2). */
export const JAVELIN = 'javelin';

/** M5.1, M5.5 */
export const weapons: Record<string, Weapon> = {
  [JAVELIN]: { range: range(1, 3, 6, 10), row: 'javelin', kind: 'thrown', carried: 2 },
  angon: { range: range(1, 3, 6, 10), row: 'javelin', kind: 'thrown', carried: 2, barbed: true },
  sling: { range: range(1, 8, 15, 30), row: 'sling', kind: 'sling' },
  shortbow: { range: range(1, 10, 25, 50), row: 'shortbow', kind: 'bow' },
  longbow: { range: range(1, 12, 30, 90), row: 'longbow', kind: 'bow' },
  crossbow: { range: range(1, 15, 30, 75), row: 'crossbow', kind: 'crossbow' },
};

const some = z.int().min(1).max(12);

export const engineSchema = z.object({
  range: rangeSchema,
  row: idName,
  /** A class marked "+". */
  accurate: z.boolean(),
  turnsPerShot: some,
  /** So much, and so many d10. */
  damage: z.int().min(0).max(999),
  dice: some,
  crew: some,
  /** It needs a line of fire of its own. */
  direct: z.boolean(),
});

export type Engine = z.infer<typeof engineSchema>;

type Figures = [turnsPerShot: number, damage: number, dice: number, crew: number];

function engine(bands: Range, rating: string, [turnsPerShot, damage, dice, crew]: Figures, direct = false): Engine {
  const row = `engine-${rating.charAt(0).toLowerCase()}`;
  return { range: bands, row, accurate: rating.endsWith('+'), turnsPerShot, damage, dice, crew, direct };
}

/** M19.1 */
export const engines: Record<string, Engine> = {
  ballista: engine(range(6, 30, 60, 90), 'F+', [3, 15, 1, 3], true),
  catapult: engine(range(9, 0, 50, 75), 'F', [3, 20, 3, 4]),
  mangonel: engine(range(11, 0, 80, 120), 'F+', [5, 35, 3, 6]),
  onager: engine(range(5, 0, 35, 50), 'G+', [1, 10, 1, 3]),
  perrier: engine(range(5, 0, 30, 60), 'G', [1, 10, 2, 4]),
  scorpion: engine(range(4, 20, 50, 75), 'G+', [2, 15, 1, 2], true),
  trebuchet: engine(range(21, 0, 120, 180), 'F+', [7, 50, 3, 8]),
};

const total = z.int().min(-20).max(30);

/** The highest total that gives each result, from the worst down. Anything higher misses. */
export const missileRowSchema = z.object({
  foot: z.object({ DK: total, DW: total, DS: total, DR: total }),
  riders: z.object({ DK: total, HW: total, DW: total, HS: total, DR: total }),
});

/** M5.6, M5.7 */
export const missileTable: Record<string, z.infer<typeof missileRowSchema>> = {
  sling: { foot: { DK: 0, DW: 1, DS: 3, DR: 4 }, riders: { DK: -1, HW: 0, DW: 1, HS: 2, DR: 4 } },
  shortbow: { foot: { DK: 0, DW: 2, DS: 3, DR: 5 }, riders: { DK: -1, HW: 0, DW: 1, HS: 2, DR: 5 } },
  javelin: { foot: { DK: 1, DW: 2, DS: 3, DR: 5 }, riders: { DK: 0, HW: 1, DW: 2, HS: 3, DR: 5 } },
  longbow: { foot: { DK: 1, DW: 3, DS: 4, DR: 6 }, riders: { DK: 0, HW: 1, DW: 2, HS: 4, DR: 6 } },
  crossbow: { foot: { DK: 1, DW: 4, DS: 5, DR: 7 }, riders: { DK: 1, HW: 2, DW: 3, HS: 5, DR: 7 } },
  'engine-g': { foot: { DK: 2, DW: 5, DS: 6, DR: 7 }, riders: { DK: 1, HW: 3, DW: 4, HS: 6, DR: 7 } },
  'engine-f': { foot: { DK: 4, DW: 6, DS: 7, DR: 8 }, riders: { DK: 3, HW: 5, DW: 6, HS: 7, DR: 8 } },
};
