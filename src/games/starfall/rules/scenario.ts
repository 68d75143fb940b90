import * as z from 'zod';
import { hexLabel, idName, scenarioSchema, sideSchema } from '../../../engine';
import { ORDERS } from './tables';

/** S1.3, S1.4 */
export const starfallScenarioSchema = scenarioSchema.extend({
  sides: z
    .array(
      sideSchema.extend({
        home: hexLabel,
        /** Left out, the side picks one. */
        faction: idName.optional(),
        credits: z.int().min(0).max(1000).optional(),
        points: z.int().min(0).max(1000).optional(),
        /** Cards that it is sure to be dealt. */
        hand: z.array(idName).max(40).optional(),
      }),
    )
    .length(2),
  /** The sides buy units before the first round. */
  muster: z.boolean().optional(),
  /** Orders already placed, lowest first. They take the place of the first Planning. */
  orders: z.array(z.looseObject({ side: idName, order: z.enum(ORDERS), hex: hexLabel })).optional(),
});

export type StarfallScenario = z.infer<typeof starfallScenarioSchema>;
