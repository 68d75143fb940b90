import {
  type Circumstance,
  type Given,
  NO_CHANCE,
  Pending,
  Play,
  text,
  who,
  type HexId,
  type Reason,
  type StagedAttack,
} from '../../../engine';
import type { Action, Medieval, MedievalSetting } from './game';
import { manAt, structureAt } from './ground';
import { isMan, mark, note } from './men';
import { orders, ordersFor } from './orders';
import { why } from './words';

const PLAIN = ['attack', 'shoot', 'smash'];

const MANNERS = ['knock-out', 'unhorse', 'trip', 'overrun', 'fierce', 'pierce'];

/** M7.2, M9.1 */
export function circumstances(): Circumstance[] {
  const choices = MANNERS.map((id) => ({ id, label: text(`mode.${id}`) }));
  return [
    { id: 'manner', label: text('given.manner'), choices },
    { id: 'charged', label: text('given.charged') },
  ];
}

/** A piece that has done nothing yet this turn: it attacks a neighbour, and shoots at anything else. */
export function stage(
  setting: MedievalSetting,
  from: HexId,
  to: HexId,
  _: unknown,
  given: Given = {},
): StagedAttack<Medieval> | Reason {
  const play = new Play(setting, setting.ruleset.setup(setting), NO_CHANCE);
  const [piece, target] = [from, to].map((hex) => manAt(play, hex) ?? structureAt(play, hex));
  const noPair = why('M6.1', 'no.pair', { from: { hex: from }, to: { hex: to } });
  if (!piece || !target || piece.side === target.side || piece.side < 0) return noPair;

  const near = setting.map.grid.distance(from, to) === 1;
  if (given.charged && !near) return why('M7.2', 'no.chargeApart');
  play.emit({ kind: 'turn', number: 1, side: piece.side });
  if (near && isMan(play, piece) && (given.charged ?? given.manner === 'overrun')) note(play, piece, { moved: 2 });
  if (near && isMan(play, piece) && given.charged) {
    note(play, piece, { charged: target.id });
    mark(play, piece, 'charging');
  }
  const step = ordersFor(play, near ? 'melee' : 'fire', piece.id);
  play.state.stack.push(step);
  const own = new Pending(play, orders, step).choices.filter(
    (choice) => choice.piece === piece.id && choice.kind !== 'select',
  );
  const manner = MANNERS.find((it) => it === given.manner);
  const isMeant = ({ kind, how }: Action): boolean =>
    manner ? (how ?? kind) === manner : PLAIN.includes(kind) && !how;
  const action = own.find((it) => it.target === target.id && isMeant(it));
  if (action)
    return { state: play.state, action, assumes: [text(isMan(play, piece) ? 'assume.plain' : 'assume.loaded')] };
  if (manner) return why('M9.1', 'no.suchAttack', { how: text(`mode.${manner}`) });
  return orders.refuse?.(play, step, [who(own.length > 0 ? target : piece)]) ?? noPair;
}
