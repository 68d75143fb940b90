import {
  because,
  enemyOf,
  sideNamed,
  text,
  who,
  type HexId,
  type Piece,
  type Reason,
  type SideId,
} from 'hexfield/game';
import type { TableLookup, Text } from 'hexfield/game';
import { columnFor } from './columns';
import type { At, Field } from './game';
import { hexsidesAt } from './ground';
import type { Feature } from './survey';
import { adjoinsEnemy, attackOf, defenceOf, is, printed, rowOf } from './units';

/** What the ground does for the defenders of one hex. */
export interface Cover {
  features: Feature[];
  multiplier: number;
  shift: number;
  modifier: number;
}

/** C3.2, C3.4, C3.5. `from` are the hexes of the attackers. */
export function coverAt(at: At, hex: HexId, defender: SideId, from: readonly HexId[]): Cover {
  const sides = from.map((place) => at.map.grid.direction(hex, place)).filter((side) => side >= 0);
  const crossed = (sides.length > 0 ? hexsidesAt(at, hex, sides[0]!) : []).filter(({ name }) =>
    sides.every((side) => hexsidesAt(at, hex, side).some((other) => other.name === name)),
  );
  const features = [at.survey.terrain[hex]!, ...crossed].filter(
    ({ row: { helps } }) => helps === undefined || sideNamed(at.scenario, helps) === defender,
  );
  const multipliers = features.map(({ row }) => row.multiplier ?? 1).filter((multiplier) => multiplier !== 1);
  return {
    features,
    multiplier: multipliers.length > 0 ? Math.max(...multipliers) : 1,
    shift: features.reduce((sum, { row }) => sum + (row.shift ?? 0), 0),
    modifier: features.reduce((sum, { row }) => sum + (row.modifier ?? 0), 0),
  };
}

export interface Reckoning {
  attack: number;
  defence: number;
  /** C6.5: some factors are not known to the attacker, and are left out. */
  unknown: boolean;
  /** Before shifts; -1 is below the first. */
  reached: number;
  shift: number;
  column: number;
  modifier: number;
  covers: Cover[];
  /** Of those, the one whose shift and modifier count. */
  best: Cover;
}

/** C7.3: those that the attacker knows of, and that add to the defence. */
export function holdersOf(at: At, hex: HexId): Piece[] {
  return at.piecesAt(hex).filter(({ id, hidden }) => !hidden && !at.vars.retreated.includes(id));
}

/** C1.5: the best shift of any attacker, and the worst. */
function shiftOf(at: At, units: readonly Piece[]): number {
  const shifts = units.map((unit) => rowOf(at, unit).shift ?? 0);
  return Math.max(0, ...shifts) + Math.min(0, ...shifts);
}

/** C6.5 */
export function shifted({ survey }: Pick<At, 'survey'>, reached: number, shift: number): number {
  return Math.max(0, Math.min(survey.columns.length - 1, Math.max(0, reached) + shift));
}

/** C6.4, C6.5. Until a combat is `open`, fog may be hiding some of the defenders. */
export function reckon(at: At, units: readonly Piece[], hexes: readonly HexId[], open = false): Reckoning {
  const defender = enemyOf(units[0]!.side);
  const from = units.map(({ hex }) => hex);
  const covers = hexes.map((hex) => coverAt(at, hex, defender, from));
  const holders = hexes.map((hex) => holdersOf(at, hex));
  const attack = units.reduce((sum, unit) => sum + attackOf(at, unit), 0);
  const defence = holders.reduce(
    (sum, stack, index) => sum + covers[index]!.multiplier * stack.reduce((all, unit) => all + defenceOf(at, unit), 0),
    0,
  );
  const fogged = !open && at.rules.fog && hexes.some((hex) => !adjoinsEnemy(at, hex, defender));
  const unknown = fogged || [units, ...holders].some((some) => some.some((unit) => printed(at, unit).untried));
  const best = covers.reduce((a, b) => (b.shift < a.shift || (b.shift === a.shift && b.modifier < a.modifier) ? b : a));
  const [reached, shift] = [columnFor(at.survey.columns, attack, defence), best.shift + shiftOf(at, units)];
  return {
    attack,
    defence,
    unknown,
    reached,
    shift,
    column: shifted(at, reached, shift),
    modifier: best.modifier,
    covers,
    best,
  };
}

