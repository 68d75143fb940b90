import * as z from 'zod';
import {
  dressSchema,
  sideSchema,
  cornerName,
  hexLabel,
  idName,
  LIMITS,
  mapSchema,
  objectiveSchema,
  pieceSchema,
  roundsField,
  scenarioSchema,
} from '../../../engine';
import { FORMATIONS, QUALITIES } from './tables';

const STANDARD_ROUNDS = 12;

const courses = z.array(z.array(hexLabel).min(2).max(500)).max(200);

export const napoleonicScenarioSchema = scenarioSchema.extend({
  sides: z.array(sideSchema.extend({ dress: dressSchema.optional() })).length(2),
  /** Roads, brooks and names are scenery: no rule reads them. */
  map: mapSchema.extend({
    roads: courses.optional(),
    brooks: courses.optional(),
    places: z
      .array(z.looseObject({ hex: hexLabel, name: z.string().min(1).max(40) }))
      .max(500)
      .optional(),
  }),
  pieces: z
    .array(
      pieceSchema.extend({
        /** N1.3: facing `f` is the corner between the directions `f` and `f + 1`. */
        facing: cornerName.optional(),
        formation: z.enum(FORMATIONS).optional(),
        shaken: z.boolean().optional(),
        /** The id of the unit's general. */
        general: idName.optional(),
        quality: z.enum(QUALITIES).optional(),
      }),
    )
    .max(LIMITS.pieces),
  /** `side` owns the objective at the start. */
  objectives: z.array(objectiveSchema).optional(),
  rounds: roundsField,
});

export type NapoleonicScenario = z.infer<typeof napoleonicScenarioSchema>;

/** N13.5 */
export function lastRound({ scenario }: { scenario: NapoleonicScenario }): number {
  return scenario.rounds ?? STANDARD_ROUNDS;
}
