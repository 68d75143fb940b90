import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { generatorOver, type Generator } from './chance';

/** 256 bits, in hexadecimal. This is the one place where the core takes luck from outside. */
export function newKey(): string {
  return bytesToHex(randomBytes(32));
}

/** The dice of a hosted match. The host is bound to its key before it learns the joining player's nonce. */
export interface CommittedDice {
  commitment: string;
  nonce: string;
  key: string;
}

export function commitmentTo(key: string): string {
  return bytesToHex(sha256(utf8ToBytes(key)));
}

/** Dice that cannot be foretold from those already seen: draw `n` is the HMAC of `n`. Its state is the count of draws. */
export function keyedGenerator(key: string, [draws = 0]: readonly number[], nonce?: string): Generator {
  const prefix = nonce === undefined ? '' : `${nonce}:`;
  const secret = hexToBytes(key);
  const below = (limit: number): number => {
    for (;;) {
      const digest = hmac(sha256, secret, utf8ToBytes(prefix + draws++));
      const value = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
      // The last, short run of values would favour the low faces.
      if (value < 2 ** 32 - (2 ** 32 % limit)) return value % limit;
    }
  };
  return generatorOver(below, () => [draws]);
}
