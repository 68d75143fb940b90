import {
  because,
  NO_CHANCE,
  Play,
  text,
  who,
  type HexId,
  type Reason,
  type Setting,
  type StagedAttack,
} from '../../../engine';
import type { Ancients } from './game';
import { isLeader, occupantOf, unitAt } from './pieces';
import { refuseFight } from './refusals';
import { whyNoEvade } from './steps/close-combat';
import { giveOrders } from './steps/orders';
import { blowsOf } from './targets';

/** A unit under a plain order that has not moved: it attacks a neighbour, and fires at anything else. */
export function stage(setting: Setting<Ancients>, from: HexId, to: HexId): StagedAttack<Ancients> | Reason {
  const play = new Play(
    setting,
    { ...setting.ruleset.setup(setting), stack: [{ kind: 'endTurn' }, { kind: 'fight', last: true }] },
    NO_CHANCE,
  );
  const [unit, target] = [unitAt(play, from), occupantOf(play, to)];
  const noPair = because('A7.1', 'no.pair', { hex: { hex: from }, to: { hex: to } });
  if (!unit || !target || unit.side === target.side) return noPair;

  play.emit({ kind: 'turn', number: 1, side: unit.side });
  giveOrders(play, [unit]);
  const blow = play.vars.orders.flatMap((order) => blowsOf(play, order)).find((one) => one.target === target.id);
  if (!blow) return refuseFight(play, [who(unit), { hex: to }]) ?? noPair;

  const melee = { attacker: unit.id, defender: target.id, from, to, bonus: false };
  let barred: Reason | undefined;
  if (blow.how === 'fire') barred = because('A6.2', 'no.evadeFire');
  else barred = isLeader(target) ? because('A11.4', 'no.evadeFirst') : whyNoEvade(play, melee);
  return {
    state: play.state,
    action: { kind: blow.how === 'fire' ? 'fire' : 'attack', piece: unit.id, target: target.id },
    assumes: [text('assume.plainOrder')],
    evade: barred ?? { kind: 'evade' },
  };
}
