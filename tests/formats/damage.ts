// Seeded ways to spoil a file.

const NUMBERS = [0, 1, 2, -1, -2, 0.5, 7, 99, 101, 256, 257, 4001, 65_536, 2 ** 31, 2 ** 53, 1e308, -1e308];
const WORDS = ['', ' ', 'A1', 'ZZZ9999', '0', '-1', '1e999', '__proto__', 'constructor', 'toString', 'length', '\0'];
const OTHERS = [null, true, false, [], {}, [[]], [null], [{}], { toString: 1, valueOf: 1 }, 'x'.repeat(5000)];
const SCRAPS = ['{', '}', '[', ']', '"', ',', ':', '\\', '/*', '//', '<', '>', '&', '<!--', '</', '\n', '-', '9999999'];

export const any = (list, luck) => list[luck.below(list.length)];

/** Every place in a value, grouped by its path without the indices, so that rare fields are hit as often as common. */
function placesIn(holder, path = '', groups = new Map()) {
  for (const [key, value] of Object.entries(holder)) {
    const here = `${path}.${Array.isArray(holder) ? String(value?.['kind'] ?? '') : key}`
      .split('.')
      .slice(0, 6)
      .join('.');
    const group = /^\.(rules|wording|messages)\./.test(here)
      ? here.split('.').slice(0, 3).join('.').slice(0, 12)
      : here;
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group).push([holder, key]);
    if (typeof value === 'object' && value !== null) placesIn(value, here, groups);
  }
  return groups;
}

/** A copy with a few values removed, renamed, repeated or replaced, and a note of what was done. */
export function withValuesSpoilt(original, luck) {
  const copy = JSON.parse(JSON.stringify(original));
  const groups = [...placesIn(copy)];
  const done = Array.from({ length: 1 + luck.below(2) }, () => {
    const [path, places] = any(groups, luck);
    const [holder, key] = any(places, luck);
    const valueAt = ([other, name]) => other[name];
    const old = holder[key];
    const put = (name, value) => {
      const own = JSON.parse(JSON.stringify(value ?? null));
      Object.defineProperty(holder, name, { value: own, enumerable: true, writable: true, configurable: true });
      return `${path} (${name}) = ${JSON.stringify(own).slice(0, 60)}`;
    };
    const way = luck.below(8);
    if (way === 0) {
      if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
      return `${path} (${key}) removed`;
    }
    if (way === 1) return put(Array.isArray(holder) ? holder.length : any(WORDS, luck), old);
    if (way === 2) return put(key, valueAt(any(places, luck)));
    if (way === 3) return put(key, valueAt(any(any(groups, luck)[1], luck)));
    if (way === 4) return put(key, any(OTHERS, luck));
    return put(key, any(typeof old === 'string' ? WORDS : NUMBERS, luck));
  });
  return { spoilt: copy, done: done.join('; ') };
}

/** Bytes cut short, or with a stretch dropped, doubled, typed over or flipped. */
export function withBytesSpoilt(original, luck) {
  const bytes = Buffer.from(original);
  const at = luck.below(bytes.length);
  const end = Math.min(bytes.length, at + 1 + luck.below(20));
  const middle = any(
    [
      undefined,
      '',
      Buffer.concat([bytes.subarray(at, end), bytes.subarray(at, end)]),
      any(SCRAPS, luck),
      Buffer.from([bytes[at] ^ (1 << luck.below(8)), ...bytes.subarray(at + 1, end)]),
      Buffer.from(Array.from({ length: end - at }, () => luck.below(256))),
    ],
    luck,
  );
  const rest = middle === undefined ? [] : [Buffer.from(middle), bytes.subarray(end)];
  return { spoilt: Buffer.concat([bytes.subarray(0, at), ...rest]), done: `bytes ${at} to ${end}` };
}

/** XML with one attribute given another value. */
export function withAttributeSpoilt(xml, luck) {
  const { index, 0: old } = any([...xml.matchAll(/(?<==")[^"]*/g)], luck);
  const value = any([...NUMBERS, ...WORDS], luck);
  return { spoilt: xml.slice(0, index) + value + xml.slice(index + old.length), done: `at ${index}: ${value}` };
}
