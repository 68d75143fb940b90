import { NOWHERE, turned, type Direction, type Grid, type HexId, type Piece } from '../../../engine';
import { cellsOf, columnFor, oncePer } from '../../../mechanics';
import { facingOf } from '../rules/facing';
import type { NapoleonicPosition } from '../rules/game';
import { admits, formationOf, groundAt, is, isGeneral, typeOf, unitAt } from '../rules/pieces';
import { resultOf } from '../rules/reckoning';
import type { Formation, Rules, Terrain, UnitType } from '../rules/tables';
import { tuningOf } from './tuning';

/** A unit as it stands, or might. */
export interface Post {
  unit: Piece;
  type: UnitType;
  hex: HexId;
  facing: Direction;
  formation: Formation | undefined;
  shaken: boolean;
  ground: Terrain;
  led: boolean;
  /** What it must roll to pass a plain morale test. */
  nerve: number;
  /** What special rules add to the cost of losing it, and of losing its general. */
  stake: number;
  generalStake: number;
  /** The steady friends beside it, who test if it routs (N8.6). */
  friends: number;
}

export const SP = 0.07;
export const SHAKEN = 0.16;
export const GENERAL = 0.35;

export function worthOf({ strength }: Piece): number {
  return 0.8 + SP * strength;
}

/** X4.1 */
function ownFigure({ own }: Piece, figure: 'fire' | 'melee' | 'morale'): number {
  return own ? Number(own[figure] ?? 0) : 0;
}

export function postOf(at: NapoleonicPosition, unit: Piece, hex = unit.hex): Post {
  const { morale } = at.rules;
  const [type, ground] = [typeOf(at, unit), groundAt(at, hex)];
  const general = at.piecesAt(hex).find((piece) => isGeneral(piece) && piece.side === unit.side);
  const led = general !== undefined;
  let friends = 0;
  for (const next of at.map.grid.around(hex)) {
    const other = unitAt(at, next);
    if (other?.side === unit.side && other !== unit && !is(other, 'shaken')) friends++;
  }
  let nerve = unit.strength + morale.friend * Math.min(friends, morale.mostFriends);
  nerve += (led ? morale.general : 0) + (ground.cover ? morale.cover : 0);
  nerve += type.arm === 'artillery' ? morale.artillery : 0;
  const shaken = is(unit, 'shaken');
  nerve += ownFigure(unit, 'morale');
  const [facing, formation] = [facingOf(unit), formationOf(unit)];
  const [stake, generalStake] = [at.aims?.stake(unit) ?? 0, (general && at.aims?.stake(general)) ?? 0];
  return { unit, type, hex, facing, formation, shaken, ground, led, nerve, stake, generalStake, friends };
}

/** The way from one hex to another, in sixths of a turn clockwise from the east. */
export function bearing(grid: Grid, from: HexId, to: HexId): number {
  const [across, down] = [grid.across(to) - grid.across(from), grid.down(to) - grid.down(from)];
  return (6 + (Math.atan2(down * Math.sqrt(3), across) * 3) / Math.PI) % 6;
}

/** How far a bearing is from a facing: up to ½ is in its arc (N5.1), and 3 is dead astern. */
export function askew(facing: Direction, towards: number): number {
  const turn = Math.abs(towards - facing - 0.5);
  return Math.min(turn, 6 - turn);
}

/** One column of a table. */
interface Column {
  losses: number[];
  mean: number;
  stars: number;
}

function columnsOf(table: Rules['fireTable']): Column[] {
  return table.columns.map((_, column) => {
    const results = cellsOf(table, column).map(resultOf);
    const losses = results.map(({ loss }) => loss);
    const stars = results.filter(({ star }) => star).length / results.length;
    return { losses, mean: losses.reduce((sum, loss) => sum + loss) / losses.length, stars };
  });
}

/** The chance that one column beats another, and by how much when it does. */
function beating(ours: Column, theirs: Column): { chance: number; by: number } {
  const leads = ours.losses.flatMap((loss) => theirs.losses.map((other) => loss - other));
  const wins = leads.filter((lead) => lead > 0);
  return { chance: wins.length / leads.length, by: wins.reduce((sum, lead) => sum + lead / wins.length, 0) };
}

