import {
  because,
  pathOf,
  text,
  who,
  type Actor,
  type HexId,
  type Offer,
  type Piece,
  type Route,
} from '../../../../engine';
import { orderOf } from '../command';
import type { AncientsPosition, AncientsTurn, Ask, Order } from '../game';
import { inPlay, isLeader, placed } from '../pieces';
import { canStep, movesOf, paceOf, terrainHinders, terrainStops } from '../reach';
import { refuseMove } from '../refusals';
import { blowsOf, mayFight } from '../targets';
import { FIGHTING } from './fight';

function routeTo(at: AncientsPosition, piece: Piece, to: HexId): Route {
  const distance = at.map.grid.distance(piece.hex, to);
  if (distance === 1) return { hex: to, steps: 1, previous: { hex: piece.hex, steps: 0, previous: undefined } };
  const arrives = ({ hex }: Route): boolean => hex === to;
  // Most moves go straight, and need no wider search.
  const route = movesOf(at, piece, distance).find(arrives) ?? movesOf(at, piece).find(arrives);
  if (!route) throw new Error('There is no such move.');
  return route;
}

/** What entering a hex does to the rest of a piece's turn (A12.4, A13.2). */
export function entering(at: AncientsPosition, order: Order, hex: HexId): Pick<Order, 'stopped' | 'hindered'> {
  const piece = at.piece(order.piece);
  return {
    stopped: order.stopped || terrainStops(at, piece, hex),
    hindered: order.hindered || (!isLeader(piece) && terrainHinders(at, piece, hex)),
  };
}

function noteMove(at: AncientsPosition, order: Order, route: Route): void {
  ({ stopped: order.stopped, hindered: order.hindered } = entering(at, order, route.hex));
  order.moved = route.steps;
  order.mayMove = false;
}

function march(turn: AncientsTurn, piece: Piece, to: HexId): void {
  const route = routeTo(turn, piece, to);
  const order = orderOf(turn, piece)!;
  noteMove(turn, order, route);
  // A5.2, A5.3, A5.4: whoever is joined or carried along has no move of their own left.
  const halt = (other: Piece): void => {
    const otherOrder = orderOf(turn, other);
    if (otherOrder) otherOrder.mayMove = false;
  };
  turn.piecesAt(to).forEach(halt);
  if (!isLeader(piece)) turn.piecesAt(piece.hex).forEach(halt);
  if (turn.explain) {
    const charges = !isLeader(piece) && route.steps > paceOf(turn, piece).move;
    const rule = isLeader(piece) ? 'A5.4' : 'A5.1';
    turn.explain(
      because(charges ? 'A2.4' : rule, charges ? 'charged' : 'moved', { ...placed(piece), to: { hex: to } }),
    );
  }
  turn.vars.checked = [];
  turn.next({ kind: 'travel', piece: piece.id, path: pathOf(route), manner: 'march' });
}

function offerMove(at: AncientsPosition, piece: Piece, to: HexId, last: boolean): Offer {
  const route = routeTo(at, piece, to);
  const then = { ...orderOf(at, piece)! };
  noteMove(at, then, route);
  const fights = !last && !isLeader(piece);
  const targets = fights ? blowsOf(at, then, to).map(({ target }) => at.piece(target).hex) : [];
  return {
    label: text('do.move', { unit: who(piece), hex: { hex: piece.hex }, to: { hex: to } }),
    picks: [who(piece), { hex: to }],
    path: [piece.hex, ...pathOf(route)],
    tone: fights && !mayFight(at, then) ? 'spent' : 'move',
    ...(targets.length > 0 && { tone: 'threat', targets }),
  };
}

/** A15.4. The last step of a turn is always asked, so that its last move can still be undone. */
export const move: Ask<'move', 'move' | 'finish'> = {
  side: (at) => at.board.turn.side,
  insists: (_, { last }) => last,
  choices(at) {
    const entries: (Actor | { kind: 'finish' })[] = [];
    for (const { piece, mayMove } of at.vars.orders) if (mayMove && inPlay(at.piece(piece))) entries.push(piece);
    entries.push({ kind: 'finish' });
    return entries;
  },
  actors: {
    choices: (at, _, piece) => movesOf(at, at.piece(piece)).map(({ hex }) => ({ kind: 'move', piece, to: hex })),
    plainlyCan: (at, _, piece) => canStep(at, at.piece(piece)),
    of: (action) => (action.kind === 'move' ? action.piece : undefined),
  },
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    march(turn, turn.piece(action.piece), action.to);
    turn.next(step);
  },
  prompt: (_, { last }) =>
    last ? { ...because('A4.20', 'ask.moveAgain'), kind: 'moveAgain' } : because('A15.4', 'ask.move'),
  offer: (at, { last }, action) =>
    action.kind === 'move'
      ? offerMove(at, at.piece(action.piece), action.to, last)
      : {
          label: text(last ? 'do.endTurn' : 'do.finishMoves'),
          picks: [],
          main: true,
          ...(!last && { onward: FIGHTING }),
        },
  refuse: (at, _, picks) => refuseMove(at, picks),
};

/** A4.20, A4.24: the second move has a full allowance, whatever stopped the first. */
export function moveAgain(turn: AncientsTurn): void {
  for (const order of turn.vars.orders) {
    order.mayMove = true;
    if (order.fought > 0) turn.emit({ kind: 'mark', piece: order.piece, marker: 'spent', on: false });
    if (order.fought > 0) turn.emit({ kind: 'mark', piece: order.piece, marker: 'ordered', on: true });
  }
}
