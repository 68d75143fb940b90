import { NO_CHANCE, Pending, Play, text, who, type HexId, type Reason, type StagedAttack } from '../../../engine';
import type { Medieval, MedievalSetting } from './game';
import { manAt, structureAt } from './ground';
import { isMan } from './men';
import { orders, ordersFor } from './orders';
import { why } from './words';

const PLAIN = ['attack', 'shoot', 'smash'];

/** A piece that has done nothing yet this turn: it attacks a neighbour, and shoots at anything else. */
export function stage(setting: MedievalSetting, from: HexId, to: HexId): StagedAttack<Medieval> | Reason {
  const play = new Play(setting, setting.ruleset.setup(setting), NO_CHANCE);
  const [piece, target] = [from, to].map((hex) => manAt(play, hex) ?? structureAt(play, hex));
  const noPair = why('M6.1', 'no.pair', { from: { hex: from }, to: { hex: to } });
  if (!piece || !target || piece.side === target.side || piece.side < 0) return noPair;

  const near = setting.map.grid.distance(from, to) === 1;
  play.emit({ kind: 'turn', number: 1, side: piece.side });
  const step = ordersFor(play, near ? 'melee' : 'fire', piece.id);
  play.state.stack.push(step);
  const own = new Pending(play, orders, step).choices.filter(
    (choice) => choice.piece === piece.id && choice.kind !== 'select',
  );
  const action = own.find(({ kind, how, ...it }) => PLAIN.includes(kind) && !how && it.target === target.id);
  if (action)
    return { state: play.state, action, assumes: [text(isMan(play, piece) ? 'assume.plain' : 'assume.loaded')] };
  return orders.refuse?.(play, step, [who(own.length > 0 ? target : piece)]) ?? noPair;
}
