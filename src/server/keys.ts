import { createHash, createHmac, randomBytes } from 'node:crypto';

export function randomText(bytes: number): string {
  return randomBytes(bytes).toString('base64url');
}

/** Keys are random and long, so a plain hash is all that storing them needs. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** A key that the holder of another can be told again, though neither is stored. */
export function derived(secret: string, ...purpose: string[]): string {
  return createHmac('sha256', secret).update(JSON.stringify(purpose)).digest().subarray(0, 18).toString('base64url');
}
