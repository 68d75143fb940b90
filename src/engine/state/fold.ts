import { NOWHERE, type HexId } from '../../hex/grid';
import {
  cardsIn,
  copyBoard,
  copyPiece,
  SIDES,
  trackOf,
  type Board,
  type Card,
  type Piece,
  type PieceId,
} from './board';
import type { GameEvent } from './events';

function pieceOf(board: Board, id: PieceId): Piece {
  const piece = board.pieces[id];
  if (!piece) throw new Error(`An event names piece ${id}, which does not exist.`);
  return piece;
}

function place(piece: Piece, hex: HexId, zone: string | null, carrier: PieceId | null): void {
  piece.hex = hex;
  piece.zone = zone;
  piece.carrier = carrier;
}

/** A spread would allocate twice. */
function plus<Item>(list: readonly Item[], item: Item): Item[] {
  return list.length === 0 ? [item] : list.toSpliced(list.length, 0, item);
}

function minus<Item>(list: readonly Item[], index: number): Item[] {
  return list.length === 1 ? [] : list.toSpliced(index, 1);
}

function without(cards: readonly Card[], gone: Card): Card[] {
  for (let index = cards.length - 1; index >= 0; index--) {
    const { face, owner, back } = cards[index]!;
    if (face === gone.face && owner === gone.owner && back === gone.back) return minus(cards, index);
  }
  throw new Error('An event moves a card that is not there.');
}

/** Applies one event to a board in place. This is the only code that changes a board. */
export function fold(board: Board, event: GameEvent): void {
  switch (event.kind) {
    case 'turn':
      board.turn = { number: event.number, side: event.side };
      board.phase = undefined;
      return;
    case 'round':
      board.round = event.number;
      board.phase = undefined;
      return;
    case 'phase':
      board.phase = event.name;
      return;
    case 'add':
      board.pieces.push(copyPiece(event.piece));
      return;
    case 'hide':
      Object.assign(pieceOf(board, event.piece.id), event.piece, { hidden: event.hidden || undefined });
      return;
    case 'move':
      for (const id of event.pieces) place(pieceOf(board, id), event.path.at(-1) ?? NOWHERE, null, null);
      return;
    case 'leave':
      return place(pieceOf(board, event.piece), NOWHERE, event.zone, null);
    case 'carry':
      return place(pieceOf(board, event.piece), NOWHERE, null, event.carrier);
    case 'strength':
      pieceOf(board, event.piece).strength = event.strength;
      return;
    case 'face':
      pieceOf(board, event.piece).facing = event.facing;
      return;
    case 'mark': {
      const piece = pieceOf(board, event.piece);
      const index = piece.markers.indexOf(event.marker);
      const others = index < 0 ? piece.markers : minus(piece.markers, index);
      piece.markers = event.on ? plus(others, event.marker) : others;
      return;
    }
    case 'prop': {
      const piece = pieceOf(board, event.piece);
      piece.props = { ...piece.props, [event.name]: event.value };
      return;
    }
    case 'own':
      pieceOf(board, event.piece).own = event.own;
      return;
    case 'special':
      if (!board.special) throw new Error('An event belongs to special rules, and there are none.');
      board.special = { ...board.special, ...event.state };
      return;
    case 'hex':
      board.hexes[event.hex] = event.state;
      return;
    case 'card':
      board.zones[event.from] = without(cardsIn(board, event.from), event.was);
      board.zones[event.to] = plus(cardsIn(board, event.to), event.card);
      return;
    case 'track':
      board.tracks[event.track] = SIDES.map((side) =>
        side === event.side ? event.value : trackOf(board, event.track, side),
      );
      return;
    case 'end':
      board.outcome = { winner: event.winner, reason: event.reason };
      return;
    default:
  }
}

/** The board after some events; the original is left alone. */
export function folded(board: Board, events: Iterable<GameEvent>): Board {
  const result = copyBoard(board);
  for (const event of events) fold(result, event);
  return result;
}
