import * as z from 'zod';
import { idName } from '../../../../engine';

/** What ground can be, each with the rule that tells of it. */
export const GROUND_RULES = {
  level: 'M20.3',
  flammable: 'M14.2',
  brush: 'M5.4',
  'half-blocks': 'M5.3',
  blocks: 'M5.3',
  links: 'M4.3',
  water: 'M13.2',
  deep: 'M4.2',
  obstacle: 'M15.5',
  shelter: 'M15.5',
  parapet: 'M4.2',
  masonry: 'M12.3',
  roofed: 'M17.4',
} as const;

export type GroundTrait = keyof typeof GROUND_RULES;

const cost = z.int().min(1).max(24).nullable();

/** How a hex treats whoever is in it. A cost of null bars the way. */
export const footingSchema = z.object({
  foot: cost,
  horse: cost,
  cover: z.int().min(0).max(9),
  melee: z.int().min(-9).max(9),
  is: z.array(z.enum(Object.keys(GROUND_RULES) as [GroundTrait, ...GroundTrait[]])),
  /** The standard terrain that a designer's own is painted as. */
  looksLike: idName.optional(),
});

export type Footing = z.infer<typeof footingSchema>;

function footing(foot: number | null, horse: number | null, cover = 0, melee = 0, ...is: GroundTrait[]): Footing {
  return { foot, horse, cover, melee, is };
}

export const CLEAR = 'clear';
export const BURNT = 'burnt-ground';

/** M4.2. Walls, doors, windows and battlements are structures. */
export const terrain: Record<string, Footing> = {
  [CLEAR]: footing(1, 1, 0, 0, 'level'),
  road: footing(1, 1, 0, 0, 'level'),
  bridge: footing(1, 1, 0, 0, 'level'),
  [BURNT]: footing(1, 1, 0, 0, 'level'),
  scrub: footing(2, 4, 1, -1, 'flammable', 'brush'),
  tree: footing(2, null, 1, -1, 'flammable', 'brush', 'half-blocks'),
  slope: footing(2, 4, 0, 0, 'links'),
  marsh: footing(3, 4, 0, -1, 'water'),
  'shallow-water': footing(3, 4, 0, -1, 'water'),
  'deep-water': footing(5, null, 1, -1, 'water', 'deep'),
  moat: footing(5, null, 1, -1, 'water', 'deep'),
  'filled-moat': footing(2, null, 0, 0, 'level'),
  rubble: footing(2, null, 2, -1),
  floor: footing(1, null, 0, 0, 'flammable'),
  doorway: footing(1, 2, 2, 1, 'obstacle'),
  stairs: footing(2, null, 1, 0, 'links'),
};

const some = z.int().min(1).max(12);

export const structureSchema = z.object({
  points: z.int().min(1).max(999),
  /** Left out where it is no hindrance. */
  ground: footingSchema.optional(),
  /** It belongs to the map, so `map.terrain` can place it. */
  built: z.boolean().optional(),
  /** The terrain it leaves when destroyed. */
  ruin: idName.optional(),
  /** The terrain it acts as while open, and whether working it takes a whole move. */
  opens: z.object({ as: idName, wholeMove: z.boolean().optional() }).optional(),
  /** The men it takes to shift it. */
  crew: some.optional(),
  /** How many levels up it leads, the MP for each, and whether to all its neighbours at once. */
  climbs: z.object({ levels: some, cost: some, all: z.boolean().optional() }).optional(),
  /** The damage it deals a neighbour: so much, and so many d10. */
  batters: z.object({ damage: z.int().min(0).max(999), dice: some }).optional(),
  looksLike: idName.optional(),
});

export type Structure = z.infer<typeof structureSchema>;

const SOLID = footing(null, null, 0, 0, 'blocks');
const MASONRY = footing(null, null, 0, 0, 'blocks', 'masonry');
const DOOR = { ground: SOLID, built: true, ruin: 'doorway', opens: { as: 'doorway' } };
const DWELLING = { ground: footing(1, null, 2, 0, 'roofed', 'blocks'), built: true };
const TOWER = { ground: footing(2, null, 3, 0, 'blocks'), crew: 6 };

/** M20.1 */
export const structures: Record<string, Structure> = {
  wall: { points: 60, ground: MASONRY, built: true, ruin: 'rubble' },
  'fortified-wall': { points: 120, ground: MASONRY, built: true, ruin: 'rubble' },
  battlement: { points: 120, ground: footing(1, null, 3, 0, 'parapet', 'masonry'), built: true, ruin: 'rubble' },
  door: { points: 20, ...DOOR },
  'reinforced-door': { points: 40, ...DOOR },
  window: { points: 10, ground: footing(4, null, 2, 1, 'obstacle'), built: true, ruin: 'doorway' },
  drawbridge: { points: 25, ground: SOLID, built: true, ruin: 'moat', opens: { as: 'bridge', wholeMove: true } },
  hut: { points: 25, ...DWELLING },
  tent: { points: 15, ...DWELLING },
  table: { points: 20, ground: footing(3, null, 1), built: true },
  cart: { points: 30, ground: footing(3, null, 2), built: true },
  wagon: { points: 45, ground: footing(3, null, 2), built: true },
  barricade: { points: 40, ground: footing(4, null, 2, 0, 'shelter'), built: true },
  stakes: { points: 30, ground: footing(4, null, 0, 0, 'shelter'), built: true },
  screen: { points: 20, ground: footing(null, null, 2), crew: 1 },
  mantlet: { points: 30, ground: footing(null, null, 3, 0, 'shelter'), crew: 1 },
  ram: { points: 120, ground: footing(null, null), crew: 4, batters: { damage: 30, dice: 2 } },
  cat: { points: 90, ground: footing(1, null, 3, 0, 'roofed'), crew: 4 },
  'siege-tower': { points: 120, ...TOWER, climbs: { levels: 2, cost: 1, all: true } },
  belfry: { points: 150, ...TOWER, climbs: { levels: 3, cost: 1, all: true } },
  'hand-ladder': { points: 15, crew: 1, climbs: { levels: 2, cost: 2 } },
  'mobile-ladder': { points: 20, crew: 2, climbs: { levels: 3, cost: 2 } },
  ballista: { points: 35, ground: SOLID },
  catapult: { points: 40, ground: SOLID },
  mangonel: { points: 50, ground: SOLID },
  onager: { points: 15, ground: SOLID },
  perrier: { points: 15, ground: SOLID },
  scorpion: { points: 25, ground: SOLID },
  trebuchet: { points: 60, ground: SOLID },
};
