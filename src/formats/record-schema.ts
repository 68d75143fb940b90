import * as z from 'zod';
import { RECORD_VERSION } from '../engine/record/record';
import { LEVELS } from '../engine/record/seating';
import { LIMITS, NOBODY, NOWHERE, pieceSchema, triggerSchema, type Grid } from '../engine';

/** What a record's events may refer to. */
export interface Bounds {
  grid: Grid;
  /** How many pieces there ever are. */
  pieces: number;
  types: ReadonlySet<string>;
  /** It is someone's view, in which a card may have no face and a piece no type. */
  faceDown?: boolean;
}

const side = z.int().min(0).max(1);
const sideOrNobody = z.int().min(NOBODY).max(1);
const direction = z.int().min(0).max(5);
/** Used as a key, so it must not be one that every object already has. */
const name = z.string().refine((key) => !(key in Object.prototype), 'This name is reserved.');
const props = z.record(z.string(), z.unknown());
const words = z.record(z.string(), z.string());
const hexState = z.object({
  terrain: z.string().optional(),
  owner: sideOrNobody.optional(),
  markers: z.array(name).optional(),
  props: props.optional(),
});

/** The parts that can be checked before the scenario is known. */
export const headerSchema = z.object({
  format: z.literal('hexfield-record'),
  version: z.literal(RECORD_VERSION),
  gameVersion: z.string().max(100).optional(),
  scenario: props,
  rules: z.unknown().refine((tables) => tables !== undefined && tables !== null, 'This is missing.'),
  wording: z.object({ messages: words, rules: words }),
  hands: z.enum(['hidden', 'open']),
  players: z.array(z.string()).length(2),
  computers: z.array(z.enum(LEVELS).nullable()).length(2).optional(),
  viewer: sideOrNobody.optional(),
  moves: z.array(z.unknown()).min(1),
  head: z.int().min(0),
});

/** The luck to come, which a viewer's record does not have. */
export const seededSchema = z.object({
  seed: z.number(),
  generator: z
    .array(z.int32())
    .length(4)
    .refine((state) => state.some(Boolean), 'This cannot be all zeros.'),
});

const digest = z.string().regex(/^[\da-f]{64}$/, 'Expected 64 hexadecimal digits.');
const draws = z.tuple([z.int().min(0)]);

export const keyedSchema = z.object({ key: digest, generator: draws });

export const hostedSchema = z.object({
  dice: z.object({ commitment: digest, nonce: z.string(), key: digest }),
  generator: draws,
});

