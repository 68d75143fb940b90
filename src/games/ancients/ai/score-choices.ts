import { NEVER, type Piece } from '../../../engine';
import { oncePer, oncePerPiece } from '../../../mechanics';
import { cardOf, effects, leadsGroup, orderOf } from '../rules/command';
import type { Action, AncientsPosition, Melee, Step } from '../rules/game';
import { isLeader } from '../rules/pieces';
import { plainOrder } from '../rules/tables/cards';
import { cardPromises, lineWith, ordersGain } from './cards';
import { attackGain, clashGain, huntGain, postOf, pursuitGain, shotGain } from './exchange';
import { fightsAfter, orderGain, prospect } from './prospects';
import { frontOf } from './front';
import { tuningOf } from './tuning';

type Choices = readonly Action[];

/** Nothing moves while a card's orders are given out, so each piece is weighed once. */
const gainsUnder = oncePer(
  (at: AncientsPosition) => at.vars.command!,
  (at) => {
    const front = frontOf(at, at.board.turn.side);
    return oncePerPiece((piece) => orderGain(front, piece, effects(at)));
  },
);

function orderPromises(at: AncientsPosition, choices: Choices): number[] {
  const command = at.vars.command!;
  const { orders } = cardOf(at, command);
  const gain = gainsUnder(at);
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

/** One piece is thought about at a time: the one with most to gain. */
function movePromises(at: AncientsPosition, choices: Choices, last: boolean): number[] {
  const front = frontOf(at, at.board.turn.side);
  const card = effects(at);
  const staying = oncePerPiece((piece) => prospect(front, piece, piece.hex, card, !last));
  let [mover, most] = [-1, NEVER];
  const gains = choices.map((choice) => {
    if (choice.kind !== 'move') return 0;
    const piece = at.piece(choice.piece);
    const gain = prospect(front, piece, choice.to, card, !last && fightsAfter(at, piece, choice.to)) - staying(piece);
    if (gain > most) [mover, most] = [piece.id, gain];
    return gain - 0.001;
  });
  return choices.map((choice, index) => (choice.kind !== 'move' || choice.piece === mover ? gains[index]! : NEVER));
}

function blowPromise(at: AncientsPosition, choice: Action): number {
  if (choice.kind !== 'attack' && choice.kind !== 'fire') return 0;
  const [unit, target] = [at.piece(choice.piece), at.piece(choice.target)];
  const { extraDice } = effects(at);
  const post = postOf(at, unit);
  // A blow that is not struck now may be struck back at us, so an even exchange is taken.
  if (choice.kind === 'attack') {
    return isLeader(target)
      ? huntGain(at, post, target)
      : attackGain(post, postOf(at, target), extraDice) + tuningOf(at).exchange;
  }
  const dice = at.rules.fireDice[orderOf(at, unit)?.moved ? 'moved' : 'standing'] + extraDice;
  return isLeader(target) ? huntGain(at, post, target, dice) : shotGain(post, postOf(at, target), dice) + 0.001;
}

/** Only the best answer is put forward, since time spent in thought would give a Pre-empt away (A15.6). */
function defencePromises(at: AncientsPosition, melee: Melee, choices: Choices): number[] {
  const [attacker, defender] = [postOf(at, at.piece(melee.attacker)), postOf(at, at.piece(melee.defender))];
  const { extraDice } = effects(at);
  const clash = clashGain(attacker, defender, extraDice);
  const gains = choices.map(({ kind }) => {
    if (kind === 'evade') return -pursuitGain(attacker, defender, extraDice) - tuningOf(at).evade;
    return kind === 'preEmpt' ? clashGain(defender, attacker, 0) - tuningOf(at).keepPreEmpt : -clash;
  });
  const best = gains.indexOf(Math.max(...gains));
  return gains.map((gain, index) => (index === best ? gain : NEVER));
}

/** For a piece that may step somewhere in the course of a combat. */
function stepPromises(at: AncientsPosition, piece: Piece, choices: Choices, fights: boolean): number[] {
  const front = frontOf(at, piece.side);
  return choices.map((choice) => {
    if (!('to' in choice)) return prospect(front, piece, piece.hex, plainOrder, false);
    return prospect(front, piece, choice.to, { ...plainOrder, shots: 0 }, fights);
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
      return choices.map((choice) => blowPromise(at, choice));
    case 'defend':
      return defencePromises(at, step.melee, choices);
    case 'advance': {
      const post = postOf(at, at.piece(step.melee.attacker));
      const { momentum } = post.kind.type;
      return stepPromises(at, post.unit, choices, !step.melee.bonus && (momentum !== 'basic' || post.escorts));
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
