import { newBoard } from '../../src/engine/state/board';
import { fold } from '../../src/engine/state/fold';

/** As much of a turn as a mechanic needs: a board that events change, and a deck drawn from its first card. */
export function tableWith(parts) {
  const board = newBoard({ pieces: [], ...parts });
  const emit = (event) => fold(board, event);
  const draw = (from, to, as) => {
    const [was] = board.zones[from];
    emit({ kind: 'card', from, to, was, card: { ...was, ...as } });
    return was.face;
  };
  return { board, emit, draw };
}
