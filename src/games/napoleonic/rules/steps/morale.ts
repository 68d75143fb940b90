import { because, type Piece } from '../../../../engine';
import type { NapoleonicTurn, StepCalled } from '../game';
import { rout, shake } from '../losses';
import { testNerve, type Nerve } from '../nerve';
import { onMap, placed } from '../pieces';
import { retreat } from './fall-back';

/** N8.3. The `opponent` is given only during a charge. */
export function suffer(turn: NapoleonicTurn, unit: Piece, result: Nerve, opponent?: Piece): void {
  if (result === 'pass') return;
  if (result === 'rout') return rout(turn, unit, 'N8.3');
  shake(turn, unit, 'N8.3');
  if (result === 'retreat') retreat(turn, unit, opponent);
}

function takeTest(turn: NapoleonicTurn, unit: Piece, cause: StepCalled<'test'>['cause']): void {
  const count = turn.vars.fireLosses[unit.id] ?? 0;
  turn.explain?.(because(cause === 'fire' ? 'N5.9' : 'N8.6', `test.${cause}`, { ...placed(unit), count }));
  suffer(turn, unit, testNerve(turn, unit));
}

/** A test in the Fire phase, which is told as a combat of its own. */
export function test(turn: NapoleonicTurn, step: StepCalled<'test'>): void {
  const unit = turn.piece(step.unit);
  if (!onMap(unit)) return;
  turn.emit({ kind: 'combat', side: unit.side, from: unit.hex, to: unit.hex });
  takeTest(turn, unit, step.cause);
  turn.next({ kind: 'closeCombat' });
}

/** N8.6: the next unit that saw a rout tests, and may lengthen the queue. Nobody joins it twice. */
export function alarm(turn: NapoleonicTurn, step: StepCalled<'alarm'>): void {
  const { vars } = turn;
  const id = vars.alarmed[vars.called++];
  if (id === undefined) return void Object.assign(vars, { alarmed: [], called: 0 });
  if (step.apart) turn.next({ kind: 'test', unit: id, cause: 'rout' });
  else if (onMap(turn.piece(id))) takeTest(turn, turn.piece(id), 'rout');
  turn.next(step);
}
