/** Unpacked a little at a time, so that data that swells is stopped early. */
const SIP = 1024;

export type Unpacker = (take: (part: Uint8Array) => void) => { push(part: Uint8Array, last: boolean): void };

/** Stops soon after `most` bytes, with enough to show that there are too many. Throws on damaged data. */
export function inflate(unpacker: Unpacker, packed: Uint8Array, most: number): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = unpacker((part) => {
    const kept = part.slice(0, most + 1 - size);
    parts.push(kept);
    size += kept.length;
  });
  for (let at = 0; at < packed.length && size <= most; at += SIP) {
    stream.push(packed.subarray(at, at + SIP), at + SIP >= packed.length);
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