const tablesOf = oncePer(
  (at: NapoleonicPosition) => at.rules,
  ({ rules }) => {
    const melee = columnsOf(rules.meleeTable);
    const beats = melee.map((ours) => melee.map((theirs) => beating(ours, theirs)));
    return { fire: columnsOf(rules.fireTable), melee, beats };
  },
);

/** N8.1: the chance of failing a test by at least so much. */
function fails(nerve: number, margin: number): number {
  return Math.max(0, Math.min(0.95, (21 - nerve - margin) / 20));
}

function routLoss(at: NapoleonicPosition, post: Post): number {
  const general = post.led ? GENERAL + post.generalStake : 0;
  return worthOf(post.unit) + post.stake + general + tuningOf(at).contagion * post.friends;
}

/** N5.5, N5.6, N5.9: what a shot should cost its target. */
export function shotGain(at: NapoleonicPosition, firer: Post, target: Post, range: number): number {
  const { fireFactors, fireShifts: by, fireTable, morale } = at.rules;
  const row = firer.type.arm === 'artillery' ? 'artillery' : firer.formation;
  const start = columnFor(fireTable, firer.unit.strength * ((row && fireFactors[row][range - 1]) ?? 0));
  let shift = (firer.shaken ? by.shaken : 0) + (target.ground.cover ? by.cover : 0) + ownFigure(firer.unit, 'fire');
  if (target.type.arm === 'artillery') shift += by.artillery;
  else if (target.formation && target.formation !== 'line') shift += by.dense;
  const { fire } = tablesOf(at);
  const column = start < 0 ? undefined : fire[Math.min(fire.length - 1, start + shift)];
  if (!column) return 0;
  const nerve = target.nerve - column.mean - 1;
  const test = fails(nerve, morale.routsFrom) * routLoss(at, target) + (target.shaken ? 0 : fails(nerve, 1) * SHAKEN);
  return (
    SP * column.mean +
    Math.min(1, column.mean / 3) * test +
    (target.led ? (GENERAL + target.generalStake) * column.stars : 0)
  );
}

/** N7.1, N7.2, N7.3 */
function meleeColumn({ rules }: NapoleonicPosition, post: Post, enemy: Post, shift: number): number {
  const { type, formation, shaken, led, unit } = post;
  const horse = type.traits.includes('heavy') ? 'heavy-horse' : 'light-horse';
  const factors = rules.meleeFactors[type.arm === 'cavalry' ? horse : (formation ?? 'artillery')];
  const factor = factors[enemy.type.arm === 'cavalry' ? 'cavalry' : enemy.formation === 'square' ? 'square' : 'foot'];
  const start = Math.max(0, columnFor(rules.meleeTable, unit.strength * (shaken ? Math.min(1, factor) : factor)));
  const shifted =
    start +
    shift +
    ownFigure(unit, 'melee') +
    (shaken ? rules.meleeShifts.shaken : 0) +
    (led ? rules.meleeShifts.general : 0);
  return Math.max(0, Math.min(rules.meleeTable.columns.length - 1, shifted));
}

/** N7.5: what a melee should cost one side of it. */
function meleeLoss(at: NapoleonicPosition, post: Post, own: number, against: number, trapped: boolean): number {
  const { melee, beats } = tablesOf(at);
  const { mean, stars } = melee[against]!;
  const { chance, by } = beats[against]![own]!;
  const doomed = trapped || post.unit.strength <= mean;
  const rout = doomed ? 1 : fails(post.nerve - mean - 1.5 * by, at.rules.morale.routsFrom);
  return (
    SP * mean +
    chance * (rout * routLoss(at, post) + (1 - rout) * SHAKEN) +
    (post.led ? (GENERAL + post.generalStake) * stars : 0)
  );
}

