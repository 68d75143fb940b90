import { because, columnLabel, text, who, type HexId, type Piece, type Reason } from '../../../engine';
import { applying, cellsOf, columnFor, reasonFor, resultLookup, sumOf, type Modifier } from '../../../mechanics';
import { aspectOf, type Aspect } from './facing';
import type { NapoleonicPosition, NapoleonicTurn } from './game';
import {
  armOf,
  attachedTo,
  formationOf,
  groundAt,
  has,
  is,
  isUnit,
  ownShift,
  placed,
  terrainName,
  unitsAround,
} from './pieces';
import { factorAt } from './shots';
import type { Rules } from './tables';

/** How a unit's strength finds its column of the fire or the melee table (N2.1). */
export interface Reckoning {
  kind: 'fire' | 'melee';
  unit: Piece;
  target: Piece;
  factor: number;
  /** The line of the table of factors, as a message and its rule. */
  basis: Omit<Modifier, 'amount'>;
  product: number;
  start: number;
  shifts: Modifier[];
  /** Below 0 when fire has no effect. */
  column: number;
}

export interface Result {
  loss: number;
  star: boolean;
}

const RULES = { fire: { column: 'N5.6', table: 'N5.7' }, melee: { column: 'N7.3', table: 'N7.4' } };
const QUARTERS = ['', '¼', '½', '¾'];

export function fraction(value: number): string {
  const part = QUARTERS[(value % 1) * 4];
  return part ? `${Math.floor(value) || ''}${part}` : String(value);
}

export function resultOf(cell: string): Result {
  return { loss: parseInt(cell, 10), star: cell.endsWith('*') };
}

function tableOf({ rules }: NapoleonicPosition, kind: Reckoning['kind']): Rules['fireTable'] {
  return kind === 'fire' ? rules.fireTable : rules.meleeTable;
}

function reckon(at: NapoleonicPosition, parts: Omit<Reckoning, 'product' | 'start' | 'column'>): Reckoning {
  const { kind, unit, target, factor, basis, shifts } = parts;
  const table = tableOf(at, kind);
  // N1.5. The sliver keeps a designer's factor such as 0.7 from rounding down a whole product.
  const product = Math.floor(unit.strength * factor + 1e-9);
  const least = kind === 'melee' ? 0 : -Infinity;
  const start = Math.max(least, columnFor(table, product));
  const column = start < 0 ? start : Math.max(least, Math.min(table.columns.length - 1, start + sumOf(shifts)));
  return { kind, unit, target, factor, basis, shifts, product, start, column };
}

/** N5.5, N5.6. The target may be a lone general (N9.4). */
export function reckonFire(at: NapoleonicPosition, unit: Piece, target: Piece): Reckoning {
  const { grid } = at.map;
  const by = at.rules.fireShifts;
  const shift = (name: keyof typeof by, values?: Modifier['values']): Modifier => ({
    amount: by[name],
    rule: 'N5.6',
    key: `shift.fire.${name}`,
    values,
  });
  const formation = formationOf(target);
  const aspect = isUnit(target) ? aspectOf(grid, target, unit.hex) : undefined;
  const shifts = applying(
    ownShift(unit, 'fire'),
    is(unit, 'shaken') && shift('shaken'),
    groundAt(at, target.hex).cover &&
      shift('cover', { terrain: terrainName(at, target.hex), hex: { hex: target.hex } }),
    isUnit(target) && armOf(at, target) === 'artillery' && shift('artillery'),
    (formation === 'column' || formation === 'square') && shift('dense', { formation: text(`in.${formation}`) }),
    (aspect === 'flank' || aspect === 'rear') && shift('flank', { aspect: text(`aspect.${aspect}`) }),
  );
  const values = { as: text(`as.${formationOf(unit) ?? 'artillery'}`), range: grid.distance(unit.hex, target.hex) };
  const basis = { rule: 'N5.5', key: 'factor.fire', values };
  return reckon(at, { kind: 'fire', unit, target, factor: factorAt(at, unit, target.hex), basis, shifts });
}

/** How a unit comes to a melee. A charger strikes `from` a hex, at an `aspect` of its target. */
export interface Stance {
  charging?: { from: HexId; aspect: Aspect };
  countercharging?: boolean;
  /** Who would be with it, where that is not who is with it now. */
  general?: Piece | null;
}

