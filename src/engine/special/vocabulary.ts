import * as z from 'zod';
import { LIMITS } from '../scenario/limits';
import { hexLabel, idName } from '../scenario/names';

/** An empty list is a problem, but well formed, so that a draft can be kept and shared while its hexes are picked. */
const hexes = z.array(hexLabel).max(LIMITS.pieces);
const round = z.int().min(1).max(1000);
const points = z.int().min(-1000).max(1000);
/** Some pieces: by a piece's id, or by a group, a type or a side. */
const pieces = idName;
/** Fields of a table. A value replaces the field's; a text such as "+1" or "-fierce" adds to it or takes from it. */
const changes = z.record(z.string(), z.unknown());

/** Every condition given must hold. */
export const whenSchema = z.strictObject({
  /** As this round begins, or the side's turn in it; and then in each later one, until the rest holds too. */
  round: round.optional(),
  /** The last round in which it can fire. */
  until: round.optional(),
  side: idName.optional(),
  /** A piece stands in one of these. */
  reached: hexes.optional(),
  by: pieces.optional(),
  /** The side's units stand in all of these. */
  held: hexes.optional(),
  lost: pieces.optional(),
  exited: pieces.optional(),
  /** How many hexes or pieces are enough. */
  count: z.int().min(1).max(LIMITS.pieces).optional(),
  /** The side has so high a score, or is so far ahead. */
  score: points.optional(),
  lead: points.optional(),
  card: idName.optional(),
  /** The id of a trigger that has fired. */
  after: idName.optional(),
  /** A die, rolled once a round, shows this or more. */
  roll: z.int().min(2).max(6).optional(),
  /** The side is asked as each of its turns begins. */
  chosen: z.boolean().optional(),
});

export const STANCES = ['attack', 'hold', 'escape', 'wait'] as const;

/** One verb, and the terms that `VERBS` allows it. */
export const effectSchema = z.strictObject({
  enter: idName.optional(),
  score: points.optional(),
  terrain: idName.optional(),
  hand: z.int().min(-20).max(20).optional(),
  win: idName.optional(),
  end: z.enum(['score', 'draw']).optional(),
  lift: idName.optional(),
  unit: changes.optional(),
  ground: changes.optional(),
  rules: changes.optional(),
  objective: hexes.optional(),
  exit: hexes.optional(),
  stance: z.enum(STANCES).optional(),

  side: idName.optional(),
  for: pieces.optional(),
  at: hexes.optional(),
  near: pieces.optional(),
  within: z.int().min(0).max(30).optional(),
  points: points.optional(),
  need: z.enum(['each', 'all', 'most']).optional(),
  keep: z.boolean().optional(),
  grade: z.string().min(1).max(80).optional(),
  until: round.optional(),
});

export const triggerSchema = z.strictObject({
  id: idName.optional(),
  /** Left out, it fires as the battle begins. */
  when: whenSchema.optional(),
  then: z.array(effectSchema).max(LIMITS.effects),
  repeat: z.boolean().optional(),
  /** How long its lasting effects hold: to the end of the turn, or for so many rounds. */
  lasts: z.union([z.literal('turn'), round]).optional(),
  /** The side that alone knows of it until it fires. */
  secret: idName.optional(),
  say: z.string().min(1).max(500).optional(),
});

export type When = z.infer<typeof whenSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Changes = z.infer<typeof changes>;

export interface Terms {
  needs: readonly (keyof Effect)[];
  may: readonly (keyof Effect)[];
  /** It stays in force once its trigger has fired. Any other happens once. */
  lasting?: true;
}

const verbs = {
  enter: { needs: ['at'], may: [] },
  score: { needs: ['side'], may: [] },
  terrain: { needs: ['at'], may: [] },
  hand: { needs: ['side'], may: [] },
  win: { needs: [], may: ['grade'] },
  end: { needs: [], may: [] },
  lift: { needs: [], may: [] },
  unit: { needs: [], may: ['for', 'side', 'near', 'within', 'at'], lasting: true },
  ground: { needs: ['at'], may: [], lasting: true },
  rules: { needs: [], may: [], lasting: true },
  objective: { needs: [], may: ['points', 'side', 'need', 'keep'], lasting: true },
  exit: { needs: [], may: ['points', 'side', 'for'], lasting: true },
  stance: { needs: [], may: ['side', 'for', 'at', 'until'], lasting: true },
} satisfies Partial<Record<keyof Effect, Terms>>;

export type Verb = keyof typeof verbs;

export const VERBS: Readonly<Record<Verb, Terms>> = verbs;

export function verbsIn(effect: Effect): Verb[] {
  return (Object.keys(VERBS) as Verb[]).filter((verb) => effect[verb] !== undefined);
}

export function isLasting(effect: Effect): boolean {
  return verbsIn(effect).some((verb) => VERBS[verb].lasting);
}

/** It is tested as a round or a turn begins, and not after each action. */
export function isTimed({ when }: Trigger): boolean {
  return !when || when.round !== undefined || when.roll !== undefined || when.chosen === true;
}

/** It is in force on the board as it is set up. */
export function standsFromStart(trigger: Trigger): boolean {
  return !trigger.when && trigger.secret === undefined && trigger.then.every(isLasting);
}

/** The place of a secret trigger, in a scenario that has had it taken out. */
export function isBlankTrigger({ secret, then }: Trigger): boolean {
  return secret !== undefined && then.length === 0;
}

export function isBlankPiece({ type }: { type: string }): boolean {
  return type === '';
}
