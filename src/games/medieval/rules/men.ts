import { enemyOf, NOWHERE, withOwn, type HexId, type Piece, type PieceId, type SideId } from '../../../engine';
import { LOST } from '../../../mechanics';
import type { Activity, MedievalPosition, MedievalSetting, MedievalTurn, State } from './game';
import { armyOf, fieldOf, perMuster } from './memo';
import type { Kit } from './survey';
import type { Trait } from './tables/men';

/** M2.2: a character's or a horse's strength. */
export const HEALTHY = 2;
export const WOUNDED = 1;

type Surveyed = Pick<MedievalSetting, 'survey'>;

export function isMan({ survey }: Surveyed, piece: Piece): boolean {
  return survey.kits[piece.id] !== undefined;
}

export function kitOf({ survey }: Surveyed, man: Piece): Kit {
  const kit = withOwn(survey.kits[man.id], man.own);
  if (!kit) throw new Error(`Piece ${man.id} is not a character.`);
  return kit;
}

/** `includes` is a call out of compiled code, which costs more than searching these short lists. */
export function among<Name extends string>(list: readonly Name[], item: Name): boolean {
  for (let index = 0; index < list.length; index++) if (list[index] === item) return true;
  return false;
}

export function is(piece: Piece, state: State): boolean {
  return among(piece.markers, state);
}

/** M18.4: Faith lends some traits for a while, as markers. */
export function has({ survey }: Surveyed, man: Piece, trait: Trait): boolean {
  const kit = withOwn(survey.kits[man.id], man.own);
  return (kit !== undefined && among(kit.traits, trait)) || among(man.markers, trait);
}

export function mark(turn: MedievalTurn, piece: Piece, state: State, on = true): void {
  if (is(piece, state) !== on) turn.emit({ kind: 'mark', piece: piece.id, marker: state, on });
}

export function unmark(turn: MedievalTurn, piece: Piece, ...states: State[]): void {
  if (piece.markers.length > 0) for (const state of states) mark(turn, piece, state, false);
}

/** A count kept with a piece; 0 until it is set. */
export function count(piece: Piece, name: string): number {
  return Number(piece.props[name] ?? 0);
}

export function setCount(turn: MedievalTurn, piece: Piece, name: string, value: number): void {
  if (count(piece, name) !== value) turn.emit({ kind: 'prop', piece: piece.id, name, value });
}

export function onField(piece: Piece): boolean {
  return piece.hex !== NOWHERE;
}

export function isDead(man: Piece): boolean {
  return man.zone === LOST;
}

export function isWounded(man: Piece): boolean {
  return man.strength === WOUNDED;
}

/** M1.4 */
export function isActive(man: Piece): boolean {
  return onField(man) && !is(man, 'stunned') && !is(man, 'rout') && !is(man, 'captive');
}

export function isDown(man: Piece): boolean {
  return is(man, 'stunned') || is(man, 'prone');
}

export function isUpright(man: Piece): boolean {
  return !isDown(man) && !is(man, 'kneeling');
}

export function isShaken(man: Piece): boolean {
  return is(man, 'panic') || is(man, 'rout');
}

/** Active, on his feet or knees, and in his right mind. */
export function isFit(man: Piece): boolean {
  return isActive(man) && !is(man, 'prone') && !is(man, 'panic');
}

export function hasShield(at: Surveyed, man: Piece): boolean {
  return has(at, man, 'shield') || has(at, man, 'pavise');
}

export function isElite(at: Surveyed, man: Piece): boolean {
  return kitOf(at, man).quality === 'elite';
}

/** M18.5 */
export function hates(at: Surveyed, man: Piece, enemy: Piece): boolean {
  return has(at, man, 'hatred') && man.side !== enemy.side && (kitOf(at, man).hates?.includes(enemy.id) ?? true);
}

export function piecesOf(at: MedievalPosition, ids: readonly PieceId[]): Piece[] {
  return ids.map((id) => at.piece(id));
}

export function idsOf(pieces: readonly Piece[]): PieceId[] {
  return pieces.map(({ id }) => id);
}

export { armyOf };

export const fieldedOf = perMuster((at, side): readonly Piece[] => armyOf(at, side).filter(onField));
export const activeOf = perMuster((at, side): readonly Piece[] => armyOf(at, side).filter(isActive));

/** A side's men within so many hexes of one, in the order of its army. */
export function menNear(at: MedievalPosition, side: SideId, hex: HexId, radius: number): Piece[] {
  return fieldOf(at)
    .menAbout(side, hex, radius)
    .filter((man) => at.map.grid.distance(hex, man.hex) <= radius);
}

export function foesNear(at: MedievalPosition, piece: Piece, radius: number): Piece[] {
  return menNear(at, enemyOf(piece.side), piece.hex, radius);
}

export function apart(at: MedievalPosition, a: Piece, b: Piece): number {
  return at.map.grid.distance(a.hex, b.hex);
}

const NOTHING: Readonly<Activity> = {};

export function doneBy(at: MedievalPosition, piece: Piece): Readonly<Activity> {
  return at.vars.done[piece.id] ?? NOTHING;
}

export function note(turn: MedievalTurn, piece: Piece, activity: Activity): void {
  turn.vars.done[piece.id] = Object.assign({}, doneBy(turn, piece), activity);
}

/** He has done nothing at all this turn. */
export function isIdle(at: MedievalPosition, man: Piece): boolean {
  const { spent, moved, offensive, attacked, duty } = doneBy(at, man);
  return !spent && !moved && !offensive && !attacked && !duty;
}

/** M1.4 */
export function surprises(at: MedievalPosition, attacker: Piece): boolean {
  return at.vars.thisTurn.unseen.includes(attacker.id);
}

/** M13.5 */
export function mayParry(at: MedievalPosition, man: Piece, shooter: Piece): boolean {
  return has(at, man, 'missile-parry') && isActive(man) && isMan(at, shooter) && !surprises(at, shooter);
}

export function rivalOf(at: MedievalPosition, man: Piece): Piece | undefined {
  return is(man, 'duelling') ? at.piece(count(man, 'rival')) : undefined;
}

/** Why one man will not strike or shoot at another, if he will not (M11.1, M16.4). */
export function scruple(at: MedievalPosition, man: Piece, target: Piece): 'captive' | 'duel' | 'honour' | undefined {
  if (is(target, 'captive')) return 'captive';
  if ((is(man, 'duelling') || is(target, 'duelling')) && rivalOf(at, man) !== target) return 'duel';
  return has(at, man, 'honourable') && (is(target, 'stunned') || isShaken(target)) ? 'honour' : undefined;
}
