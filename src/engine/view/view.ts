import { NOWHERE } from '../../hex/grid';
import { newPiece, type Board, type Card, type Piece, type SideId } from '../state/board';
import type { Decision } from '../rules/decision';
import type { GameEvent } from '../state/events';
import type { Game, State } from '../rules/ruleset';

/** Whose eyes: one side's, a bystander's (`NOBODY`), or those of someone shown everything. */
export type Viewer = SideId | 'all';

export function sees(viewer: Viewer, card: Card): boolean {
  return viewer === 'all' || card.seenBy === 'all' || (card.seenBy === 'owner' && card.owner === viewer);
}

function cardFor(viewer: Viewer, card: Card): Card {
  return sees(viewer, card) ? card : { ...card, face: null };
}

function pieceFor(viewer: Viewer, piece: Piece, hidden = piece.hidden): Piece {
  const { id, side } = piece;
  return hidden && viewer !== side ? newPiece({ id, side, type: '', strength: 0, hex: NOWHERE, hidden }) : piece;
}

export function boardFor(viewer: Viewer, board: Board): Board {
  if (viewer === 'all') return board;
  const zones = Object.entries(board.zones).map(([zone, cards]) => [zone, cards.map((card) => cardFor(viewer, card))]);
  return { ...board, pieces: board.pieces.map((piece) => pieceFor(viewer, piece)), zones: Object.fromEntries(zones) };
}

export function stateFor<G extends Game>(viewer: Viewer, state: State<G>): State<G> {
  return { ...state, board: boardFor(viewer, state.board) };
}

export function eventFor(viewer: Viewer, event: GameEvent): GameEvent {
  if (viewer === 'all') return event;
  if (event.secret !== undefined && event.secret !== viewer) return { kind: 'unseen' };
  if (event.kind === 'add') return { ...event, piece: pieceFor(viewer, event.piece) };
  if (event.kind === 'hide') return { ...event, piece: pieceFor(viewer, event.piece, event.hidden) };
  if (event.kind !== 'card') return event;
  return { ...event, was: cardFor(viewer, event.was), card: cardFor(viewer, event.card) };
}

/** Anyone but the decider sees no choice of a private decision, and no secret choice of a public one. */
export function decisionFor<A>(viewer: Viewer, decision: Decision<A>): Decision<A> {
  if (viewer === 'all' || viewer === decision.side) return decision;
  return { ...decision, choices: decision.prompt.private ? [] : decision.choices.filter((choice) => !choice.secret) };
}

/** Whether an event shows a card or a piece to a side that could not see it before. */
export function reveals(event: GameEvent, side: SideId): boolean {
  if (event.kind === 'hide') return !event.hidden && event.piece.side !== side;
  return event.kind === 'card' && sees(side, event.card) && !sees(side, event.was);
}
