import { hexLabel, idName, mapSchema, picturesField, pieceSchema, scenarioSchema, sideSchema, z } from 'hexfield/game';
import { phasesField, stepsField } from './tables';

const hexes = z.array(hexLabel).max(2000);
const courses = z.array(z.array(hexLabel).min(2).max(2000)).max(500);
const name = z.string().min(1).max(40);

export const countersScenarioSchema = scenarioSchema.extend({
  map: mapSchema.extend({
    /** C3.3: each runs from neighbour to neighbour. */
    roads: courses.optional(),
    rails: courses.optional(),
    places: z
      .array(z.looseObject({ hex: hexLabel, name }))
      .max(500)
      .optional(),
  }),
  sides: z
    .array(
      sideSchema.extend({
        /** C2.1 */
        phases: phasesField.optional(),
        opening: phasesField.optional(),
        /** C2.2: round by round. The last holds from then on. */
        replacements: z.array(z.int().min(0).max(99)).max(500).optional(),
        /** C8.1 */
        sources: hexes.optional(),
        /** C2.5 */
        depots: hexes.optional(),
        citadels: hexes.optional(),
      }),
    )
    .length(2),
  pieces: z
    .array(
      pieceSchema.extend({
        /** A unit in the pool has no hex, so the game's own check asks for one. */
        hex: hexLabel.optional(),
        steps: stepsField.optional(),
        formation: name.optional(),
        untried: z.boolean().optional(),
        /** C2.5 */
        pool: z.boolean().optional(),
      }),
    )
    .max(4000),
  /** C2.6: `side` owns it at the start, and `scores` is the only side that it is worth anything to. */
  objectives: z
    .array(
      z.looseObject({
        hex: hexLabel,
        side: idName.optional(),
        points: z.int().min(0).max(1000).optional(),
        scores: idName.optional(),
      }),
    )
    .max(500)
    .optional(),
  pictures: picturesField,
});

export type CountersScenario = z.output<typeof countersScenarioSchema>;
