import {
  because,
  enemyOf,
  pathOf,
  text,
  who,
  type HexId,
  type Offer,
  type Piece,
  type PieceId,
  type Route,
  type Text,
} from '../../../../engine';
import { reasonFor } from '../../../../mechanics';
import { chargeable, routesTo } from '../charge-routes';
import { canOrder, commanderOf, costOf, costTerms, hasMove, pipsOf, setPips } from '../command';
import { enemyFacing } from '../facing';
import type { ActionCalled, Ask, NapoleonicPosition, NapoleonicTurn, StepCalled } from '../game';
import { hexesAlong, isStepBack, movesOf, ridesOf } from '../marches';
import { formationOf, generalsOf, is, isUnit, mark, onMap, opposed, ownPieces, placed, targetAt } from '../pieces';
import { refuseOrder } from '../refusals';
import { FORMATIONS } from '../tables';
import { previewCharge } from './charge';

type Order = ActionCalled<'move' | 'charge' | 'reform' | 'rally'>;

function orderable(at: NapoleonicPosition): PieceId[] {
  return ownPieces(at, (piece) => canOrder(at, piece));
}

/** The units that can be given an order, then the generals who can ride. */
function actorsOf(at: NapoleonicPosition): PieceId[] {
  const actors = orderable(at);
  for (const general of generalsOf(at, at.board.turn.side)) if (hasMove(at, general)) actors.push(general.id);
  return actors;
}

/** N4.5. A square that stays one has nothing to turn. */
function ordersFor(at: NapoleonicPosition, unit: Piece): Order[] {
  const piece = unit.id;
  const orders: Order[] = [];
  for (const to of chargeable(at, unit)) orders.push({ kind: 'charge', piece, to });
  for (const { hex } of movesOf(at, unit)) orders.push({ kind: 'move', piece, to: hex });
  const held = formationOf(unit) ?? null;
  for (const formation of held ? FORMATIONS : [])
    if (formation !== held) orders.push({ kind: 'reform', piece, formation });
  if (held !== 'square') orders.push({ kind: 'reform', piece, formation: held });
  if (is(unit, 'shaken') && canOrder(at, unit, true)) orders.push({ kind: 'rally', piece });
  return orders;
}

function pay(turn: NapoleonicTurn, unit: Piece, rally: boolean): void {
  const general = commanderOf(turn, unit)!;
  const count = costOf(turn, general, unit, rally);
  if (turn.explain) {
    const terms = costTerms(turn, general, unit, rally);
    const values = { ...placed(unit), general: who(general), count, why: terms.map((term) => reasonFor(term).text) };
    turn.explain(because(terms[0]!.rule, 'ordered', values));
  }
  setPips(turn, general, pipsOf(general) - count);
}

/** N4.2: an order is resolved completely before the next. */
function give(turn: NapoleonicTurn, order: Order): void {
  const unit = turn.piece(order.piece);
  pay(turn, unit, order.kind === 'rally');
  if (order.kind === 'move') turn.next({ kind: 'halt', unit: unit.id, to: order.to });
  else if (order.kind === 'charge') turn.next({ kind: 'route', unit: unit.id, to: order.to, insist: false });
  else if (order.kind === 'reform') turn.next({ kind: 'reform', unit: unit.id, formation: order.formation });
  else {
    turn.explain?.(because('N4.7', 'rallied', placed(unit)));
    mark(turn, unit, 'shaken', false);
  }
  turn.next({ kind: 'endOrder', unit: unit.id }, { kind: 'checkVictory' });
}

export function endOrder(turn: NapoleonicTurn, step: StepCalled<'endOrder'>): void {
  const unit = turn.piece(step.unit);
  turn.vars.riders = [];
  if (onMap(unit)) mark(turn, unit, 'ordered');
}

function wayTo(ways: readonly Route[], to: HexId): Route {
  return ways.find(({ hex }) => hex === to)!;
}

