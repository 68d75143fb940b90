import {
  type Circumstance,
  type Given,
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
import { isCalled } from './command';
import type { Ancients } from './game';
import { isLeader, occupantOf, unitAt } from './pieces';
import { refuseFight } from './refusals';
import { whyNoEvade } from './steps/close-combat';
import { giveOrders } from './steps/orders';
import { blowsOf } from './targets';

/** A6.2, A13.1: a move costs a shot a die, and some cards add dice. */
export function circumstances({ rules }: Setting<Ancients>): Circumstance[] {
  const cards = Object.keys(rules.cards).filter((card) => rules.cards[card]!.extraDice > 0);
  return [
    { id: 'card', label: text('given.card'), choices: cards.map((id) => ({ id, label: text(`card.${id}`) })) },
    { id: 'moved', label: text('given.moved') },
  ];
}

/** Unless more is given, a unit under a plain order that has not moved. It attacks a neighbour, and fires at anything else. */
export function stage(
  setting: Setting<Ancients>,
  from: HexId,
  to: HexId,
  _: unknown,
  given: Given = {},
): StagedAttack<Ancients> | Reason {
  const play = new Play(
    setting,
    { ...setting.ruleset.setup(setting), stack: [{ kind: 'endTurn' }, { kind: 'fight', last: true }] },
    NO_CHANCE,
  );
  const [unit, target] = [unitAt(play, from), occupantOf(play, to)];
  const noPair = because('A7.1', 'no.pair', { hex: { hex: from }, to: { hex: to } });
  if (!unit || !target || unit.side === target.side) return noPair;

  play.emit({ kind: 'turn', number: 1, side: unit.side });
  const card = typeof given.card === 'string' ? setting.rules.cards[given.card] : undefined;
  if (card) {
    const values = { card: text(`card.${given.card}`), unit: who(unit) };
    if (!isCalled(play, card, unit) || (given.moved && card.moves === 'never'))
      return because(card.rule, 'no.suchOrder', values);
    play.vars.command = { card: String(given.card), quotas: [...card.sections], bound: null };
  }
  giveOrders(play, [unit]);
  if (given.moved) play.vars.orders[0]!.moved = 1;
  const blow = play.vars.orders.flatMap((order) => blowsOf(play, order)).find((one) => one.target === target.id);
  if (!blow) return refuseFight(play, [who(unit), { hex: to }]) ?? noPair;

  const melee = { attacker: unit.id, defender: target.id, from, to, bonus: false };
  let barred: Reason | undefined;
  if (blow.how === 'fire') barred = because('A6.2', 'no.evadeFire');
  else barred = isLeader(target) ? because('A11.4', 'no.evadeFirst') : whyNoEvade(play, melee);
  return {
    state: play.state,
    action: { kind: blow.how === 'fire' ? 'fire' : 'attack', piece: unit.id, target: target.id },
    assumes: [text((card ?? given.moved) ? 'assume.noAdvance' : 'assume.plainOrder')],
    evade: barred ?? { kind: 'evade' },
  };
}