/** The schemas of the first board and of a move, for one record. */
export function bodySchemas({ grid, pieces, types, faceDown }: Bounds): { board: z.ZodType; move: z.ZodType } {
  const face = faceDown ? z.string().nullable() : z.string();
  const card = z.object({ back: z.string(), face, owner: sideOrNobody, seenBy: z.enum(['all', 'owner', 'none']) });
  const hex = z.int().refine((id) => grid.has(id), 'There is no such hex on the map.');
  const place = z.int().refine((id) => id === NOWHERE || grid.has(id), 'There is no such hex on the map.');
  const pieceId = z.int().refine((id) => id >= 0 && id < pieces, 'There is no such piece.');
  const piece = z.object({
    id: pieceId,
    side: sideOrNobody,
    type: z.string().refine((type) => types.has(type) || (faceDown && type === ''), 'There is no such type of piece.'),
    name: z.string().nullable(),
    strength: z.number(),
    hex: place,
    zone: name.nullable(),
    carrier: pieceId.nullable(),
    facing: direction.nullable(),
    markers: z.array(name),
    props,
    hidden: z.boolean().optional(),
    own: props.optional(),
  });

  const values = z.record(
    z.string(),
    z.lazy((): z.ZodType => value),
  );
  const text = z.object({ key: z.string(), values: values.optional() });
  // One object with optional keys is several times quicker to check than a union of four.
  const named = text
    .extend({ piece: pieceId, hex: place, side: sideOrNobody })
    .partial()
    .refine((found) => (found.key ?? found.piece ?? found.hex ?? found.side) !== undefined, 'This names nothing.');
  const value: z.ZodType = z.union([named, z.number(), z.string(), z.array(z.lazy(() => value))]);

  const index = z.int().min(0).max(LIMITS.triggers);
  const numbered = z.string().regex(/^\d+$/);
  const special = z.object({
    fired: z.record(numbered, z.int()),
    met: z.record(numbered, z.int()),
    standing: z.array(z.object({ trigger: index, turn: z.int().optional(), round: z.int().optional() })),
    due: z.array(z.object({ trigger: index, effect: index, side })),
    shownTriggers: z.record(numbered, triggerSchema),
    shownPieces: z.record(numbered, pieceSchema),
    terrain: z.record(numbered, name),
    holders: z.record(name, sideOrNobody),
    score: z.array(z.int()).length(2),
    hand: z.array(z.int()).length(2),
  });

  const turn = z.object({ number: z.int().min(0), side: sideOrNobody });
  const outcome = z.object({ winner: sideOrNobody, reason: z.array(text).optional() });
  const cells = z.array(z.string());
  const table = z.object({ title: text, columns: cells, rows: z.array(cells), row: z.int(), column: z.int() });
  const of = <Kind extends string, Fields extends z.ZodRawShape>(
    kind: Kind,
    fields: Fields,
  ): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Fields> => z.object({ kind: z.literal(kind), ...fields });
  const event = z.discriminatedUnion('kind', [
    of('turn', turn.shape),
    of('round', { number: z.int().min(1) }),
    of('phase', { name: z.string() }),
    of('add', { piece }),
    of('hide', { piece, hidden: z.boolean() }),
    of('unseen', {}),
    of('move', { pieces: z.array(pieceId), path: z.array(hex), manner: z.string() }),
    of('leave', { piece: pieceId, zone: name }),
    of('carry', { piece: pieceId, carrier: pieceId }),
    of('strength', { piece: pieceId, strength: z.number(), was: z.number() }),
    of('face', { piece: pieceId, facing: direction.nullable() }),
    of('mark', { piece: pieceId, marker: name, on: z.boolean() }),
    of('prop', { piece: pieceId, name, value: z.unknown() }),
    of('own', { piece: pieceId, own: props.optional() }),
    of('special', { state: special.partial() }),
    of('hex', { hex, state: hexState }),
    of('card', { from: name, to: name, was: card, card, drawn: z.literal(true).optional() }),
    of('track', { track: name, side, value: z.number() }),
    of('end', outcome.shape),
    of('roll', {
      die: name,
      faces: z.array(z.int().min(0)).max(LIMITS.dice),
      meanings: z.array(z.union([z.string(), z.number()])),
      side: sideOrNobody,
      purpose: text,
      rule: z.string(),
      hex: place.optional(),
    }),
    of('cue', {
      text,
      rule: z.string(),
      pieces: z.array(pieceId).optional(),
      hexes: z.array(place).optional(),
      table: table.optional(),
    }),
    of('combat', { side: sideOrNobody, from: place, to: place }),
    of('combatEnd', {}),
    of('strike', { style: z.string(), from: place, to: place }),
  ]);

  const step = z.object({ kind: z.string() });
  return {
    board: z.object({
      turn,
      pieces: z.array(piece),
      hexes: z.record(
        z.string().refine((id) => grid.has(Number(id)), 'There is no such hex on the map.'),
        hexState,
      ),
      zones: z.record(name, z.array(card)),
      tracks: z.record(name, z.array(z.number())),
      outcome: outcome.nullable(),
      round: z.int().min(1).optional(),
      phase: z.string().optional(),
      special: special.optional(),
    }),
    move: z.object({
      parent: z.int().min(0).nullable(),
      side: sideOrNobody,
      action: step.nullable(),
      events: z.array(event),
      snapshot: z.object({ vars: z.unknown(), stack: z.array(step) }).optional(),
      name: z.string().optional(),
      luck: z.enum(['same', 'new', 'chosen']).optional(),
      luckOf: z.int().min(0).optional(),
      notes: z
        .record(z.string().regex(/^-?\d+$/), z.object({ name: z.string(), text: z.string() }).partial())
        .optional(),
    }),
  };
}
