import * as z from 'zod';
import { idName } from '../../../../engine';
import { diceCount, riskSchema } from '../../../../mechanics';
import { cards, cardSchema } from './cards';
import { combatTableSchema, fireTable, meleeTable } from './dice';
import { terrain, terrainSchema } from './terrain';
import { units, unitSchema } from './units';

export const LEADER = 'leader';

const steps = z.int().min(1).max(20);
const radius = z.int().min(0).max(20);
const points = z.int().min(0).max(20);

export const rulesSchema = z.object({
  units: z.record(idName, unitSchema).refine((types) => !(LEADER in types), 'a leader is not a unit type'),
  terrain: z.record(idName, terrainSchema),
  cards: z.record(idName, cardSchema),
  fireTable: combatTableSchema,
  meleeTable: combatTableSchema,
  fireDice: z.object({ standing: diceCount, moved: diceCount }),
  leaderRisk: z.object({ attached: riskSchema, exposed: riskSchema }),
  leaderMove: steps,
  leaderEvade: steps,
  unitEvade: steps,
  /** The neighbours that make a unit supported. */
  support: z.int().min(1).max(7),
  rampageDice: diceCount,
  elephantDiceAtLeader: diceCount,
  /** The highest roll that each class passes, what changes it, and how far a loss is felt. */
  morale: z.object({ light: points, medium: points, heavy: points, perBlockLost: points, leader: points, radius }),
  replacementRadius: radius,
});

export type Rules = z.infer<typeof rulesSchema>;

export const standardRules: Rules = {
  units,
  terrain,
  cards,
  fireTable,
  meleeTable,
  fireDice: { standing: 2, moved: 1 }, // A6.2
  leaderRisk: { attached: { dice: 2, deadly: 2 }, exposed: { dice: 1, deadly: 1 } }, // A11.1, A11.2
  leaderMove: 3, // A5.4
  leaderEvade: 3, // A11.5
  unitEvade: 2, // A8.3
  support: 2, // A9.1
  rampageDice: 2, // A10.5
  elephantDiceAtLeader: 1, // A10.1, A11.6
  morale: { light: 6, medium: 7, heavy: 8, perBlockLost: 1, leader: 2, radius: 2 }, // A16.1
  replacementRadius: 2, // A16.3
};
