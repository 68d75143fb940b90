import { isObject } from '../../../engine/state/json';
import { shapeUnder, type Shape } from '../../../formats/json-schema';
import { valueAt, type Path } from '../../../formats/places';
import { branchesOf, branchFor, choicesOf, fieldsOf, isFixed, itemsOf } from './shapes';

/** One value of the rules. */
export interface Cell {
  path: Path;
  shape: Shape;
  /** It says what kind of entry its row is, and so cannot change. */
  fixed?: boolean;
  optional?: boolean;
}

/** A part of the rules, laid out as a table. */
export interface Sheet {
  path: Path;
  /** `faces` has a column for each face of a die; `results` has a row for each, under its thresholds. */
  kind: 'entries' | 'faces' | 'results' | 'values';
  /** Whether a designer can add rows. */
  open: boolean;
  columns: Path[];
  rows: { key: string; cells: (Cell | undefined)[] }[];
}

function isRecord(shape: Shape): boolean {
  return branchFor(shape).type === 'object';
}

/** The single values within a shape, each with the way to it. */
function leavesOf(outer: Shape, value: unknown, path: Path = []): Cell[] {
  const shape = branchFor(outer, value);
  const within = (key: string | number, inner: Shape): Cell[] => leavesOf(inner, valueAt(value, [key]), [...path, key]);
  if (isFixed(shape))
    return Array.from({ length: Number(shape.minItems) }, (_, index) => within(index, itemsOf(shape))).flat();
  if (shape.type !== 'object') return [{ path, shape: outer, fixed: choicesOf(shape)?.length === 1 }];
  const keys = Object.keys(shape.properties ?? (isObject(value) ? value : {}));
  const optional = (key: string): boolean => !shape.required?.includes(key);
  return keys.flatMap((key) =>
    within(key, shapeUnder(shape, key)).map((cell) => ({ ...cell, optional: cell.optional || optional(key) })),
  );
}

function entriesSheet(path: Path, shape: Shape, table: Record<string, unknown>): Sheet {
  const leaves = Object.entries(table).map(([key, entry]) => ({ key, own: leavesOf(shapeUnder(shape, key), entry) }));
  const columns = [
    ...new Map(leaves.flatMap(({ own }) => own.map((cell) => [cell.path.join(), cell.path] as const))).values(),
  ];
  const rows = leaves.map(({ key, own }) => {
    const cells = columns.map((column) => own.find((cell) => cell.path.join() === column.join()));
    return { key, cells: cells.map((cell) => cell && { ...cell, path: [...path, key, ...cell.path] }) };
  });
  const faces = columns.every((column) => column.length === 1 && typeof column[0] === 'number');
  return {
    path,
    kind: faces ? 'faces' : 'entries',
    open: shape.propertyNames !== undefined && !shape.propertyNames.enum && !shape.propertyNames.pattern,
    columns,
    rows,
  };
}

/** The field of a result table that holds its rows. */
function gridKey(shape: Shape): string | undefined {
  const found = fieldsOf(shape).find(([, field]) => itemsOf(field).type === 'array');
  return shapeUnder(shape, 'columns').type === 'array' ? found?.[0] : undefined;
}

function resultsSheet(path: Path, shape: Shape, table: Record<string, unknown[]> & { columns: unknown[] }): Sheet {
  const grid = gridKey(shape)!;
  const first = Number(table.from ?? table.dice ?? 1);
  const row = (key: string, at: Path, cell: Shape): Sheet['rows'][number] => ({
    key,
    cells: table.columns.map((_, column) => ({ path: [...path, ...at, column], shape: cell })),
  });
  const rows = table[grid]!.map((_, face) =>
    row(String(face + first), [grid, face], itemsOf(itemsOf(shapeUnder(shape, grid)))),
  );
  const thresholds = row('columns', ['columns'], itemsOf(shapeUnder(shape, 'columns')));
  return {
    path,
    kind: 'results',
    open: false,
    columns: table.columns.map((_, index) => [index]),
    rows: [thresholds, ...rows],
  };
}

function isResultTable(shape: Shape): boolean {
  return gridKey(shape) !== undefined;
}

function sheetsIn(path: Path, shape: Shape, value: unknown): Sheet[] {
  if (!isObject(value)) return [];
  if (isResultTable(shape)) return [resultsSheet(path, shape, value as { columns: unknown[] })];
  const keys = shape.properties ? fieldsOf(shape).map(([key]) => key) : Object.keys(value);
  const isTable = (key: string): boolean => isRecord(shapeUnder(shape, key)) || isFixed(shapeUnder(shape, key));
  const nested = keys.some((key) => branchesOf(shapeUnder(shape, key)).some(isResultTable));
  if (path.length > 0 && !nested && keys.every(isTable)) return [entriesSheet(path, shape, value)];

  const tables = keys.filter((key) => isRecord(shapeUnder(shape, key)));
  // A result table's own settings, such as its dice, go with the single values.
  const settings = tables.flatMap((key) => {
    const table = branchFor(shapeUnder(shape, key));
    const single = isResultTable(table) ? fieldsOf(table).filter(([, field]) => field.type !== 'array') : [];
    return single.map(([name, field]) => ({
      key: name,
      cells: [{ path: [...path, key, name], shape: field, optional: !table.required?.includes(name) }],
    }));
  });
  const rows = [
    ...keys
      .filter((key) => !tables.includes(key))
      .map((key) => ({ key, cells: [{ path: [...path, key], shape: shapeUnder(shape, key) }] })),
    ...settings,
  ];
  return [
    ...tables.flatMap((key) => sheetsIn([...path, key], branchFor(shapeUnder(shape, key)), value[key])),
    ...(rows.length > 0 ? [{ path, kind: 'values' as const, open: false, columns: [[]], rows }] : []),
  ];
}

/** Every value of a ruleset's tables, in one cell of one sheet. */
export function sheetsOf(shape: Shape, tables: unknown): Sheet[] {
  return sheetsIn([], shape, tables);
}
