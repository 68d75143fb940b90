import {
  because,
  beginRound,
  cardsIn,
  enemyOf,
  NOBODY,
  objectivesOf,
  ownerOf,
  SIDES,
  takeHex,
  type SideId,
} from '../../../../engine';
import { drawCards, facesIn, moveCard, shuffleInto } from '../../../../mechanics';
import { commandRating, effects } from '../command';
import { DECK, DISCARDS, handOf, PLAYED, type AncientsTurn, type StepCalled } from '../game';
import { awardBanner, checkVictory } from '../losses';
import { placed, unitAt } from '../pieces';

/** A3.2 */
function refillHand(turn: AncientsTurn, side: SideId): void {
  const hand = handOf(side);
  const missing = commandRating(turn, side) - cardsIn(turn.board, hand).length;
  if (missing <= 0) return;
  drawCards(turn, { deck: DECK, discards: DISCARDS, hand }, side, missing, () =>
    turn.explain?.(because('A3.2', 'deck.rebuilt')),
  );
}

/** A3.1 */
export function deal(turn: AncientsTurn): void {
  for (const side of SIDES) refillHand(turn, side);
}

/** A3.4: an objective yields its banner once, to a unit that holds it as its side's turn begins. */
function claimObjectives(turn: AncientsTurn, side: SideId): void {
  for (const { hex, side: meantFor } of objectivesOf(turn)) {
    const unit = unitAt(turn, hex);
    if (meantFor === enemyOf(side) || unit?.side !== side || ownerOf(turn.board, hex) !== NOBODY) continue;
    turn.explain?.(because('A3.4', 'objective', placed(unit)));
    takeHex(turn, hex, side);
    awardBanner(turn, side);
  }
}

/** A3.2 */
export function startTurn(turn: AncientsTurn, { side }: StepCalled<'startTurn'>): void {
  if (side === 0) beginRound(turn);
  turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side });
  if (turn.scenario.objectives) {
    claimObjectives(turn, side);
    checkVictory(turn);
  }
  turn.next({ kind: 'playCard' });
}

/** A3.2: every move comes before any combat. A4.20 adds a second move. */
export function carryOut(turn: AncientsTurn): void {
  const { moves } = effects(turn);
  if (moves !== 'never') turn.next({ kind: 'move', last: false });
  turn.next({ kind: 'fight', last: moves !== 'twice' });
  if (moves === 'twice') turn.next({ kind: 'moveAgain' }, { kind: 'move', last: true });
  if (turn.options.replaceLeaders) turn.next({ kind: 'findSuccessors' });
  turn.next({ kind: 'endTurn' });
}

export function endTurn(turn: AncientsTurn): void {
  const { side } = turn.board.turn;
  for (const order of turn.vars.orders) {
    const { id, markers } = turn.piece(order.piece);
    for (const marker of markers) turn.emit({ kind: 'mark', piece: id, marker, on: false });
  }
  for (const face of facesIn(turn.board, PLAYED)) moveCard(turn, face, PLAYED, DISCARDS);
  if (effects(turn).orders === 'surge') {
    turn.explain?.(because('A4.18', 'deck.shuffled'));
    shuffleInto(turn, DISCARDS, DECK);
  }
  // A4.17: whoever played a Pre-empt draws first.
  refillHand(turn, enemyOf(side));
  refillHand(turn, side);
  const { vars } = turn;
  vars.command = vars.pool = null;
  vars.plain = false;
  vars.orders = [];
  vars.checked = [];
  turn.next({ kind: 'startTurn', side: enemyOf(side) });
}
