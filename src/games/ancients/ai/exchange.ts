import { NOWHERE, type HexId, type Piece } from '../../../engine';
import { oncePer } from '../../../mechanics';
import { groundAt, rowsFromBaseline } from '../rules/field';
import type { AncientsPosition } from '../rules/game';
import { isLeader, leaderAt, typeOf } from '../rules/pieces';
import type { Cell } from '../rules/tables/dice';
import type { Terrain } from '../rules/tables/terrain';
import type { UnitType } from '../rules/tables/units';
import { tuningOf } from './tuning';

/** A type of unit, digested for quick estimates. */
export interface Kind {
  type: UnitType;
  foot: boolean;
  elephant: boolean;
  fierce: boolean;
  armoured: boolean;
  /** The share of faces that hit it: by its class, by swords, by a leader's helmets, and from a shot. */
  exposure: Record<'hit' | 'sword' | 'led' | 'shot', number>;
  /** In banners, at full strength. */
  worth: number;
}

/** A unit where it stands, or might. */
export interface Post {
  unit: Piece;
  kind: Kind;
  hex: HexId;
  ground: Terrain;
  /** A leader is with it or beside it. */
  led: boolean;
  escorts: boolean;
  friends: number;
  /** It may ignore a flag. */
  steady: boolean;
  /** How many hexes it could retreat. */
  room: number;
  /** What special rules add to the cost of losing it, and of losing its leader. */
  stake: number;
  leaderStake: number;
  lastBlock: number;
  /** The way to it from every hex, once that has been asked. */
  ways: Int32Array | undefined;
}

export const LEADER_WORTH = 1.3;
const FLAG = 1 / 6;

function kindOf({ rules }: AncientsPosition, type: UnitType): Kind {
  const elephant = type.arm === 'elephant';
  const row = elephant ? 'elephants' : type.class;
  const share = (cells: readonly Cell[], cell: Cell): number => cells.filter((it) => it === cell).length / cells.length;
  const melee = (cell: Cell): number => share(rules.meleeTable[row], cell);
  return {
    type,
    foot: type.arm === 'foot',
    elephant,
    fierce: type.traits.includes('fierce'),
    armoured: type.traits.includes('armoured'),
    exposure: { hit: melee('hit'), sword: melee('sword'), led: melee('led'), shot: share(rules.fireTable[row], 'hit') },
    worth: 1 + 0.06 * (elephant ? 4 : type.dice),
  };
}

export const kindsOf = oncePer(
  (at: AncientsPosition) => at.rules,
  (at) => new Map(Object.entries(at.rules.units).map(([name, type]) => [name, kindOf(at, type)])),
);

const specialKinds = new WeakMap<UnitType, Kind>();

/** X4.1 */
function specialKind(at: AncientsPosition, unit: Piece): Kind {
  const type = typeOf(at, unit);
  if (!specialKinds.has(type)) specialKinds.set(type, kindOf(at, type));
  return specialKinds.get(type)!;
}

/** A2.2: losses never reduce dice, so the last block is worth the most. */
export function worthOf({ kind: { worth, type }, lastBlock }: Post, strength: number): number {
  return strength <= 0 ? 0 : worth * (lastBlock + (1 - lastBlock) * Math.min(1, strength / type.blocks));
}

/** A leader goes along with his unit (A5.3). */
export function postOf(at: AncientsPosition, unit: Piece, hex = unit.hex): Post {
  const { grid } = at.map;
  const kind = unit.own ? specialKind(at, unit) : kindsOf(at).get(unit.type)!;
  const escorts = at.piecesAt(unit.hex).length > 1 || (hex !== unit.hex && at.piecesAt(hex).length > 0);
  let [led, friends, room] = [escorts, 0, 0];
  for (const next of grid.around(hex)) {
    const pieces = at.piecesAt(next);
    if (next === unit.hex || pieces[0]?.side !== unit.side) continue;
    friends++;
    led ||= pieces.length > 1 || isLeader(pieces[0]);
  }
  for (const direction of at.survey.rear[unit.side]!) {
    const rear = grid.neighbour(hex, direction);
    if (rear === NOWHERE || (rear !== unit.hex && at.piecesAt(rear).length > 0)) continue;
    if (groundAt(at, rear).entry !== 'impassable') room = rowsFromBaseline(at, unit.side, hex);
  }
  const ground = groundAt(at, hex);
  const steady = !kind.elephant && (escorts || friends >= at.rules.support || (kind.foot && ground.footIgnoreFlag));
  const stake = at.aims?.stake(unit) ?? 0;
  const leader = at.aims && escorts && (leaderAt(at, unit.hex) ?? leaderAt(at, hex));
  const leaderStake = leader ? at.aims.stake(leader) : 0;
  return {
    unit,
    kind,
    hex,
    ground,
    led,
    escorts,
    friends,
    steady,
    room,
    stake,
    leaderStake,
    lastBlock: tuningOf(at).lastBlock,
    ways: undefined,
  };
}

