import * as z from 'zod';
import {
  dressSchema,
  sideName,
  hexLabel,
  idName,
  LIMITS,
  objectiveSchema,
  pieceSchema,
  roundsField,
  scenarioSchema,
  sideSchema,
} from '../../../engine';
import { GRADES, QUALITIES, traitSchema } from './tables/men';

const points = z.int().min(0).max(1000);

const STARTING_STATES = ['stunned', 'prone', 'kneeling', 'fatigued', 'panic', 'rout', 'captive', 'open'] as const;

const medievalPiece = pieceSchema.extend({
  mounted: z.boolean().optional(),
  facing: sideName.optional(),
  grade: z.enum(GRADES).optional(),
  quality: z.enum(QUALITIES).optional(),
  /** Added to the profile's. */
  traits: z.array(traitSchema).optional(),
  weapon: idName.optional(),
  /** M18.5: the ids or types of those he hates. Left out, a man with Hatred hates every enemy. */
  hates: z.array(idName).optional(),
  states: z.array(z.enum(STARTING_STATES)).optional(),
  /** The points that the enemy scores for him. */
  worth: points.optional(),
});

/** M1.5 */
export const medievalScenarioSchema = scenarioSchema.extend({
  rounds: roundsField,
  night: z.boolean().optional(),
  sides: z
    .array(
      sideSchema.extend({
        dress: dressSchema.optional(),
        edge: z.enum(['north', 'south', 'east', 'west']),
        /** The score that wins at once. */
        points: points.min(1).optional(),
        /** It wins by lasting to the end of the last round. */
        holdsOut: z.boolean().optional(),
        fort: z.array(hexLabel).optional(),
      }),
    )
    .length(2),
  pieces: z.array(medievalPiece).max(LIMITS.pieces),
  objectives: z.array(objectiveSchema.extend({ side: idName, goal: z.enum(['hold', 'destroy']), points })).optional(),
});

export type MedievalScenario = z.infer<typeof medievalScenarioSchema>;
