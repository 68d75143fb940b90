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
  type Text,
} from '../../../../engine';
import { reasonFor } from '../../../../mechanics';
import { chargeable, routesTo } from '../charge-routes';
import { canOrder, commanderOf, costOf, costTerms, hasMove, pipsOf, setPips } from '../command';
import { enemyFacing } from '../facing';
import type { ActionCalled, Ask, NapoleonicPosition, NapoleonicTurn, StepCalled } from '../game';
import { destinationsOf, marchesTo, ridesOf } from '../marches';
import { formationOf, is, isGeneral, isUnit, mark, onMap, opposed, ownPieces, placed, targetAt } from '../pieces';
import { refuseOrder } from '../refusals';
import { FORMATIONS } from '../tables';
import { previewCharge } from './charge';

type Order = ActionCalled<'move' | 'charge' | 'reform' | 'rally'>;

function orderable(at: NapoleonicPosition): PieceId[] {
  return ownPieces(at, (piece) => canOrder(at, piece));
}

function riders(at: NapoleonicPosition): PieceId[] {
  return ownPieces(at, (piece) => isGeneral(piece) && hasMove(at, piece));
}

/** N4.5. A square that stays one has nothing to turn. */
function ordersFor(at: NapoleonicPosition, unit: Piece): Order[] {
  const piece = unit.id;
  const orders: Order[] = [];
  for (const to of chargeable(at, unit)) orders.push({ kind: 'charge', piece, to });
  for (const to of destinationsOf(at, unit)) orders.push({ kind: 'move', piece, to });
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

function rideTo(at: NapoleonicPosition, general: Piece, to: HexId): HexId[] {
  return pathOf(ridesOf(at, general).find(({ hex }) => hex === to)!);
}

/** N4.8 */
function ride(turn: NapoleonicTurn, general: Piece, to: HexId): void {
  turn.explain?.(because('N4.8', 'general.rode', { ...placed(general), to: { hex: to } }));
  turn.emit({ kind: 'move', pieces: [general.id], path: rideTo(turn, general, to), manner: 'march' });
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
    const { legs, back } = marchesTo(at, unit, order.to)[0]!;
    return {
      label: text(back ? 'do.stepBack' : 'do.advance', { ...placed(unit), to: { hex: order.to }, cost }),
      picks: [who(unit), { hex: order.to }],
      path: [unit.hex, ...legs.map(({ hex }) => hex)],
      tone: back ? 'spent' : enemyFacing(at, unit.side, order.to) ? 'threat' : 'move',
    };
  }
  let name = 'rally';
  if (order.kind === 'reform') name = order.formation && !is(unit, order.formation) ? order.formation : 'turn';
  return { label: text(`do.${name}`, { ...placed(unit), cost }), picks: [who(unit), { option: `option.${name}` }] };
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
  choices: (at) => [...orderable(at), ...riders(at), { kind: 'finish' }],
  actors: {
    choices(at, _, piece) {
      const actor = at.piece(piece);
      return isUnit(actor)
        ? ordersFor(at, actor)
        : ridesOf(at, actor).map(({ hex }) => ({ kind: 'ride', piece, to: hex }));
    },
    of: (action) => (action.kind === 'finish' ? undefined : action.piece),
  },
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    if (action.kind === 'ride') ride(turn, turn.piece(action.piece), action.to);
    else give(turn, action);
    turn.next(step);
  },
  prompt(at) {
    const kind = orderable(at).length > 0 ? 'orders' : riders(at).length > 0 ? 'ride' : 'noOrders';
    return { kind, ...because(kind === 'ride' ? 'N4.8' : 'N4.2', `ask.${kind}`) };
  },
  offer(at, _, action) {
    if (action.kind === 'finish') return offerFinish(at);
    if (action.kind !== 'ride') return offerOrder(at, action);
    const general = at.piece(action.piece);
    return {
      label: text('do.ride', { ...placed(general), to: { hex: action.to } }),
      picks: [who(general), { hex: action.to }],
      path: [general.hex, ...rideTo(at, general, action.to)],
      tone: 'move',
    };
  },
  refuse: (at, _, picks) => refuseOrder(at, picks),
};
