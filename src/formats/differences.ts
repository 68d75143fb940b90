import { isObject, same } from '../engine';
import { valueAt, type Path } from './places';

/** A value that differs from the standard game's. A designer's own entry has no `standard`. */
export interface Difference {
  path: Path;
  value: unknown;
  standard: unknown;
}

export function differences(standard: unknown, value: unknown, path: Path = []): Difference[] {
  if (same(standard, value)) return [];
  const isGrid =
    Array.isArray(standard) &&
    Array.isArray(value) &&
    standard.length === value.length &&
    value.length > 3 &&
    !value.some(isObject);
  if (!isGrid && !(isObject(standard) && isObject(value))) return [{ path, standard, value }];
  const keys = isGrid ? [...value.keys()] : Object.keys(value as object);
  return keys.flatMap((key) => differences(valueAt(standard, [key]), valueAt(value, [key]), [...path, key]));
}

/** A value as it is typed in a cell: `2, 1, 0.5`, or for a list of objects `attack 1 air; cloak`. */
export function cellText(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (Array.isArray(value)) return value.map(cellText).join(value.some(isObject) ? '; ' : ', ');
  if (isObject(value)) return Object.values(value).map(cellText).join(' ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