export function meleeRow(at: Pick<NapoleonicPosition, 'rules'>, unit: Piece): keyof Rules['meleeFactors'] {
  if (armOf(at, unit) === 'cavalry') return has(at, unit, 'heavy') ? 'heavy-horse' : 'light-horse';
  return formationOf(unit) ?? 'artillery';
}

function meleeShifts(at: NapoleonicPosition, unit: Piece, target: Piece, stance: Stance): Modifier[] {
  const by = at.rules.meleeShifts;
  const shift = (name: keyof typeof by, values?: Modifier['values'], key: string = name): Modifier => ({
    amount: by[name],
    rule: name === 'shaken' ? 'N7.2' : 'N7.3',
    key: `shift.melee.${key}`,
    values,
  });
  const { charging, countercharging, general = attachedTo(at, unit)[0] } = stance;
  const ground = groundAt(at, target.hex);
  const hindered = charging && (ground.cover || (ground.high && !groundAt(at, charging.from).high));
  const support = unitsAround(at, target.hex, unit.side).find(
    (other) => other !== unit && !is(other, 'shaken') && aspectOf(at.map.grid, other, target.hex) === 'front',
  );
  return applying(
    ownShift(unit, 'melee'),
    is(unit, 'shaken') && shift('shaken'),
    charging && shift('charging'),
    countercharging && shift('charging', undefined, 'countercharging'),
    general ? shift('general', { general: who(general) }) : undefined,
    charging && charging.aspect !== 'front' && shift('flank', { aspect: text(`aspect.${charging.aspect}`) }),
    hindered && shift('ground', { terrain: terrainName(at, target.hex), hex: { hex: target.hex } }),
    support && shift('support', placed(support)),
  );
}

/** N7.1, N7.2, N7.3 */
export function reckonMelee(at: NapoleonicPosition, unit: Piece, target: Piece, stance: Stance): Reckoning {
  const row = meleeRow(at, unit);
  const against = armOf(at, target) === 'cavalry' ? 'cavalry' : is(target, 'square') ? 'square' : 'foot';
  const full = at.rules.meleeFactors[row][against];
  const capped = is(unit, 'shaken') && full > 1;
  const values = { as: text(`as.${row}`), against: text(`against.${against}`) };
  const basis = capped ? { rule: 'N7.2', key: 'factor.shaken', values } : { rule: 'N7.1', key: 'factor.melee', values };
  const shifts = meleeShifts(at, unit, target, stance);
  return reckon(at, { kind: 'melee', unit, target, factor: capped ? 1 : full, basis, shifts });
}

/** N5.8: how many faces of the die would give a shot a star. */
export function starsOf({ rules }: NapoleonicPosition, { column }: Reckoning): number {
  return column < 0 ? 0 : cellsOf(rules.fireTable, column).filter((cell) => resultOf(cell).star).length;
}

/** The sum as a player would work it. */
export function workings({ kind, unit, factor, basis, product, start, shifts, column }: Reckoning): Reason[] {
  const sum = text(start < 0 ? 'factor.sumOff' : 'factor.sum', {
    strength: unit.strength,
    factor: fraction(factor),
    product,
    column: columnLabel(Math.max(0, start)),
  });
  const opening = because(basis.rule, basis.key, { ...basis.values, unit: who(unit), sum });
  if (start < 0) return [opening];
  const rule = RULES[kind].column;
  const outcome = column < 0 ? because(rule, 'column.off') : because(rule, 'column', { column: columnLabel(column) });
  return [opening, ...shifts.map(reasonFor), ...(shifts.length > 0 ? [outcome] : [])];
}

/** Rolls on a reckoning's column, and shows the cell that was read. */
export function rollFor(turn: NapoleonicTurn, reckoning: Reckoning): Result {
  const { kind, unit, target, column } = reckoning;
  const table = tableOf(turn, kind);
  const rule = RULES[kind].table;
  const purpose = text(`roll.${kind}`, placed(unit));
  const meanings = cellsOf(table, column);
  const cell = turn.roll({ die: 'd6', count: 1, meanings, side: unit.side, purpose, rule, hex: target.hex })[0]!;
  if (turn.explain) {
    const [title, face] = [text(`table.${kind}`), turn.faces[0]!];
    const values = { table: title, column: columnLabel(column), die: face + 1, cell };
    turn.explain(because(rule, 'table.read', values), resultLookup(title, table, column, face));
  }
  return resultOf(cell);
}

export function showWorkings(turn: NapoleonicTurn, reckoning: Reckoning): void {
  if (turn.explain) for (const reason of workings(reckoning)) turn.explain(reason);
}
