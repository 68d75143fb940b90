/** A number from 0 up to 1 that depends only on three whole numbers. */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 8) / 0x1000000;
}

/** A stream of numbers from 0 up to 1 that is always the same for one place. */
export function luckAt(x: number, y: number, seed = 0): () => number {
  let drawn = seed * 1009;
  return () => hash(x, y, drawn++);
}

/** 0 up to `from`, 1 from `to` on, and eased between. `from` may be the greater. */
export function ramp(from: number, to: number, value: number): number {
  const share = (value - from) / (to - from);
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/** Smooth noise from 0 to 1, with features about one unit across. */
export function noise(x: number, y: number, seed = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ramp(0, 1, x - left);
  const upper = hash(left, top, seed) * (1 - across) + hash(left + 1, top, seed) * across;
  const lower = hash(left, top + 1, seed) * (1 - across) + hash(left + 1, top + 1, seed) * across;
  return upper + (lower - upper) * ramp(0, 1, y - top);
}

/** Three layers of noise, each finer and turned, with the largest features `size` across. */
export function clouds(x: number, y: number, size: number, seed = 0): number {
  const u = (x * 0.8 + y * 0.6) / size;
  const v = (y * 0.8 - x * 0.6) / size;
  const finer = noise((x * 2.1) / size, (y * 2.1) / size, seed + 1);
  return noise(u, v, seed) * 0.55 + finer * 0.29 + noise(v * 4.3, u * 4.3, seed + 2) * 0.16;
}

/** Specks about `size` across, from -0.5 to 0.5, set aslant so that they form no rows. */
export function specks(x: number, y: number, size: number): number {
  return noise((x * 0.87 + y * 0.5) / size, (y * 0.87 - x * 0.5) / size, 7) - 0.5;
}
