import * as z from 'zod';
import { idName } from '../../../engine';
import { resultTableSchema } from '../../../mechanics';

export const GENERAL = 'general';
export const FORMATIONS = ['line', 'column', 'square'] as const;
export const QUALITIES = ['poor', 'average', 'good'] as const;
export const TRAITS = ['drilled', 'evades', 'heavy', 'cumbersome'] as const;

export type Formation = (typeof FORMATIONS)[number];
export type Quality = (typeof QUALITIES)[number];
export type Trait = (typeof TRAITS)[number];

/** The number on each face of each die. */
export const DICE = {
  d4: [1, 2, 3, 4],
  d6: [1, 2, 3, 4, 5, 6],
  average: [2, 3, 3, 4, 4, 5],
  d20: Array.from({ length: 20 }, (_, face) => face + 1),
};

/** The most that a table's cell may take, and the most PIPs that a roll may give. */
export const MOST = 19;

const hexes = z.int().min(0).max(12);
const pips = z.int().min(0).max(12);
const modifier = z.int().min(-20).max(20);
const factor = z.number().min(0).max(10);
const byRange = z.array(factor).max(20);
const against = z.object({ foot: factor, square: factor, cavalry: factor });
const cell = z.string().regex(/^1?\d\*?$/, `expected a loss from 0 to ${MOST}, such as 2 or 3*`);
const initiative = z.object({ die: z.enum(['d4', 'd6', 'average']), plus: pips });

const unitSchema = z.object({
  arm: z.enum(['infantry', 'cavalry', 'artillery']),
  strength: z.int().min(1).max(99),
  /** Infantry moves so far in line. */
  move: hexes,
  traits: z.array(z.enum(TRAITS)),
});

const terrainSchema = z.object({
  /** `infantry` admits generals too. */
  entry: z.enum(['all', 'no-cavalry-charge', 'infantry', 'none']),
  endsAdvance: z.boolean(),
  cover: z.boolean(),
  blocksSight: z.boolean(),
  high: z.boolean(),
});

export const rulesSchema = z.object({
  units: z.record(idName, unitSchema).refine((types) => !(GENERAL in types), 'a general is not a unit type'),
  terrain: z.record(idName, terrainSchema),
  /** The hexes that a column moves beyond a line. */
  columnBonus: hexes,
  initiative: z.object({ poor: initiative, average: initiative, good: initiative }),
  /** An order costs 1 PIP, and 1 more for each of these distances that its unit lies beyond. */
  orderCost: z.object({ beyond: z.array(z.int().min(0).max(100)).max(8), fired: pips, rally: pips }),
  general: z.object({ move: hexes.min(1), replacedWithin: hexes, offTable: hexes }),
  /** Each firer's factor at range 1, 2 and so on. */
  fireFactors: z.object({ line: byRange, column: byRange, square: byRange, artillery: byRange }),
  fireShifts: z.object({ shaken: modifier, cover: modifier, artillery: modifier, dense: modifier, flank: modifier }),
  fireTable: resultTableSchema(6, cell),
  /** The results that reach the second hex of a fire zone, and the losses that force a test. */
  fireLoss: z.object({ spills: z.int().min(1), tests: z.int().min(1) }),
  evade: hexes.min(1),
  meleeFactors: z.object({
    line: against,
    column: against,
    square: against,
    'light-horse': against,
    'heavy-horse': against,
    artillery: against,
  }),
  meleeShifts: z.object({
    shaken: modifier,
    charging: modifier,
    general: modifier,
    flank: modifier,
    ground: modifier,
    support: modifier,
  }),
  meleeTable: resultTableSchema(6, cell),
  morale: z.object({
    artillery: modifier,
    shaken: modifier,
    general: modifier,
    friend: modifier,
    mostFriends: z.int().min(0).max(6),
    cover: modifier,
    square: modifier,
    flank: modifier,
    retreatsFrom: z.int().min(1),
    routsFrom: z.int().min(1),
  }),
  points: z.object({ objective: z.int().min(0).max(100), unit: z.int().min(0).max(100) }),
});

