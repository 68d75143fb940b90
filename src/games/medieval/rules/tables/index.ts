import * as z from 'zod';
import { idName } from '../../../../engine';
import { footingSchema, structures, structureSchema, terrain } from './ground';
import { meleeTable, meleeTableSchema } from './melee';
import * as men from './men';
import { engines, engineSchema, missileRowSchema, missileTable, weapons, weaponSchema } from './missiles';

export const rulesSchema = z.object({
  profiles: z.record(idName, men.profileSchema),
  horse: men.horseSchema,
  grades: men.gradesSchema,
  terrain: z.record(idName, footingSchema),
  structures: z.record(idName, structureSchema),
  weapons: z.record(idName, weaponSchema),
  engines: z.record(idName, engineSchema),
  missileTable: z.record(idName, missileRowSchema),
  meleeTable: z.object({ foot: meleeTableSchema, riders: meleeTableSchema }),
  stress: men.stressSchema,
  surrender: men.surrenderSchema,
  /** In place of the scenario's `night`, so that a special rule can bring dusk or dawn. */
  night: z.boolean().optional(),
});

export type Rules = z.infer<typeof rulesSchema>;

export const standardRules: Rules = {
  profiles: men.profiles,
  horse: { sound: 12, wounded: 6 }, // M2.5
  grades: men.grades,
  terrain,
  structures,
  weapons,
  engines,
  missileTable,
  meleeTable,
  stress: men.stress,
  surrender: men.surrender,
};