/** Several times quicker than `**`, for so few dice. */
function power(chance: number, dice: number): number {
  let product = 1;
  for (let die = 0; die < dice; die++) product *= chance;
  return product;
}

/** The chance that the target of the latest `harm` is left standing. */
let survives = 1;

/** What a roll should cost its target, in banners. */
function harm(dice: number, chance: number, target: Post): number {
  const { unit, escorts, stake, leaderStake } = target;
  const hit = Math.min(chance, 0.9);
  let exactly = power(1 - hit, dice);
  let left = 0;
  const unhurt = exactly;
  survives = 0;
  for (let hits = 0; hits < unit.strength && hits <= dice; hits++) {
    survives += exactly;
    left += exactly * worthOf(target, unit.strength - hits);
    exactly *= ((dice - hits) / (hits + 1)) * (hit / (1 - hit));
  }
  // A11.1, A11.2
  const leader = escorts ? (LEADER_WORTH + leaderStake) * ((1 - survives) / 5 + (survives - unhurt) / 36) : 0;
  const whole = worthOf(target, unit.strength);
  return (whole - left) * (stake === 0 ? 1 : 1 + stake / whole) + leader;
}

/** A9.4: a flag is as good as a hit on a unit that cannot give way. */
function crush({ kind, room, steady }: Post): number {
  return FLAG * Math.min(2, Math.max(0, kind.type.retreat - room)) * (steady ? 0.3 : 1);
}

function closeDice({ unit, kind, ground }: Post, target: Post, back: boolean): number {
  const { type } = kind;
  let dice = kind.elephant ? target.kind.type.elephantDice : back ? type.battleBack : type.dice;
  if (kind.fierce && unit.strength >= type.blocks) dice++;
  const slope = ground.hillCaps ? ground.hillCaps[kind.foot ? 'foot' : 'mounted'] : target.ground.hillCaps?.uphill;
  dice = Math.min(dice - ground.fewerDice, ground.closeCap ?? dice, target.ground.closeCap ?? dice, slope ?? dice);
  return Math.max(0, dice);
}

function closeChance({ kind, led }: Post, target: Post): number {
  const { hit, sword, led: helmet } = target.kind.exposure;
  const parried = target.kind.armoured || (target.kind.foot && target.ground.footCancelSword);
  const swords = kind.type.swordsHit ? sword * (parried ? 0.3 : kind.elephant ? 1.4 : 1) : 0;
  return hit + swords + (led ? helmet : 0) + crush(target);
}

/** What an attack should gain if its target stands, the battle back deducted. */
export function clashGain(attacker: Post, target: Post, extraDice: number): number {
  const dice = closeDice(attacker, target, false) + extraDice;
  const dealt = harm(dice, closeChance(attacker, target), target);
  const unflagged = power(1 - FLAG, dice) * (target.steady ? 1 + dice / 5 : 1);
  const stays = survives * (target.room === 0 ? 1 : unflagged);
  return dealt - stays * harm(closeDice(target, attacker, true), closeChance(target, attacker), attacker);
}

/** A8.2 */
export function pursuitGain(attacker: Post, target: Post, extraDice: number): number {
  return harm(closeDice(attacker, target, false) + extraDice, target.kind.exposure.hit, target);
}

/** What an attack should gain against the target's better answer. */
export function attackGain(attacker: Post, target: Post, extraDice = 0): number {
  const clash = clashGain(attacker, target, extraDice);
  const { evades } = target.kind.type;
  const outruns = evades === 'all' || (evades !== 'none' && (attacker.kind.foot || attacker.kind.elephant));
  return outruns && target.room > 0 ? Math.min(clash, pursuitGain(attacker, target, extraDice) + 0.02) : clash;
}

export function shotGain(shooter: Post, target: Post, dice: number): number {
  const capped = Math.min(dice, shooter.ground.fireCapFrom ?? dice, target.ground.fireCapInto ?? dice);
  return harm(capped, target.kind.exposure.shot + crush(target), target);
}

export function leaderWorth({ aims }: AncientsPosition, leader: Piece): number {
  return LEADER_WORTH + (aims?.stake(leader) ?? 0);
}

/** A11.4: a lone leader falls to any helmet. */
export function huntGain(
  at: AncientsPosition,
  { kind }: Post,
  leader: Piece,
  dice = kind.elephant ? 1 : kind.type.dice,
): number {
  return leaderWorth(at, leader) * (1 - (5 / 6) ** dice);
}
