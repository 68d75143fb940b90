import { newPiece, NOBODY, type HexId, type HexState, type Piece } from '../../../engine';
import { AWAY, FIRE, HORSE, type MedievalPosition, type MedievalTurn } from './game';
import { fieldOf, placeAt } from './memo';
import { among, has, is, isActive, isDown, isMan } from './men';
import type { Works } from './survey';
import type { Footing, GroundTrait } from './tables/ground';

export function manAt(at: MedievalPosition, hex: HexId): Piece | undefined {
  return placeAt(at, hex).men.at(0);
}

export function structureAt(at: MedievalPosition, hex: HexId): Piece | undefined {
  return placeAt(at, hex).structure;
}

export function structuresAround(at: MedievalPosition, piece: Piece): Piece[] {
  return at.map.grid
    .around(piece.hex)
    .map((hex) => structureAt(at, hex))
    .filter((it) => it !== undefined);
}

export function worksOf(at: MedievalPosition, structure: Piece): Works {
  const works = at.survey.works[structure.id];
  if (!works) throw new Error(`Piece ${structure.id} is not a structure.`);
  return works;
}

export function thingAt(at: MedievalPosition, hex: HexId, type: string): Piece | undefined {
  for (const piece of at.piecesAt(hex)) if (piece.type === type) return piece;
  return undefined;
}

/** Nobody but `self`, and no horse, stands there. */
export function isFree(at: MedievalPosition, hex: HexId, self?: Piece): boolean {
  const { free, pieces } = placeAt(at, hex);
  return free || (self !== undefined && !pieces.some((it) => it !== self && (isMan(at, it) || it.type === HORSE)));
}

export function footingAt(at: MedievalPosition, hex: HexId): Footing {
  return placeAt(at, hex).footing;
}

export function groundIs(at: MedievalPosition, hex: HexId, trait: GroundTrait): boolean {
  return among(footingAt(at, hex).is, trait);
}

export function levelAt(at: MedievalPosition, hex: HexId): number {
  return placeAt(at, hex).level;
}

/** M20.3: the MP for a ladder or tower between two neighbours, if one joins them. */
function ascent(at: MedievalPosition, low: HexId, high: HexId, levels: number): number | undefined {
  const structure = structureAt(at, low);
  const climbs = structure && worksOf(at, structure).climbs;
  if (!climbs || levels > climbs.levels) return undefined;
  const leans = climbs.all || structure.facing === at.map.grid.direction(low, high);
  return leans ? levels * climbs.cost : undefined;
}

/** M4.3: how two neighbours are joined. 0 is by plain ground, more is the MP of a ladder, and Infinity is a ledge. */
function joint(at: MedievalPosition, from: HexId, to: HexId): number {
  const rise = levelAt(at, to) - levelAt(at, from);
  if (rise === 0) return 0;
  if (Math.abs(rise) === 1 && (groundIs(at, from, 'links') || groundIs(at, to, 'links'))) return 0;
  return (rise > 0 ? ascent(at, from, to, rise) : ascent(at, to, from, -rise)) ?? Infinity;
}

/** M1.4 */
export function inReach(at: MedievalPosition, from: HexId, to: HexId): boolean {
  return at.map.grid.distance(from, to) === 1 && joint(at, from, to) < Infinity;
}

export function neighboursOf(at: MedievalPosition, hex: HexId): Piece[] {
  const found: Piece[] = [];
  const field = fieldOf(at);
  for (const next of at.map.grid.around(hex)) {
    for (const man of field.place(next).men) {
      // Kept in id order as they come, since sorting a few is slow.
      let place = found.length;
      for (; place > 0 && found[place - 1]!.id > man.id; place--) found[place] = found[place - 1]!;
      found[place] = man;
    }
  }
  return found;
}

function engages(at: MedievalPosition, other: Piece, man: Piece, hex: HexId): boolean {
  return other.side !== man.side && isActive(other) && inReach(at, hex, other.hex);
}

/** The active enemies who have a man in reach, or would have in another hex. */
export function engagers(at: MedievalPosition, man: Piece, hex = man.hex): Piece[] {
  return neighboursOf(at, hex).filter((other) => engages(at, other, man, hex));
}

export function isEngaged(at: MedievalPosition, man: Piece, hex = man.hex): boolean {
  const field = fieldOf(at);
  for (const next of at.map.grid.around(hex)) {
    const { free, men } = field.place(next);
    if (!free) for (const other of men) if (engages(at, other, man, hex)) return true;
  }
  return false;
}

/** The MP to enter a hex, whatever its level: Infinity if he cannot so much as cross it (M4.2, M4.4, M4.5, M14.5). */
export function entryCost(at: MedievalPosition, man: Piece, hex: HexId, mounted = is(man, 'mounted')): number {
  const { footing, men, toll } = placeAt(at, hex);
  const cost = mounted ? footing.horse : footing.foot;
  if (cost === null || toll === 0 || (among(footing.is, 'deep') && has(at, man, 'armour'))) return Infinity;
  let more = 0;
  for (const other of men) {
    if (other === man) continue;
    if (!isDown(other) && (mounted || other.side !== man.side || is(other, 'mounted'))) return Infinity;
    // M11.3
    if (is(other, 'prone')) more++;
  }
  return cost * toll + more;
}

/** The MP for one step between neighbours. M17.2: a spear wall pays one more. */
export function stepCost(
  at: MedievalPosition,
  man: Piece,
  from: HexId,
  to: HexId,
  mounted = is(man, 'mounted'),
): number {
  const entry = entryCost(at, man, to, mounted);
  if (entry === Infinity) return Infinity;
  const ladder = joint(at, from, to);
  if (mounted && ladder > 0) return Infinity;
  return (ladder || entry) + (is(man, 'spear-wall') ? 1 : 0);
}

/** The neighbours he could step into and stay in. */
export function freeSteps(at: MedievalPosition, man: Piece, mounted = is(man, 'mounted')): HexId[] {
  return at.map.grid
    .around(man.hex)
    .filter((to) => isFree(at, to) && stepCost(at, man, man.hex, to, mounted) < Infinity);
}

/** M14.2: brush, floors, and any structure but a wall. */
export function canCatchFire(at: MedievalPosition, hex: HexId): boolean {
  if (thingAt(at, hex, FIRE)) return false;
  return structureAt(at, hex) ? !groundIs(at, hex, 'masonry') : groundIs(at, hex, 'flammable');
}

export function changeHex(turn: MedievalTurn, hex: HexId, change: HexState): void {
  turn.emit({ kind: 'hex', hex, state: { ...turn.board.hexes[hex], ...change } });
}

/** Puts a horse, a body or a fire on the field. */
export function addThing(turn: MedievalTurn, type: string, hex: HexId, more?: Partial<Piece>): Piece {
  const id = turn.board.pieces.length;
  turn.emit({ kind: 'add', piece: newPiece({ id, side: NOBODY, type, strength: 1, hex, ...more }) });
  return turn.piece(id);
}

export function clearAway(turn: MedievalTurn, thing: Piece): void {
  turn.emit({ kind: 'leave', piece: thing.id, zone: AWAY });
}