/** How a charge meets its target. */
export interface Contact {
  flank: boolean;
  /** Whether a friend of the charger, and of the target, has the other in its front (N7.3). */
  helped: boolean;
  resisted: boolean;
  /** The target cannot retreat (N8.4, N8.5). */
  trapped: boolean;
}

/** N7.3: whether a steady unit of a side, other than `self`, has a hex in its front. */
function isFaced(at: NapoleonicPosition, hex: HexId, self: Piece): boolean {
  const { grid } = at.map;
  return grid.around(hex).some((next) => {
    const unit = unitAt(at, next);
    if (!unit || unit === self || unit.side !== self.side || is(unit, 'shaken')) return false;
    return formationOf(unit) === 'square' || askew(facingOf(unit), grid.direction(next, hex)) < 1;
  });
}

/** N6.2: a charge that strikes from a hex beside its target. */
export function contactFrom(at: NapoleonicPosition, charger: Post, target: Post, from: HexId): Contact {
  const { grid } = at.map;
  const side = grid.direction(target.hex, from);
  const open = (turn: number): boolean => {
    const hex = grid.neighbour(target.hex, turned(side, turn));
    return (
      hex === NOWHERE ||
      ((unitAt(at, hex) ?? target.unit) === target.unit && admits(groundAt(at, hex), target.type.arm))
    );
  };
  return {
    flank: target.formation !== 'square' && askew(target.facing, side) > 1,
    helped: isFaced(at, target.hex, charger.unit),
    resisted: isFaced(at, from, target.unit),
    trapped: target.type.traits.includes('cumbersome') || !(open(3) || open(2) || open(4)),
  };
}

function meleeGain(at: NapoleonicPosition, charger: Post, target: Post, contact: Contact): number {
  const { flank, helped, resisted, trapped } = contact;
  const by = at.rules.meleeShifts;
  const hindered = target.ground.cover || (target.ground.high && !charger.ground.high);
  const counters = !flank && !target.shaken && target.type.arm === 'cavalry';
  const shift = by.charging + (flank ? by.flank : 0) + (hindered ? by.ground : 0) + (helped ? by.support : 0);
  const ours = meleeColumn(at, charger, target, shift);
  const theirs = meleeColumn(at, target, charger, (counters ? by.charging : 0) + (resisted ? by.support : 0));
  const blown = 0.6 * SHAKEN * (Number(charger.type.arm === 'cavalry') - Number(counters));
  return meleeLoss(at, target, theirs, ours, trapped) - meleeLoss(at, charger, ours, theirs, false) - blown;
}

/** N6.1, N1.6 */
export function mayCharge({ type, shaken, formation }: Post, target: Post): boolean {
  if (shaken || type.arm === 'artillery' || formation === 'square') return false;
  return type.arm === 'cavalry' ? target.ground.entry === 'all' : target.type.arm !== 'cavalry';
}

/** N6.3, N6.4, N6.5: what a charge should gain against the target's best answer. */
export function chargeGain(at: NapoleonicPosition, charger: Post, target: Post, contact: Contact, gap: number): number {
  const { flank, trapped } = contact;
  const { morale } = at.rules;
  const horse = charger.type.arm === 'cavalry';
  let nerve = target.nerve + (flank ? morale.flank : 0) + (target.shaken ? morale.shaken : 0);
  if (horse && target.formation === 'square') nerve += morale.square;
  const gives = fails(nerve, morale.retreatsFrom);
  const routs = trapped ? gives : fails(nerve, morale.routsFrom);

  let melee = meleeGain(at, charger, target, contact);
  if (!flank && !target.shaken && target.type.arm !== 'cavalry') {
    const squares = horse && target.formation && gap > 1;
    const reaction = squares ? meleeGain(at, charger, { ...target, formation: 'square' }, contact) : Infinity;
    melee += 0.8 * (Math.min(reaction, melee - shotGain(at, target, charger, 1)) - melee);
  }
  const gain = routs * routLoss(at, target) + (gives - routs) * SHAKEN + (1 - gives) * melee;
  return !trapped && !target.shaken && target.type.traits.includes('evades')
    ? Math.min(gain, 0.05 + 0.15 * gain)
    : gain;
}
