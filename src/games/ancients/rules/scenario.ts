import * as z from 'zod';
import { dressSchema, hexLabel, mapSchema, objectiveSchema, scenarioSchema, sideSchema } from '../../../engine';

/** A3.1 */
export const ancientsScenarioSchema = scenarioSchema.extend({
  map: mapSchema.extend({
    /** A1.3: a hex on each of the two lines that divide the field. */
    sections: z.array(hexLabel).length(2).optional(),
    climate: z.enum(['temperate', 'arid']).optional(),
  }),
  sides: z
    .array(
      sideSchema.extend({
        dress: dressSchema.optional(),
        edge: z.enum(['north', 'south']),
        command: z.int().min(1).max(20),
        banners: z.int().min(1).max(1000),
      }),
    )
    .length(2),
  /** A3.4: hexes worth a banner, to one side or to whichever takes them first. */
  objectives: z.array(objectiveSchema).optional(),
});

export type AncientsScenario = z.infer<typeof ancientsScenarioSchema>;
