import {
  because,
  hexPicked,
  NOWHERE,
  text,
  who,
  type HexId,
  type Piece,
  type Refusal,
  type RuleId,
  type Target,
} from '../../../engine';
import { canRegroup, cardOf, effects, fallsBack, isCalled, namedSections, orderOf } from './command';
import { groundAt, sectionsOf } from './field';
import type { AncientsPosition, Command, Order } from './game';
import { besideEnemyUnit, isLeader, leaderAt, occupantOf, placed, terrainName, typeOf, unitAt } from './pieces';
import { paceOf, terrainBars } from './reach';
import { obstacles } from './sight';

function pieceOf(at: AncientsPosition, pick: Target | undefined): Piece | undefined {
  return pick && 'piece' in pick ? at.piece(pick.piece) : occupantOf(at, hexPicked(at.board, pick));
}

function notYours(piece: Piece): Refusal {
  return because('A3.2', 'no.enemy', { unit: who(piece), side: { side: piece.side } });
}

export function refuseOrder(at: AncientsPosition, command: Command, picks: readonly Target[]): Refusal | undefined {
  const piece = pieceOf(at, picks.at(-1));
  if (!piece) return because('A3.2', 'no.ordersFirst');
  if (piece.side !== at.board.turn.side) return notYours(piece);
  if (orderOf(at, piece)) return because('A3.3', 'no.orderedAlready', placed(piece));
  const card = cardOf(at, command);
  const values = { ...placed(piece), card: text(`card.${command.card}`) };
  if (card.orders === 'lead' && isLeader(piece) && unitAt(at, piece.hex)) {
    return because(card.rule, 'no.goesWithUnit', values);
  }
  if (command.bound !== null && at.vars.orders.length === 0) return because('A4.14', 'no.bound', values);
  if (card.orders === 'lead' && at.vars.orders.length === 0) return because(card.rule, 'no.section', values);
  if (card.orders === 'lead') return because('A4.1', 'no.notLinked', values);
  if (!isCalled(at, card, piece) || fallsBack(at, piece.side, card)) return because(card.rule, 'no.notCalled', values);
  if (card.orders === 'linked') return because('A4.1', 'no.notLinked', values);
  if (card.orders === 'surge') return because('A4.18', 'no.noDie', values);
  const named = sectionsOf(at, piece.hex) & namedSections(command.quotas);
  return because(card.rule, named ? 'no.sectionFull' : 'no.section', values);
}

export function refuseRegroup(at: AncientsPosition, picks: readonly Target[]): Refusal | undefined {
  const piece = pieceOf(at, picks.at(-1));
  if (!piece) return undefined;
  if (piece.side !== at.board.turn.side) return notYours(piece);
  return because('A4.22', canRegroup(at, piece) ? 'no.noDie' : 'no.regroup', placed(piece));
}

/** Finds the clicked piece's order, and asks `then` what else is wrong. */
function withOrder(
  at: AncientsPosition,
  pick: Target | undefined,
  then: (piece: Piece, order: Order) => Refusal | undefined,
): Refusal | undefined {
  const piece = pieceOf(at, pick);
  if (!piece) return because('A3.2', 'no.pickFirst');
  if (piece.side !== at.board.turn.side) return because('A3.2', 'no.pickFirst');
  const order = orderOf(at, piece);
  return order ? then(piece, order) : because('A3.2', 'no.notOrdered', placed(piece));
}

/** The rule that sets a piece's allowance this turn: its own, or the card's. */
function paceRule(at: AncientsPosition, piece: Piece, move: number): RuleId {
  if (isLeader(piece)) return 'A5.4';
  return move === typeOf(at, piece).move ? 'A2.1' : effects(at).rule;
}

