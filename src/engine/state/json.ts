export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A table to look up by ids from a file. It inherits nothing, so `constructor` is a name like any other. */
export function byName<T>(table: Record<string, T>): Record<string, T> {
  return Object.setPrototypeOf({ ...table }, null);
}

export function mapValues<From, To>(
  table: Record<string, From>,
  make: (from: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, make(value, key)]));
}

/** A deep copy of plain data: many times faster than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) {
    if (typeof result[key] === 'object') result[key] = copy(result[key]);
  }
  return result;
}

/** Deep equality of plain data, whatever the key order. A missing key equals an undefined one, as in JSON. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return true;
}

/** Lays `changes` over `base`: objects merge key by key, anything else is replaced. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (changes === undefined) return base;
  if (!isObject(base) || !isObject(changes)) return changes;
  const merged = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) merged.set(key, overlay(merged.get(key), change));
  return Object.fromEntries(merged);
}

/** The least to lay over `base` to get `result`. An override that `had` already makes is left alone. */
export function overridesFor(base: unknown, result: unknown, had?: unknown): unknown {
  if (!isObject(base) || !isObject(result)) return !same(base, result) || same(had, result) ? result : undefined;
  const old = isObject(had) ? had : {};
  const own = (object: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(object, key) ? object[key] : undefined;
  const needed = Object.keys({ ...old, ...result })
    .map((key) => [key, overridesFor(own(base, key), own(result, key), own(old, key))])
    .filter(([, value]) => value !== undefined);
  return needed.length > 0 ? Object.fromEntries(needed) : undefined;
}

/** Gives equal data one number. It knows an object again without reading it, so none may change afterwards. */
export function numbering(): (value: unknown) => number {
  const [byObject, byText] = [new Map<unknown, number>(), new Map<string, number>()];
  return (value) => {
    let number = byObject.get(value);
    if (number !== undefined) return number;
    const text = JSON.stringify(value);
    number = byText.get(text) ?? byText.size;
    byText.set(text, number);
    byObject.set(value, number);
    return number;
  };
}
