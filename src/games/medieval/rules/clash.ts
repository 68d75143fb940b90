import { text, type HexId, type Piece, type Reason, type TableLookup } from '../../../engine';
import {
  cellsOf,
  columnFor,
  reasonFor,
  resultLookup,
  sumOf,
  type Modifier,
  type ResultTable,
} from '../../../mechanics';
import { D10 } from './dice';
import { armourTerms, effectsOn, terms, type Bearer, type Named } from './effects';
import type { Clash, Result } from './effects/effect';
import type { MedievalPosition, Melee } from './game';
import { doneBy, is, piecesOf } from './men';
import type { Cell } from './tables/melee';
import { valueOf, weakness } from './values';
import { nameOf, why } from './words';

/** One man's part in a total. */
interface Share {
  man: Piece;
  value: 'att' | 'def';
  base: number;
  terms: Modifier[];
  total: number;
}

/** A combat worked out up to its roll. */
export interface Reckoning extends Clash {
  lead: Bearer;
  shares: Share[];
  att: number;
  def: number;
  shifts: Modifier[];
  rollTerms: Modifier[];
  against: 'foot' | 'riders';
  table: ResultTable<Cell>;
  /** Before and after the shifts. */
  columns: [odds: number, read: number];
  /** The cell for each face of the die. */
  cells: Cell[];
}

/** M6.3 */
function shareOf(at: MedievalPosition, bearer: Bearer, value: Share['value'], clash: Clash): Share {
  const attacking = value === 'att';
  const base = valueOf(at, bearer.me, value);
  const added = terms(at, bearer, attacking ? 'attack' : 'defence', clash);
  const times = terms(at, bearer, attacking ? 'attackTimes' : 'defenceTimes', clash);
  const lent = clash.melee.defenders.includes(bearer.me.id) ? terms(at, bearer, 'defenceLent', clash) : [];
  const own = Math.max(1, Math.floor(times.reduce((product, { amount }) => product * amount, base + sumOf(added))));
  return { man: bearer.me, value, base, terms: [...added, ...times, ...lent], total: own + sumOf(lent) };
}

export function clampRoll(total: number): number {
  return Math.min(10, Math.max(1, total));
}

/** M6.1 to M6.5. `chargingTo` foresees a charge that would end in that hex. */
export function reckon(at: MedievalPosition, melee: Melee, chargingTo?: HexId): Reckoning {
  const [leader, defender] = [at.piece(melee.attackers[0]!), at.piece(melee.defenders[0]!)];
  const attacker = chargingTo === undefined ? leader : { ...leader, hex: chargingTo };
  const charge = attacker !== leader || (!melee.occasion && melee.defenders.includes(doneBy(at, leader).charged ?? -1));
  const clash = { melee, attacker, defender, charge };
  const lead = {
    me: attacker,
    declared: [melee.special, melee.occasion, charge && 'charge', melee.fierce && 'fierce'],
  };
  const supporters = piecesOf(at, melee.supporters);
  const attack = [...piecesOf(at, melee.attackers), ...supporters.filter(({ side }) => side === attacker.side)].map(
    (me) => shareOf(at, me === leader ? lead : { me }, 'att', clash),
  );
  const defence = [...piecesOf(at, melee.defenders), ...supporters.filter(({ side }) => side !== attacker.side)].map(
    (me) => shareOf(at, { me }, 'def', clash),
  );
  const att = attack.reduce((sum, { total }) => sum + total, 0);
  const def = defence.reduce((sum, { total }) => sum + total, 0);

  const gains = terms(at, lead, 'attackColumns', clash);
  const guards = terms(at, { me: defender }, 'defenceColumns', clash);
  // M9.5
  const against = is(defender, 'mounted') && melee.special !== 'unhorse' ? 'riders' : 'foot';
  const table = at.rules.meleeTable[against];
  const odds = Math.max(0, columnFor(table, Math.floor(att / def)));
  // M1.3
  const column = Math.min(table.columns.length - 1, Math.max(0, odds + sumOf(gains) - sumOf(guards)));
  const rollTerms = [...armourTerms(at, lead, defender, 'armour'), ...terms(at, lead, 'attackRoll', clash)];
  const read = cellsOf(table, column);
  return {
    melee,
    attacker,
    defender,
    charge,
    lead,
    shares: [...attack, ...defence],
    att,
    def,
    shifts: [...gains, ...guards],
    rollTerms,
    against,
    table,
    columns: [odds, column],
    cells: D10.map((face) => read[clampRoll(face + sumOf(rollTerms)) - 1]!),
  };
}

/** What a cell comes to, and each effect that changed it on the way. */
export function resultOf(
  at: MedievalPosition,
  reckoning: Reckoning,
  cell: Cell,
): { result: Result; changes: [Named, Result][] } {
  const changes: [Named, Result][] = [];
  let result: Result = cell;
  for (const effect of effectsOn(at, reckoning.lead, 'inflicts')) {
    const changed: Result | undefined = (effect.inflicts?.(reckoning, reckoning.attacker, at) || {})[result];
    if (changed) changes.push([effect, (result = changed)]);
  }
  return { result, changes };
}

function columnName({ table }: Reckoning, column: number): string {
  return table.columns[column] === 0 ? '<1:1' : `${table.columns[column]}:1`;
}

export function oddsName(reckoning: Reckoning): string {
  return columnName(reckoning, reckoning.columns[1]);
}

function shareReasons(
  at: MedievalPosition,
  { melee }: Reckoning,
  { man, value, base, terms: changes, total }: Share,
): Reason[] {
  const cause = value === 'def' && is(man, 'stunned') ? { name: 'stunned', rule: 'M2.3' } : weakness(at, man, value);
  const notes = [
    ...(melee.supporters.includes(man.id) ? [{ name: 'support', rule: 'M10.2' }] : []),
    ...(cause ? [cause] : []),
  ];
  const words = { man, value: text(`value.${value}`), base, total, notes: notes.map(({ name }) => nameOf(name)) };
  return [
    why(notes[0]?.rule ?? 'M2.1', notes.length > 0 ? 'share.noted' : 'share', words),
    ...changes.map(reasonFor),
    ...(changes.length > 0 ? [why('M6.3', 'share.total', words)] : []),
  ];
}

/** The whole working, in the order that a player would do it. */
export function workingOf(at: MedievalPosition, reckoning: Reckoning): Reason[] {
  const { shares, att, def, shifts, rollTerms, columns } = reckoning;
  return [
    ...shares.flatMap((share) => shareReasons(at, reckoning, share)),
    why('M6.1', 'odds', { att, def, odds: columnName(reckoning, columns[0]) }),
    ...shifts.map(reasonFor),
    ...(shifts.length > 0 ? [why('M6.3', 'odds.shifted', { odds: oddsName(reckoning) })] : []),
    ...rollTerms.map(reasonFor),
  ];
}

export function lookupOf(reckoning: Reckoning, total: number): TableLookup {
  const { table, against, columns } = reckoning;
  return {
    ...resultLookup(text(`table.${against}`), table, columns[1], total - 1),
    columns: table.columns.map((least) => (least === 0 ? '<1' : String(least))),
  };
}
