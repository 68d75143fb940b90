import { copyBoard, settingNow, type Board, type GameEvent, type Piece, type Problem, type Setting } from '../engine';
import { fold } from '../engine/state/fold';
import type { MatchRecord, Move, MoveId } from '../engine/record/record';

/** A viewer's record is not `whole`: it has no actions and no snapshots. */
function linkFault({ parent, action, snapshot, luckOf }: Move, id: MoveId, whole: boolean): string | undefined {
  if (luckOf !== undefined && luckOf >= id) return 'A move must come after the line whose luck it repeats.';
  if (id === 0)
    return parent === null && (snapshot || !whole) ? undefined : 'The opening must have a snapshot and no parent.';
  if (parent === null || parent >= id) return 'A move must come after its parent.';
  return whole && action === null ? 'This move has no action.' : undefined;
}

/** No schema covers a piece's props, which are the ruleset's own, so it is asked to describe the piece. */
function pieceFault(setting: Setting, piece: Piece): string | undefined {
  try {
    if (piece.type !== '') setting.ruleset.pieceFacts(setting, piece);
    return undefined;
  } catch {
    return 'The rules cannot make sense of this piece.';
  }
}

/** Folds an event into a board, or says why it does not fit. */
function foldFault(setting: Setting, board: Board, event: GameEvent): string | undefined {
  if (event.kind === 'add' && event.piece.id !== board.pieces.length) return 'A new piece is numbered out of turn.';
  if (event.kind === 'roll' && event.faces.some((face) => face >= event.meanings.length)) {
    return 'A die shows a face that it does not have.';
  }
  try {
    fold(board, event);
    if (event.kind === 'add' || event.kind === 'hide') return pieceFault(settingNow(setting, board), event.piece);
    if (event.kind === 'special') settingNow(setting, board);
    return event.kind === 'prop' || event.kind === 'own'
      ? pieceFault(settingNow(setting, board), board.pieces[event.piece]!)
      : undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The first place where a well-formed record does not hang together. Every line of its tree is folded, once. */
export function treeProblem(setting: Setting, { start, moves, head, viewer }: MatchRecord): Problem | undefined {
  if (head >= moves.length) return { path: ['head'], message: `There is no move ${head}.` };
  for (const [id, piece] of start.pieces.entries()) {
    const message = piece.id === id ? pieceFault(setting, piece) : 'This piece is numbered out of turn.';
    if (message) return { path: ['start', 'pieces', id], message };
  }

  const lastChild = new Map<MoveId | null, MoveId>();
  for (const [id, move] of moves.entries()) {
    const message = linkFault(move, id, viewer === undefined);
    if (message) return { path: ['moves', id], message };
    lastChild.set(move.parent, id);
  }

  // A move's last child takes over its board, so only a fork costs a copy.
  const boards = new Map<MoveId | null, Board>([[null, copyBoard(start)]]);
  for (const [id, { parent, events }] of moves.entries()) {
    const before = boards.get(parent)!;
    if (before.outcome) return { path: ['moves', id], message: 'This move comes after the end of the game.' };
    const board = lastChild.get(parent) === id && boards.delete(parent) ? before : copyBoard(before);
    for (const [index, event] of events.entries()) {
      const message = foldFault(setting, board, event);
      if (message) return { path: ['moves', id, 'events', index], message };
    }
    if (lastChild.has(id)) boards.set(id, board);
  }
  return undefined;
}