function refuseDestination(at: AncientsPosition, piece: Piece, to: HexId): Refusal {
  const values = { ...placed(piece), to: { hex: to }, terrain: terrainName(at, to) };
  const occupant = occupantOf(at, to);
  if (occupant && occupant.side !== piece.side) return because('A3.2', 'no.moveFirst');
  if (terrainBars(at, piece, to)) return because('A13.2', 'no.impassable', values);
  if (!isLeader(piece) && unitAt(at, to)) return because('A5.1', 'no.occupied', values);
  if (leaderAt(at, to) && leaderAt(at, piece.hex))
    return because(isLeader(piece) ? 'A5.4' : 'A5.2', 'no.twoLeaders', values);
  const distance = at.map.grid.distance(piece.hex, to);
  if (distance > 1 && groundAt(at, piece.hex).boggy) return because('A13.3', 'no.marsh', values);
  const { move, charge } = isLeader(piece) ? { move: at.rules.leaderMove, charge: 0 } : paceOf(at, piece);
  if (distance > Math.max(move, charge)) {
    return because(paceRule(at, piece, move), 'no.tooFar', { ...values, count: move });
  }
  if (distance > move && !besideEnemyUnit(at, piece.side, to))
    return because('A2.4', 'no.charge', { ...values, count: move });
  return because('A5.1', 'no.noWay', values);
}

export function refuseMove(at: AncientsPosition, [first, second]: readonly Target[]): Refusal | undefined {
  return withOrder(at, first, (piece, order) => {
    if (!order.mayMove)
      return because(order.moved > 0 ? 'A3.3' : 'A5.4', order.moved > 0 ? 'no.moved' : 'no.joined', placed(piece));
    const to = hexPicked(at.board, second);
    if (to === piece.hex) return undefined;
    return to === NOWHERE ? because('A5.1', 'no.hemmedIn', placed(piece)) : refuseDestination(at, piece, to);
  });
}

function refuseTarget(at: AncientsPosition, unit: Piece, target: Piece): Refusal {
  const { rule, shots, closeCombat } = effects(at);
  const values = { ...placed(unit), to: { hex: target.hex } };
  const distance = at.map.grid.distance(unit.hex, target.hex);
  if (distance === 1) return closeCombat ? because('A13.1', 'no.noDice', values) : because(rule, 'no.closeCombat');
  const { range } = typeOf(at, unit);
  if (range === 0) return because('A7.1', 'no.notAdjacent', values);
  if (shots === 0) return because(rule, 'no.firing');
  if (besideEnemyUnit(at, unit.side, unit.hex)) return because('A6.1', 'no.engaged', values);
  if (distance > range) return because('A6.1', 'no.outOfRange', { ...values, distance, range });
  const blocking = obstacles(at, unit, unit.hex, target.hex);
  if (blocking.length === 0) return because('A13.1', 'no.noDice', values);
  const by = blocking.map((hex) => (hex === NOWHERE ? text('edge') : { hex }));
  const onlyHills = blocking.every((hex) => at.survey.hills.has(hex) && !occupantOf(at, hex));
  return { ...because(onlyHills ? 'A6.6' : 'A6.4', 'no.sight', { by }), line: { from: unit.hex, to: target.hex } };
}

export function refuseFight(at: AncientsPosition, [first, second]: readonly Target[]): Refusal | undefined {
  return withOrder(at, first, (piece, order) => {
    if (isLeader(piece)) return because('A11.4', 'no.leaderFights');
    if (order.fought >= Math.max(1, effects(at).shots)) return because('A3.3', 'no.fought', placed(piece));
    if (order.hindered)
      return because('A13.2', 'no.hindered', { ...placed(piece), terrain: terrainName(at, piece.hex) });
    if (order.moved > paceOf(at, piece).fight) return because('A2.1', 'no.movedTooFar', placed(piece));
    if (!second) return because('A15.5', 'no.noTarget', placed(piece));
    const target = occupantOf(at, hexPicked(at.board, second));
    return target && target.side !== piece.side ? refuseTarget(at, piece, target) : because('A3.2', 'no.movesOver');
  });
}
