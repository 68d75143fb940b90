import type { ZodType } from 'zod';
import type { HexId } from '../../hex/grid';
import type { HexMap } from '../scenario/map';
import type { Props } from '../state/board';
import { copy, isObject, same } from '../state/json';
import type { Changes } from './vocabulary';

const RELATIVE = /^([+-])(.+)$/;

/** Reads "+1" as a sign and an amount, and "-fierce" as a sign and an item of a list. */
export function relative(value: unknown): { adds: boolean; what: string } | undefined {
  const [, sign, what] = (typeof value === 'string' && RELATIVE.exec(value)) || [];
  return what === undefined ? undefined : { adds: sign === '+', what };
}

/** X4.4 */
export function changed(base: unknown, change: unknown): unknown {
  if (isObject(change)) {
    const merged = new Map(Object.entries(isObject(base) ? base : {}));
    for (const [key, inner] of Object.entries(change)) {
      // What is not there, such as a footman's mounted values, has nothing to change.
      if (!isObject(inner) || isObject(merged.get(key)) || !hasRelative(inner))
        merged.set(key, changed(merged.get(key), inner));
    }
    return Object.fromEntries(merged);
  }
  const by = relative(change);
  if (!by) return change;
  const amount = Number(change);
  if (Number.isNaN(amount)) {
    if (!Array.isArray(base)) return change;
    const others = base.filter((item) => item !== by.what);
    return by.adds ? [...others, by.what] : others;
  }
  if (Array.isArray(base)) return base.map((item) => changed(item, change));
  // Null is no limit, or no way at all, and stays so.
  if (base === null) return null;
  return typeof base === 'number' || base === undefined ? (base ?? 0) + amount : change;
}

function hasRelative(change: unknown): boolean {
  return isObject(change) ? Object.values(change).some(hasRelative) : relative(change) !== undefined;
}

/** X4.4: brings each figure that has gone past its bounds back to them. */
export function bounded(schema: ZodType, value: unknown): unknown {
  const issues = schema.safeParse(value).error?.issues;
  if (!issues) return value;
  const mended = copy(value);
  for (const issue of issues) {
    if ((issue.code !== 'too_big' && issue.code !== 'too_small') || issue.origin !== 'number') continue;
    const holder = issue.path
      .slice(0, -1)
      .reduce((at, key) => at[key] as never, mended as Record<PropertyKey, unknown>);
    holder[issue.path.at(-1)!] = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum);
  }
  return mended;
}

/** A row or the tables after some changes, in order. One that does not suit them is passed over. */
export function afterChanges<Row>(schema: ZodType, row: Row, changes: readonly Changes[]): Row {
  return changes.reduce((before, change) => {
    const after = bounded(schema, changed(before, change));
    return schema.safeParse(after).success ? (after as Row) : before;
  }, row);
}

/** What has been worked out for a row, and on from it for each further change. */
interface Worked {
  own?: Props | null;
  further: WeakMap<object, Worked>;
}

const worked: Worked = { further: new WeakMap() };

function onFrom({ further }: Worked, key: object): Worked {
  let next = further.get(key);
  if (!next) further.set(key, (next = { further: new WeakMap() }));
  return next;
}

/** The fields in which some changes make a row differ. */
export function ownFields(schema: ZodType, row: object, changes: readonly Changes[]): Props | undefined {
  const known = changes.reduce(onFrom, onFrom(worked, row));
  if (known.own === undefined) {
    const fields = Object.entries(afterChanges(schema, row, changes));
    const own = fields.filter(([field, value]) => !same(value, (row as Props)[field]));
    known.own = own.length > 0 ? Object.fromEntries(own) : null;
  }
  return known.own ?? undefined;
}

const overlaid = new WeakMap<Props, { row: object; result: object }>();

function overlay<Row extends object>(row: Row, own: Props): Row {
  let known = overlaid.get(own);
  if (known?.row !== row) overlaid.set(own, (known = { row, result: { ...row, ...own } }));
  return known.result as Row;
}

/** A row of a table, with what special rules have made of it for one piece or hex. */
export function withOwn<Row extends object | undefined>(row: Row, own: Props | undefined): Row {
  return own === undefined || row === undefined ? row : overlay(row, own);
}

/** X4.3: a row of the terrain table, as it acts in one hex. */
export function groundRow<Row extends object | undefined>({ own }: HexMap, hex: HexId, row: Row): Row {
  return own === undefined ? row : withOwn(row, own.get(hex));
}
