import * as z from 'zod';
import { triggerSchema } from '../special/vocabulary';
import { colourField } from './dress';
import { LIMITS } from './limits';
import { cornerName, hexLabel, idName, sideName } from './names';

export { cornerName, hexLabel, idName, sideName };

const title = z.string().min(1).max(200);

/** Text, as far as editors are told. A file that had something else under such a key is not refused for it. */
function credit(maxLength: number): z.ZodOptional<z.ZodUnknown> {
  return z.unknown().meta({ type: 'string', maxLength }).optional();
}

const mapSide = z.int().min(1).max(LIMITS.mapSide);

const pixel = z.number().min(-1e6).max(1e6);
const point = z.looseObject({ x: pixel, y: pixel });

/** A picture is embedded, so that opening a scenario never fetches anything. */
const image = z
  .string()
  .max(LIMITS.pictureCharacters)
  .regex(
    /^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+={0,2}$/,
    'expected an embedded PNG, JPEG or WebP image ("data:image/png;base64,…")',
  );

/** A scenario's `pictures`, in a game whose pieces can wear them: by a type, or by a piece's id. */
export const picturesField = z.record(idName, image).optional();

const pictureSchema = z.looseObject({
  /** The centre of A1 in the picture's pixels, and the way from there to the centre of B1. */
  origin: point,
  step: point.refine(({ x, y }) => Math.hypot(x, y) >= 1, 'a hex must be at least one pixel wide'),
  opacity: z.number().min(0).max(1).optional(),
  image,
});

export type Picture = z.infer<typeof pictureSchema>;

export const mapSchema = z.looseObject({
  columns: mapSide,
  rows: mapSide,
  flat: z.boolean().optional(),
  firstLow: z.boolean().optional(),
  numbered: z.boolean().optional(),
  missing: z.array(hexLabel).optional(),
  terrain: z.record(idName, z.array(hexLabel)).optional(),
  /** Hexes by height; the rest are at level 0. */
  levels: z.record(z.string().regex(/^-?\d{1,2}$/), z.array(hexLabel)).optional(),
  /** Features along hex sides, such as walls: feature, then hex, then its sides. */
  hexsides: z.record(idName, z.record(hexLabel, z.array(sideName))).optional(),
  picture: pictureSchema.optional(),
});

export const sideSchema = z.looseObject({
  id: idName,
  name: title,
  edge: z.enum(['north', 'south', 'east', 'west']).optional(),
  colour: colourField.optional(),
});

export const pieceSchema = z.looseObject({
  id: idName.optional(),
  side: idName,
  /** Empty in a blank, which keeps the place of another side's secret. */
  type: z.string().max(80).meta({ reads: 'id' }),
  name: title.optional(),
  /** A piece with a group and no hex waits off the map. The reader asks for one or the other. */
  hex: hexLabel.optional().meta({ unless: 'group' }),
  group: idName.optional(),
  strength: z.int().min(1).optional(),
});

/** What every ruleset's scenario has. A ruleset extends it with the fields it needs. */
export const scenarioSchema = z.looseObject({
  format: z.literal('hexfield-scenario'),
  version: z.literal(1),
  ruleset: idName,
  title,
  subtitle: title.optional(),
  briefing: z.string().max(10_000).optional(),
  author: credit(200),
  sources: credit(2000),
  map: mapSchema,
  sides: z.array(sideSchema).length(2),
  pieces: z.array(pieceSchema).max(LIMITS.pieces),
  triggers: z.array(triggerSchema).max(LIMITS.triggers).optional(),
  options: z.record(z.string(), z.boolean()).optional(),
  rules: z.record(z.string(), z.unknown()).optional(),
  /** What the designer's own units, terrain and cards are called, by id. */
  typeNames: z.record(idName, title).optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;

/** A fault in a scenario, and the path to it in the file. */
export interface Problem {
  path: readonly (string | number)[];
  message: string;
}

export function sideNamed(scenario: Scenario, id: string): number {
  return scenario.sides.findIndex((side) => side.id === id);
}
