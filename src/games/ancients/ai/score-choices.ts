import { NEVER, type Piece } from '../../../engine';
import { cardOf, effects, leadsGroup, orderOf } from '../rules/command';
import type { Action, AncientsPosition, Melee, Step } from '../rules/game';
import { leaderAt, typeOf } from '../rules/pieces';
import { plainOrder } from '../rules/tables/cards';
import { mayFight } from '../rules/targets';
import { EVEN } from './blows';
import { cardPromises, lineWith, ordersGain } from './cards';
import { attack, clash, EVADING, huntGain, pursuit, shot } from './exchange';
import { Lines } from './lines';
import { fightsAfter, isIdle, orderGains, sketchesOf } from './orders';
import { Sketch } from './sketch';

type Choices = readonly Action[];

/** A4.17: what a Pre-empt is worth kept. */
const PRE_EMPT = 0.23;
/** A move must gain this much to be worth the making. */
const TROUBLE = 0.001;

function orderPromises(at: AncientsPosition, choices: Choices): number[] {
  const command = at.vars.command!;
  const { orders } = cardOf(at, command);
  const gain = orderGains(at)(effects(at));
  const open = choices.flatMap((choice) => (choice.kind === 'order' ? [at.piece(choice.piece)] : []));
  const opening = (piece: Piece): number => {
    if (orders === 'line') return lineWith(at, piece, open).reduce((sum, unit) => sum + gain(unit), 0);
    const group = orders === 'linked' || leadsGroup(at, command, piece);
    return group ? ordersGain(at, command, [piece], gain) : gain(piece);
  };
  // An order never does harm, since it need not be used.
  return choices.map((choice) =>
    choice.kind === 'order' ? (at.vars.orders.length === 0 ? opening : gain)(at.piece(choice.piece)) : NEVER,
  );
}

function movePromises(at: AncientsPosition, choices: Choices, last: boolean): number[] {
  const [{ side }, card] = [at.board.turn, last ? plainOrder : effects(at)];
  const sketchFor = sketchesOf(at, (focus) => {
    const sketch = new Sketch(at, side, side, focus);
    return last ? sketch : sketch.underOrders();
  });
  const putBack = (piece: Piece): void =>
    sketchFor(piece).suppose(piece, piece.hex, card, !last && mayFight(at, orderOf(at, piece)!));
  let mover: Piece | undefined;
  let staying = 0;
  return choices.map((choice) => {
    if (choice.kind !== 'move') return 0;
    const piece = at.piece(choice.piece);
    if (isIdle(at, piece, choice.to)) return NEVER;
    if (piece !== mover) {
      if (mover) putBack(mover);
      [mover, staying] = [piece, sketchFor(piece).worth()];
    }
    sketchFor(piece).suppose(piece, choice.to, card, !last && fightsAfter(at, piece, choice.to, card));
    return sketchFor(piece).worth() - staying - TROUBLE;
  });
}

function blowPromises(at: AncientsPosition, choices: Choices): number[] {
  const { extraDice } = effects(at);
  let lines: Lines | undefined;
  return choices.map((choice) => {
    if (choice.kind !== 'attack' && choice.kind !== 'fire') return 0;
    const [unit, target] = [at.piece(choice.piece), at.piece(choice.target)];
    if (!lines?.postAt[unit.hex] || lines.sideAt(target.hex) === undefined) lines = new Lines(at, unit.hex, target.hex);
    const [post, mark, chief] = [lines.postOf(unit), lines.postAt[target.hex], lines.chiefAt[target.hex]];
    if (choice.kind === 'attack') return mark ? attack(post, mark, extraDice).gain + EVEN : huntGain(post, chief!);
    const dice = at.rules.fireDice[orderOf(at, unit)?.moved ? 'moved' : 'standing'] + extraDice;
    return mark ? shot(post, mark, dice).gain + TROUBLE : huntGain(post, chief!, dice);
  });
}

/** Only the best answer is put forward, since time spent in thought would give a Pre-empt away (A15.6). */
function defencePromises(at: AncientsPosition, melee: Melee, choices: Choices): number[] {
  const lines = new Lines(at, melee.to);
  const [attacker, defender] = [lines.postOf(at.piece(melee.attacker)), lines.postOf(at.piece(melee.defender))];
  const { extraDice } = effects(at);
  const gains = choices.map(({ kind }) => {
    if (kind === 'evade') return -pursuit(attacker, defender, extraDice).gain - EVADING;
    return kind === 'preEmpt'
      ? clash(defender, attacker, 0).gain - PRE_EMPT
      : -clash(attacker, defender, extraDice).gain;
  });
  const best = gains.indexOf(Math.max(...gains));
  return gains.map((gain, index) => (index === best ? gain : NEVER));
}

/** For a piece that may step somewhere in the course of a combat. */
function stepPromises(at: AncientsPosition, piece: Piece, choices: Choices, fights: boolean): number[] {
  const sketch = new Sketch(at, piece.side, at.board.turn.side, piece.hex).underOrders();
  const staying = sketch.worth();
  return choices.map((choice) => {
    if (!('to' in choice)) return 0;
    sketch.suppose(piece, choice.to, { ...plainOrder, shots: 0 }, fights);
    return sketch.worth() - staying;
  });
}

export function scoreChoices(at: AncientsPosition, step: Step, choices: Choices): number[] | undefined {
  switch (step.kind) {
    case 'playCard':
      return cardPromises(
        at,
        choices.map((choice) => (choice.kind === 'play' ? choice.card : '')),
      );
    case 'order':
      return orderPromises(at, choices);
    case 'regroup':
      return choices.map((choice) => (choice.kind === 'order' ? 0.2 + 0.1 / at.piece(choice.piece).strength : NEVER));
    case 'move':
      return movePromises(at, choices, step.last);
    case 'fight':
    case 'bonusCombat':
      return blowPromises(at, choices);
    case 'defend':
      return defencePromises(at, step.melee, choices);
    case 'advance': {
      const unit = at.piece(step.melee.attacker);
      const presses = typeOf(at, unit).momentum !== 'basic' || leaderAt(at, unit.hex) !== undefined;
      return stepPromises(at, unit, choices, !step.melee.bonus && presses);
    }
    case 'rideOn':
      return stepPromises(at, at.piece(step.unit), choices, true);
    case 'retreat':
    case 'evade':
      return stepPromises(at, at.piece(step.unit), choices, false);
    case 'battleBack':
      return choices.map(({ kind }) => (kind === 'battleBack' ? 0 : NEVER));
    default:
      return undefined;
  }
}
