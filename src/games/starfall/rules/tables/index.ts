import * as z from 'zod';
import { idName } from '../../../../engine';
import { cards, cardSchema } from './cards';
import { terrain, terrainSchema } from './terrain';
import { figure, units, unitSchema } from './units';

export const ORDERS = ['mobilize', 'build', 'resupply'] as const;
export type Order = (typeof ORDERS)[number];

/** The figures that a faction's trait can replace. */
const traitsSchema = z.object({ defenceDraw: figure, builds: figure, handLimit: figure });
export type Trait = keyof z.infer<typeof traitsSchema>;

const factionSchema = traitsSchema.partial().extend({
  colour: z.string().regex(/^#[\da-fA-F]{6}$/, 'expected a colour such as #a3281f'),
});

export const rulesSchema = traitsSchema.extend({
  factions: z.record(idName, factionSchema),
  units: z.record(idName, unitSchema),
  cards: z.record(idName, cardSchema),
  terrain: z.record(idName, terrainSchema),
  /** The order tokens that each side owns. */
  tokens: z.object({ mobilize: figure, build: figure, resupply: figure }),
  ordersPerRound: figure.min(1),
  musterCredits: figure,
  openingHand: figure,
  income: figure,
  resupply: z.object({ cards: figure, credits: figure }),
  /** How far an attack may exceed the hex's limit. */
  attackExcess: figure,
  attackDraw: figure,
  pointsToWin: z.int().min(1).max(1000),
  rounds: z.int().min(1).max(1000),
});

export type Rules = z.infer<typeof rulesSchema>;

export const standardRules: Rules = {
  // S9.2
  factions: {
    'harbor-league': { colour: '#2277c4', defenceDraw: 2 },
    'rust-tide': { colour: '#c9501c', builds: 4 },
    'pale-synod': { colour: '#9558d1', handLimit: 7 },
  },
  units,
  cards,
  terrain,
  tokens: { mobilize: 3, build: 2, resupply: 2 }, // S2.2
  ordersPerRound: 4, // S2.2
  musterCredits: 12, // S1.3
  openingHand: 6, // S1.3
  income: 4, // S2.5
  handLimit: 6, // S2.5
  attackExcess: 2, // S3.2
  builds: 3, // S3.3
  resupply: { cards: 3, credits: 1 }, // S3.4
  attackDraw: 3, // S5.2
  defenceDraw: 1, // S5.2
  pointsToWin: 15, // S8.5
  rounds: 8, // S8.5
};
