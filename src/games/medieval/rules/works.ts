import { NOBODY, roundOf, type HexId, type Piece } from '../../../engine';
import { LOST } from '../../../mechanics';
import { attempt, type Attempt } from './dice';
import { terms } from './effects';
import { FIRE, type MedievalPosition, type MedievalTurn } from './game';
import * as ground from './ground';
import { harm, setStrength } from './harm';
import { is } from './men';
import { BURNT } from './tables/ground';
import { tell } from './words';

/** Anything that is not his own side's. */
export function isFairGame(piece: Piece, structure: Piece | undefined): boolean {
  return structure?.side !== piece.side;
}

/** A structure in nobody's fort serves either side. */
export function mayWork(man: Piece, structure: Piece): boolean {
  return structure.side === NOBODY || structure.side === man.side;
}

/** M20.3: ground that a ram or a tower can be pushed over. */
export function bearsWheels(at: MedievalPosition, hex: HexId): boolean {
  const structure = ground.structureAt(at, hex);
  return ground.groundIs(at, hex, 'level') && (!structure || is(structure, 'open')) && !ground.thingAt(at, hex, FIRE);
}

/** M20.2 */
function destroy(turn: MedievalTurn, structure: Piece): void {
  const { hex } = structure;
  const { ruin, built } = ground.worksOf(turn, structure);
  const [occupant, fire] = [ground.manAt(turn, hex), ground.thingAt(turn, hex, FIRE)];
  const falls = ground.groundIs(turn, hex, 'parapet');
  tell(turn, 'M20.2', 'works.destroyed', { structure }, [hex]);
  turn.emit({ kind: 'leave', piece: structure.id, zone: LOST });
  if (fire) ground.clearAway(turn, fire);
  if (built) ground.changeHex(turn, hex, { terrain: ruin ?? (fire ? BURNT : turn.ruleset.openGround) });
  if (falls) {
    const levels = [hex, ...turn.map.grid.around(hex)].map((next) => ground.levelAt(turn, next));
    ground.changeHex(turn, hex, { props: { level: Math.min(...levels) } });
  }
  if (occupant && ruin !== 'doorway') harm(turn, occupant, 'stun');
}

/** Deals so much damage, and what was rolled on top of it. */
export function damage(turn: MedievalTurn, structure: Piece, base: number, rolled: number): void {
  const left = Math.max(0, structure.strength - base - rolled);
  tell(turn, 'M20.1', 'works.hit', { structure, base, rolled, points: base + rolled, left });
  setStrength(turn, structure, left);
  if (left === 0) destroy(turn, structure);
}

export function light(turn: MedievalTurn, hex: HexId): void {
  tell(turn, 'M14.1', 'fire.lit', { hex: { hex } }, [hex]);
  ground.addThing(turn, FIRE, hex, { props: { lit: roundOf(turn.board) } });
}

/** M14.1, M14.2 */
export function ignitionRoll(
  at: MedievalPosition,
  me: Piece,
  hex: HexId,
  projected: boolean,
): Attempt<'alight' | 'nothing'> {
  const bearer = { me, declared: [projected && 'incendiaries'] };
  const bands = [[3, 'alight'] as const, [Infinity, 'nothing'] as const];
  return { name: 'ignition', rule: 'M14.1', terms: terms(at, bearer, 'ignition', { hex, projected }), bands };
}

export function ignite(turn: MedievalTurn, piece: Piece, hex: HexId, projected: boolean): void {
  if (!ground.canCatchFire(turn, hex)) return;
  if (attempt(turn, { side: piece.side, hex }, ignitionRoll(turn, piece, hex, projected)) === 'alight')
    light(turn, hex);
}
