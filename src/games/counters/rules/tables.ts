import { idName, z } from 'hexfield/game';

/** C1.1: `6-4-5`, or `6-5` where one factor serves for attack and defence. */
export const stepText = z
  .string()
  .regex(/^\d{1,3}(\s*[-–/]\s*\d{1,3}){1,2}$/, 'expected attack, defence and movement, such as 6-4-5');
export const MOST_STEPS = 12;
export const stepsField = z.array(stepText).min(1).max(MOST_STEPS);

export const SYMBOLS = [
  'infantry',
  'cavalry',
  'artillery',
  'horse-artillery',
  'armour',
  'mechanised',
  'motorised',
  'airborne',
  'mountain',
  'engineers',
  'militia',
  'headquarters',
  'supply',
] as const;

/** C1.2 */
export const unitSchema = z.object({
  steps: stepsField,
  symbol: z.enum(SYMBOLS).optional(),
  class: idName.optional(),
  range: z.int().min(1).max(20).optional(),
  size: z.int().min(0).max(20).optional(),
  /** C7.4 */
  advance: z.int().min(0).max(6).optional(),
  tags: z.array(idName).max(20).optional(),
  /** C1.4: each entry is one unit's steps, parted by spaces. */
  untried: z
    .array(
      z
        .string()
        .regex(
          /^\d{1,3}(-\d{1,3}){1,2}( \d{1,3}(-\d{1,3}){1,2}){0,11}$/,
          'expected steps such as 4-4-5, or 4-4-5 2-2-5',
        ),
    )
    .max(40)
    .optional(),
});

const bonus = z.int().min(-99).max(99).optional();
const share = z.number().min(0).max(10);

/** C1.5: what a special rule may give a unit, beyond its type's row. */
export const specialUnitSchema = unitSchema.extend({
  attack: bonus,
  defence: bonus,
  movement: bonus,
  shift: bonus,
  attackTimes: share.optional(),
});

export const BRUSHES = [
  'clear',
  'woods',
  'hills',
  'mountains',
  'marsh',
  'town',
  'city',
  'fort',
  'water',
  'sand',
] as const;
export const SIDE_BRUSHES = ['river', 'stream', 'ridge', 'wall'] as const;

const points = z.number().min(0).max(99);

/** C3.1. A cost of null is barred. */
const effects = {
  cost: z.record(idName, points.nullable()),
  multiplier: share.optional(),
  shift: bonus,
  modifier: bonus,
  stops: z.boolean().optional(),
  blocksZones: z.boolean().optional(),
  blocksSight: z.boolean().optional(),
  /** C3.5 */
  helps: idName.optional(),
};

export const terrainSchema = z.object({
  ...effects,
  /** C7.8 */
  holds: z.boolean().optional(),
  drawn: z.enum(BRUSHES).optional(),
});
const hexsideSchema = z.object({ ...effects, drawn: z.enum(SIDE_BRUSHES).optional() });

const fate = { retreat: z.int().min(0).max(12).optional(), disrupted: z.boolean().optional() };
const lost = z.int().min(0).max(99);

/** C6.7 */
const resultSchema = z.object({
  defender: z.object({ lose: z.union([lost, z.enum(['all'])]).optional(), ...fate }).optional(),
  attacker: z.object({ lose: z.union([lost, z.enum(['all', 'match'])]).optional(), ...fate }).optional(),
});

/** C2.1 */
export const phasesField = z
  .array(
    z
      .string()
      .regex(/^(move|combat|replace|rail)( \S.{0,79})?$/i, 'expected move, combat, replace or rail, and then any tag'),
  )
  .min(1)
  .max(12);

const code = z.string().min(1).max(12);

export const rulesSchema = z.object({
  combat: z.object({
    columns: z.array(z.string().min(1).max(12)).min(1).max(30),
    table: z.array(z.array(code).max(30)).min(1).max(100),
    dice: z.int().min(1).max(4),
    sides: z.int().min(2).max(20),
    /** C6.6: the total that the first row is for, where that is not the lowest roll. */
    from: z.int().min(-20).max(80).optional(),
  }),
  results: z.record(code, resultSchema),
  terrain: z.record(idName, terrainSchema),
  hexsides: z.record(idName, hexsideSchema),
  units: z.record(idName, unitSchema),
  /** C8.1: off while it has no length. */
  supply: z.union([
    z.object({ length: z.int().min(0).max(999).nullable(), halves: z.boolean(), attrition: z.boolean() }),
    z.literal(false),
  ]),
  rounds: z.int().min(1).max(500),
  phases: phasesField,
  stacking: z.int().min(1).max(20),
  fog: z.boolean(),
  road: points,
  rail: points,
  alwaysOneHex: z.boolean(),
  mostHexes: z.int().min(1).max(99).nullable(),
  zones: z.enum(['none', 'fluid', 'stopping', 'rigid', 'locking']),
  zoneCost: points,
  friendsCancelZones: z.boolean(),
  mustAttack: z.boolean(),
  mayLowerOdds: z.boolean(),
  attackTimes: share,
  retreatIntoZone: z.enum(['destroys', 'costsStep', 'free']),
  retreatIntoFull: z.enum(['destroys', 'continues', 'displaces']),
  retreatBy: z.enum(['owner', 'enemy']),
  advance: z.int().min(0).max(6),
  defenderAdvances: z.boolean(),
  gunsMayRetreat: z.boolean().optional(),
  exitByMove: z.boolean().optional(),
  replaceOnce: z.boolean(),
  lossPoints: z.enum(['none', 'unit', 'step', 'defence']),
});

export type Rules = z.output<typeof rulesSchema>;
export type UnitRow = z.output<typeof specialUnitSchema>;
export type GroundRow = z.output<z.ZodObject<typeof effects>> & { holds?: boolean };
export type Result = z.output<typeof resultSchema>;
export type Fate = NonNullable<Result['attacker']>;
