import { because, enemyOf, who, type Piece, type Preview, type Reason } from '../../../engine';
import { effects } from './command';
import { diceFor, type Stance } from './dice';
import type { AncientsPosition, Blow, Order } from './game';
import { cancellations, readFaces } from './hits';
import { flagsIgnorable } from './nerve';
import { armyNear, besideEnemyUnit, inPlay, isLeader, occupantOf, splashes, typeOf } from './pieces';
import { paceOf } from './reach';
import { obstacles } from './sight';
import { DIE } from './tables/dice';

/** Whether an order still allows a fight of some kind. A3.3: one attack or one shot, unless the card gives more. */
export function mayFight(at: AncientsPosition, order: Order): boolean {
  const unit = at.piece(order.piece);
  if (!inPlay(unit) || isLeader(unit) || order.hindered) return false;
  if (order.moved > 0 && order.moved > paceOf(at, unit).fight) return false;
  const { shots, closeCombat } = effects(at);
  return (closeCombat && order.fought === 0) || (typeOf(at, unit).range > 0 && order.fought < shots);
}

/** A7.1. A13.1: with no dice there is no combat. */
export function closeTargets(at: AncientsPosition, unit: Piece, how: Blow['how'], stance?: Stance): Piece[] {
  const targets: Piece[] = [];
  for (const hex of at.map.grid.around(stance?.hex ?? unit.hex)) {
    const target = occupantOf(at, hex);
    if (!target || target.side === unit.side) continue;
    if (diceFor(at, { roller: unit.id, target: target.id, how }, undefined, stance) > 0) targets.push(target);
  }
  return targets;
}

/** A6.1 */
function fireTargets(at: AncientsPosition, unit: Piece, stance: Stance): Piece[] {
  const { range } = typeOf(at, unit);
  const near = range < 2 ? [] : armyNear(at, enemyOf(unit.side), stance.hex, range);
  if (near.length === 0 || besideEnemyUnit(at, unit.side, stance.hex)) return [];
  return near.filter((target) => {
    if (at.map.grid.distance(stance.hex, target.hex) < 2 || occupantOf(at, target.hex) !== target) return false;
    if (obstacles(at, unit, stance.hex, target.hex).length > 0) return false;
    return diceFor(at, { roller: unit.id, target: target.id, how: 'fire' }, undefined, stance) > 0;
  });
}

/** Every blow that an ordered unit could strike, from its own hex or from one it might move to. */
export function blowsOf(at: AncientsPosition, order: Order, hex = at.piece(order.piece).hex): Blow[] {
  if (!mayFight(at, order)) return [];
  const unit = at.piece(order.piece);
  const stance = { hex, moved: order.moved > 0 };
  const { shots, closeCombat } = effects(at);
  const blows: Blow[] = [];
  if (closeCombat && order.fought === 0) {
    for (const { id } of closeTargets(at, unit, 'attack', stance))
      blows.push({ roller: unit.id, target: id, how: 'attack' });
  }
  if (order.fought < shots) {
    for (const { id } of fireTargets(at, unit, stance)) blows.push({ roller: unit.id, target: id, how: 'fire' });
  }
  return blows;
}

/** The dice of a blow with their reasons, and what the target has in its favour. */
export function previewOf(at: AncientsPosition, blow: Blow): Preview {
  const [roller, target] = [at.piece(blow.roller), at.piece(blow.target)];
  const reasons: Reason[] = [];
  const note = (reason: Reason): void => void reasons.push(reason);
  const count = diceFor(at, blow, note);
  const cancels = cancellations(at, blow);
  readFaces(at, blow, cancels, note);
  for (const { rule, cause } of cancels) note(because(rule, 'cancel.ahead', { unit: who(target), cause }));
  if (!isLeader(target)) flagsIgnorable(at, blow, note);
  if (blow.how === 'fire' && splashes(at, typeOf(at, roller))) note(because('A16.2', 'splash.ahead'));
  return { reasons, dice: { die: DIE, count }, line: { from: roller.hex, to: target.hex } };
}