/** N4.8 */
function ride(turn: NapoleonicTurn, general: Piece, to: HexId): void {
  turn.explain?.(because('N4.8', 'general.rode', { ...placed(general), to: { hex: to } }));
  turn.emit({ kind: 'move', pieces: [general.id], path: pathOf(wayTo(ridesOf(turn, general), to)), manner: 'march' });
  turn.vars.moved.push(general.id);
}

function offerCharge(at: NapoleonicPosition, unit: Piece, to: HexId, cost: Text): Offer {
  const target = targetAt(at, to, enemyOf(unit.side))!;
  const [route, another] = routesTo(at, unit, to);
  return {
    label: text('do.charge', { ...opposed(unit, target), cost }),
    picks: [who(unit), who(target)],
    // Where there is a path to choose, the odds come with that choice.
    ...(another ? { tone: 'attack' } : previewCharge(at, unit, route!)),
  };
}

function offerOrder(at: NapoleonicPosition, order: Order): Offer {
  const unit = at.piece(order.piece);
  const cost = text('pips', { count: costOf(at, commanderOf(at, unit)!, unit, order.kind === 'rally') });
  if (order.kind === 'charge') return offerCharge(at, unit, order.to, cost);
  if (order.kind === 'move') {
    const way = wayTo(movesOf(at, unit), order.to);
    const [back, piece, to] = [isStepBack(at, unit, way), who(unit), { hex: order.to }];
    return {
      label: text(back ? 'do.stepBack' : 'do.advance', { unit: piece, hex: { hex: unit.hex }, to, cost }),
      picks: [piece, to],
      path: hexesAlong(way),
      tone: back ? 'spent' : enemyFacing(at, unit.side, order.to) ? 'threat' : 'move',
    };
  }
  let name = 'rally';
  if (order.kind === 'reform') name = order.formation && !is(unit, order.formation) ? order.formation : 'turn';
  const label = text(`do.${name}`, { unit: who(unit), hex: { hex: unit.hex }, cost });
  return { label, picks: [who(unit), { option: `option.${name}` }] };
}

function offerFinish(at: NapoleonicPosition): Offer {
  const generals = new Set(orderable(at).map((id) => commanderOf(at, at.piece(id))!));
  const count = [...generals].reduce((sum, general) => sum + pipsOf(general), 0);
  return {
    label: text('do.endOrders'),
    picks: [],
    main: true,
    ...(count > 0 && { caution: text('caution.pips', { count }) }),
  };
}

/** The Orders phase. Its end is always asked, so that the last order can still be undone. */
export const orders: Ask<'orders', Order['kind'] | 'ride' | 'finish'> = {
  side: (at) => at.board.turn.side,
  insists: () => true,
  choices: (at) => [...actorsOf(at), { kind: 'finish' }],
  actors: {
    choices(at, _, piece) {
      const actor = at.piece(piece);
      return isUnit(actor)
        ? ordersFor(at, actor)
        : ridesOf(at, actor).map(({ hex }) => ({ kind: 'ride', piece, to: hex }));
    },
    // N4.5: a unit can always turn or change its formation.
    plainlyCan: (at, _, piece) => isUnit(at.piece(piece)),
    of: (action) => (action.kind === 'finish' ? undefined : action.piece),
  },
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    if (action.kind === 'ride') ride(turn, turn.piece(action.piece), action.to);
    else give(turn, action);
    turn.next(step);
  },
  prompt(at) {
    const [first] = actorsOf(at);
    const kind = first === undefined ? 'noOrders' : isUnit(at.piece(first)) ? 'orders' : 'ride';
    return { kind, ...because(kind === 'ride' ? 'N4.8' : 'N4.2', `ask.${kind}`) };
  },
  offer(at, _, action) {
    if (action.kind === 'finish') return offerFinish(at);
    if (action.kind !== 'ride') return offerOrder(at, action);
    const general = at.piece(action.piece);
    const [unit, to] = [who(general), { hex: action.to }];
    return {
      label: text('do.ride', { unit, hex: { hex: general.hex }, to }),
      picks: [unit, to],
      path: hexesAlong(wayTo(ridesOf(at, general), action.to)),
      tone: 'move',
    };
  },
  refuse: (at, _, picks) => refuseOrder(at, picks),
};
