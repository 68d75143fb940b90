import { isObject, same } from '../engine/state/json';
import { valueAt, type Path } from './places';

/** A copy with one value changed, or taken out if undefined. The rest is shared, and keeps its order. */
export function withValue<T>(root: T, path: Path, value: unknown): T {
  const [step, ...rest] = path;
  if (step === undefined) return (same(root, value) ? root : value) as T;
  const before = valueAt(root, [step]);
  const after = withValue(before, rest, value);
  if (after === before) return root;
  const list: unknown = root === undefined && typeof step === 'number' ? [] : root;
  if (Array.isArray(list)) return list.toSpliced(Number(step), 1, ...(after === undefined ? [] : [after])) as T;
  const entries = new Map(Object.entries(isObject(root) ? root : {}));
  if (after === undefined) entries.delete(String(step));
  else entries.set(String(step), after);
  return Object.fromEntries(entries) as T;
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

/** As `withValue`, and leaves no empty list or object on the path beyond its first `kept` steps. */
export function withPruned<T>(root: T, path: Path, value: unknown, kept = 0): T {
  let result = withValue(root, path, value);
  for (let depth = path.length; result !== root && depth > kept; depth--) {
    if (isEmpty(valueAt(result, path.slice(0, depth)))) result = withValue(result, path.slice(0, depth), undefined);
  }
  return result;
}

export function listAt<Item = unknown>(root: unknown, path: Path): Item[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** Takes some items out of a list, and the list itself if that empties it. */
export function withoutItems<T, Item>(root: T, path: Path, doomed: (item: Item) => boolean): T {
  const kept = listAt<Item>(root, path).filter((item) => !doomed(item));
  return withPruned(root, path, kept);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => String(step) === String(path[index]));
}
