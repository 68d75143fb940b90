import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { attempt } from '../engine/state/attempt';
import { checkNesting } from '../formats/limits';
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
const action = z
  .unknown()
  .refine((given) => given !== undefined, 'This is missing.')
  .refine((given) => attempt(() => (checkNesting(given), true)), 'This is nested too deeply.');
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
  replay: z.object({ replay: z.string().regex(/^2\.[\w-]+$/, 'Expected what follows #/link/ in a link to a replay.') }),
  chat: z.object({ id, text: z.string().trim().min(1) }),
  device: z.object({
    endpoint: z.url().max(2000),
    keys: z.object({ p256dh: z.string().max(200), auth: z.string().max(100) }),
  }),
};

export type Body<Name extends keyof typeof BODIES> = z.infer<(typeof BODIES)[Name]>;

/** A request's body. One that is too large is refused as soon as that is known. */
export async function textOf(
  request: IncomingMessage,
  most: number = LIMITS.bodyBytes,
  onRead?: (bytes: number) => Promise<void>,
): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  if (!(Number(request.headers['content-length']) > most)) {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > most) break;
      await onRead?.(size);
      chunks.push(chunk);
    }
    // The decoder drops the mark that some editors put at the start of a file.
    if (size <= most) return new TextDecoder().decode(Buffer.concat(chunks));
  }
  const limit = most < 2 ** 20 ? `${most / 2 ** 10} kB` : `${most / 2 ** 20} MB`;
  throw new Refusal(413, `The body is too large: the limit is ${limit}.`);
}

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
