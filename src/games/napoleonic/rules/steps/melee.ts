import { because, type Piece } from '../../../../engine';
import { aspectOf } from '../facing';
import type { NapoleonicTurn, StepCalled } from '../game';
import { loseGeneral } from '../generals';
import { loseStrength, rout, routSpent, shake } from '../losses';
import { testNerve } from '../nerve';
import { armOf, attachedTo, onMap, opposed, placed } from '../pieces';
import { reckonMelee, rollFor, showWorkings, type Result, type Stance } from '../reckoning';
import { retreat } from './fall-back';
import { partiesTo } from './reaction';

function strike(turn: NapoleonicTurn, unit: Piece, target: Piece, stance: Stance): Result {
  const reckoning = reckonMelee(turn, unit, target, stance);
  showWorkings(turn, reckoning);
  turn.emit({ kind: 'strike', style: 'blow', from: unit.hex, to: target.hex });
  return rollFor(turn, reckoning);
}

/** N9.5 */
function take(turn: NapoleonicTurn, unit: Piece, { loss, star }: Result): void {
  loseStrength(turn, unit, loss, 'N7.1');
  if (star) for (const general of attachedTo(turn, unit)) loseGeneral(turn, general, 'N9.5', 'general.cutDown');
}

/** N7.1: one exchange. Both roll before either suffers. */
export function melee(turn: NapoleonicTurn, { charge, countercharged }: StepCalled<'melee'>): void {
  const [charger, target] = partiesTo(turn, charge);
  const charging = { from: charger.hex, aspect: aspectOf(turn.map.grid, target, charger.hex)! };
  turn.explain?.(because('N7.1', 'melee', opposed(charger, target)));
  const given = strike(turn, charger, target, { charging });
  const taken = strike(turn, target, charger, { countercharging: countercharged });
  take(turn, target, given);
  take(turn, charger, taken);
  routSpent(turn, [charger, target]);

  // N7.5
  const by = Math.abs(given.loss - taken.loss);
  const [winner, loser] = given.loss > taken.loss ? [charger, target] : [target, charger];
  if (onMap(charger) && onMap(target)) {
    if (by > 0) turn.next({ kind: 'loseMelee', unit: loser.id, winner: winner.id, by });
    else turn.explain?.(because('N7.5', 'melee.drawn'));
  }
  const horse = (countercharged ? [charger, target] : [charger]).filter((unit) => armOf(turn, unit) === 'cavalry');
  turn.next({ kind: 'followUp', charge, blown: horse.map(({ id }) => id) });
}

/** N7.5: the test tells only whether the loser routs. */
export function loseMelee(turn: NapoleonicTurn, { unit: id, winner, by }: StepCalled<'loseMelee'>): void {
  const unit = turn.piece(id);
  turn.explain?.(because('N7.5', 'test.melee', { ...placed(unit), by }));
  const result = testNerve(turn, unit, [{ amount: -by, rule: 'N7.5', key: 'morale.beaten' }]);
  if (result === 'rout') return rout(turn, unit, 'N7.5');
  shake(turn, unit, 'N7.5', 'shaken.beaten');
  retreat(turn, unit, turn.piece(winner));
}