export function figure(value: number): number {
  return Math.round(value * 100) / 100;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function featureName({ rules }: Pick<Field, 'rules'>, { name, row }: Feature): Text {
  return text(`${rules.hexsides[name] === row ? 'hexside' : 'terrain'}.${name}`);
}

function sumOf(at: At, units: readonly Piece[], factor: typeof attackOf): string {
  return units.map((unit) => (printed(at, unit).untried ? '?' : figure(factor(at, unit)))).join(' + ') || '0';
}

function shiftReason(rule: string, cause: Text, shift: number): Reason {
  return because(rule, shift < 0 ? 'why.shiftLeft' : 'why.shiftRight', { cause, count: Math.abs(shift) });
}

/** Each line of the working, in order. */
export function reasonsFor(at: At, units: readonly Piece[], hexes: readonly HexId[], found: Reckoning): Reason[] {
  const { columns } = at.rules.combat;
  const halved = units.filter((unit) => is(unit, 'unsupplied') && at.rules.supply && at.rules.supply.halves);
  const reasons = [
    because('C6.4', 'why.attack', { sum: sumOf(at, units, attackOf) }, { pieces: units.map(({ id }) => id) }),
  ];
  if (halved.length > 0) reasons.push(because('C8.2', 'why.halved', { units: halved.map(who) }));
  if (at.rules.attackTimes !== 1) reasons.push(because('C6.11', 'why.times', { times: at.rules.attackTimes }));
  for (const [index, hex] of hexes.entries()) {
    const { multiplier, features } = found.covers[index]!;
    const spent = at.piecesAt(hex).filter(({ id, hidden }) => !hidden && at.vars.retreated.includes(id));
    const source = multiplier !== 1 && features.find(({ row }) => row.multiplier === multiplier);
    reasons.push(because('C6.4', 'why.defence', { hex: { hex }, sum: sumOf(at, holdersOf(at, hex), defenceOf) }));
    if (spent.length > 0) reasons.push(because('C7.3', 'why.retreated', { units: spent.map(who) }));
    if (source) reasons.push(because('C3.4', 'why.multiplier', { cause: featureName(at, source), multiplier }));
  }
  const odds = {
    attack: figure(found.attack),
    defence: figure(found.defence),
    column: columns[Math.max(0, found.reached)]!,
  };
  if (found.unknown) reasons.push(because('C6.5', 'why.unknown'));
  else
    reasons.push(
      found.reached < 0
        ? because('C6.5', 'why.below', odds)
        : because('C6.4', at.survey.columns[0]!.kind === 'ratio' ? 'why.odds' : 'why.difference', odds),
    );
  for (const feature of found.best.features) {
    const [{ shift, modifier }, cause] = [feature.row, featureName(at, feature)];
    if (shift) reasons.push(shiftReason('C3.4', cause, shift));
    if (modifier) reasons.push(because('C3.4', 'why.modifier', { cause, modifier: signed(modifier) }));
  }
  if (found.shift !== found.best.shift)
    reasons.push(shiftReason('C1.5', text('why.special'), found.shift - found.best.shift));
  if (found.shift !== 0 && !found.unknown)
    reasons.push(because('C6.5', 'why.shifted', { column: columns[found.column]! }));
  return reasons;
}

/** C6.6 */
export function rowFor({ rules: { combat } }: Pick<Field, 'rules'>, total: number): number {
  return Math.max(0, Math.min(combat.table.length - 1, total - (combat.from ?? combat.dice)));
}

export function resultsTable({ rules: { combat } }: Pick<Field, 'rules'>, column = -1, row = -1): TableLookup {
  const rows = combat.table.map((cells, index) => [String(index + (combat.from ?? combat.dice)), ...cells] as const);
  return { title: text('chart.combat'), columns: combat.columns, rows, row, column };
}

const sums = new Map<string, number[]>();

/** C6.6: the chance of each cell of a column, under a modifier. */
export function chancesIn(field: Pick<Field, 'rules'>, column: number, modifier: number): Map<string, number> {
  const { dice, sides, table } = field.rules.combat;
  if (!sums.has(`${dice}d${sides}`)) {
    let totals = [1];
    for (let die = 0; die < dice; die++) {
      const before = totals;
      const within = (total: number): number[] => before.slice(Math.max(0, total - sides), total);
      totals = Array.from(
        { length: before.length + sides },
        (_, total) => within(total).reduce((a, b) => a + b, 0) / sides,
      );
    }
    sums.set(`${dice}d${sides}`, totals);
  }
  const chances = new Map<string, number>();
  for (const [total, chance] of sums.get(`${dice}d${sides}`)!.entries()) {
    const cell = table[rowFor(field, total + modifier)]![column] ?? '';
    if (chance > 0) chances.set(cell, (chances.get(cell) ?? 0) + chance);
  }
  return chances;
}