export type Rules = z.infer<typeof rulesSchema>;
export type UnitType = z.infer<typeof unitSchema>;
export type Terrain = z.infer<typeof terrainSchema>;

const open = { entry: 'all', endsAdvance: false, cover: false, blocksSight: false, high: false } as const;
const close = { endsAdvance: true, cover: true, blocksSight: true, high: false };

function lossTable(...rows: string[]): Rules['fireTable'] {
  return { columns: [1, 4, 7, 10, 14, 19, 25], rows: rows.map((row) => row.split(/ +/)) };
}

export const standardRules: Rules = {
  // N2.2
  units: {
    militia: { arm: 'infantry', strength: 9, move: 1, traits: [] },
    regulars: { arm: 'infantry', strength: 12, move: 1, traits: [] },
    guard: { arm: 'infantry', strength: 15, move: 1, traits: ['drilled'] },
    'light-horse': { arm: 'cavalry', strength: 10, move: 3, traits: ['evades'] },
    'heavy-horse': { arm: 'cavalry', strength: 13, move: 3, traits: ['heavy'] },
    'foot-guns': { arm: 'artillery', strength: 8, move: 1, traits: ['cumbersome'] },
    'horse-guns': { arm: 'artillery', strength: 6, move: 2, traits: ['evades'] },
  },
  // N1.6
  terrain: {
    clear: open,
    hill: { ...open, blocksSight: true, high: true },
    wood: { entry: 'infantry', ...close },
    village: { entry: 'no-cavalry-charge', ...close },
    lake: { ...open, entry: 'none' },
  },
  columnBonus: 1,
  // N4.1
  initiative: { poor: { die: 'd4', plus: 0 }, average: { die: 'average', plus: 0 }, good: { die: 'd6', plus: 1 } },
  orderCost: { beyond: [2, 4], fired: 1, rally: 1 }, // N4.3, N4.4, N4.5
  // N1.1: at 10 cm to a hex, the sheet's 30 cm move is 3 hexes and its 20 cm are 2.
  general: { move: 3, replacedWithin: 2, offTable: 2 },
  fireFactors: { line: [1], column: [0.5], square: [0.25], artillery: [2, 1, 1, 0.5, 0.5] }, // N5.5
  fireShifts: { shaken: -2, cover: -1, artillery: -1, dense: 1, flank: 1 }, // N5.6
  // N5.7
  fireTable: lossTable(
    '0  0  0  0  1  1  2',
    '0  0  0  1  1  2  2',
    '0  0  1  1  2  2  3',
    '0  1  1  2  2  3  3',
    '1  1  2  2  3  3  4*',
    '1  1* 2* 3* 3* 4* 5*',
  ),
  fireLoss: { spills: 3, tests: 2 }, // N5.8, N5.9
  evade: 2, // N6.3
  // N7.1
  meleeFactors: {
    line: { foot: 1, square: 1.5, cavalry: 0.5 },
    column: { foot: 1.5, square: 2, cavalry: 0.5 },
    square: { foot: 0.5, square: 0.5, cavalry: 2 },
    'light-horse': { foot: 1.5, square: 0.5, cavalry: 1.5 },
    'heavy-horse': { foot: 2, square: 0.5, cavalry: 2 },
    artillery: { foot: 0.5, square: 0.5, cavalry: 0.5 },
  },
  meleeShifts: { shaken: -1, charging: 1, general: 1, flank: 2, ground: -1, support: 1 }, // N7.2, N7.3
  // N7.4
  meleeTable: lossTable(
    '0  0  1  1  1  2  2',
    '0  1  1  1  2  2  3',
    '0  1  1  2  2  3  4',
    '1  1  2  2  3  4  4',
    '1  2  2  3  4  4* 5*',
    '1* 2* 3* 4* 4* 5* 6*',
  ),
  // N8.2, N8.3
  morale: {
    artillery: 2,
    shaken: -2,
    general: 3,
    friend: 1,
    mostFriends: 2,
    cover: 2,
    square: 4,
    flank: -4,
    retreatsFrom: 4,
    routsFrom: 8,
  },
  points: { objective: 2, unit: 1 }, // N13.5
};
