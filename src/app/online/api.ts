import type { Text } from '../../engine/text/text';
import type { Failure, ServerFacts } from '../../host/wire';
import { Refused } from '../common/refused';
import { t } from './words';

/** The server said no, and would say so again. */
export class Declined extends Refused {
  constructor(
    readonly status: number,
    message: string,
    readonly reason?: Text,
  ) {
    super(message);
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Refused {}

/** A match, and a key to it. */
export interface Pass {
  match: string;
  key: string;
}

/** In milliseconds. */
const PATIENCE = 45_000;

/** The folder that this page, and its server's API, are in. */
export function siteUrl(): string {
  return new URL('.', location.href).href;
}

export async function call<Answer>(
  path: string,
  key?: string,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Answer> {
  const headers = {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(body && { 'Content-Type': 'application/json' }),
  };
  let status: number, answer: unknown;
  try {
    const request = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(`${siteUrl()}api${path}`, request);
    [status, answer] = [response.status, await response.json()];
  } catch {
    throw new Unreachable(t('online.unreachable'));
  }
  if (status < 300) return answer as Answer;
  const { error, reason } = answer as Failure;
  throw status >= 500 || status === 429 ? new Unreachable(error) : new Declined(status, error, reason);
}

export function ask<Answer>({ match, key }: Pass, what: string, body?: object, method?: string): Promise<Answer> {
  return call(`/matches/${encodeURIComponent(match)}/${what}`, key, body, method);
}

export async function serverFacts(): Promise<ServerFacts> {
  const facts = await call<ServerFacts>('').catch(() => undefined);
  if (!facts?.push) throw new Unreachable(t('online.noServer'));
  return facts;
}
