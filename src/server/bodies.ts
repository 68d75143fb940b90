import * as z from 'zod';
import { MOST_NAME_CHARACTERS } from '../host/wire';
import { LIMITS } from './limits';
import { Refusal } from './refusal';

const id = z
  .union([z.string().min(1).max(200), z.number()], 'Expected your own id for this request.')
  .transform(String);
const name = z
  .string()
  .trim()
  .max(MOST_NAME_CHARACTERS)
  .nullish()
  .transform((typed) => typed ?? '');
const revision = z.int().min(0);
const action = z.unknown().refine((given) => given !== undefined, 'This is missing.');
const plain = z.enum(['resign', 'draw', 'declineDraw', 'askUndo', 'allowUndo', 'declineUndo']);

/** The bodies of requests. */
export const BODIES = {
  create: z.object({
    scenario: z.union([z.string(), z.record(z.string(), z.unknown())], 'Expected a shipped id or a scenario.'),
    side: z.union([z.number(), z.string()]).nullish(),
    name,
    deadline: z.int().min(1).max(LIMITS.longestDeadline).nullish(),
    seed: z.undefined('A hosted match takes no seed: whoever knew it could foretell the dice.').optional(),
  }),
  join: z.object({
    invite: z.string().optional(),
    name,
    nonce: z.string().min(1).max(200).nullish(),
    id: id.nullish(),
  }),
  action: z.object({ id, revision, action }),
  request: z.discriminatedUnion('kind', [
    z.object({ id, kind: z.literal('act'), revision, action }),
    z.object({ id, kind: z.literal('undo'), revision }),
    z.object({ id, kind: plain }),
    z.object({ id, kind: z.literal('standing'), routine: z.string(), order: z.enum(['always', 'never']).optional() }),
    z.object({ id, kind: z.literal('standingAll'), on: z.boolean() }),
    z.object({ id, kind: z.literal('hints'), on: z.boolean() }),
  ]),
  chat: z.object({ id, text: z.string().trim().min(1) }),
  device: z.object({
    endpoint: z.url().max(2000),
    keys: z.object({ p256dh: z.string().max(200), auth: z.string().max(100) }),
  }),
};

export type Body<Name extends keyof typeof BODIES> = z.infer<(typeof BODIES)[Name]>;

export function readBody<Name extends keyof typeof BODIES>(kind: Name, text: string): Body<Name> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(400, `The body is not JSON: ${(error as Error).message}`);
  }
  const { data, error } = BODIES[kind].safeParse(value);
  if (data) return data as Body<Name>;
  const { path, message } = error.issues[0]!;
  throw new Refusal(400, `${path.join('.') || 'The body'}: ${message}`);
}
