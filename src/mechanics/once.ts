import type { Piece } from '../engine';

/** Works something out once for each object that it is asked about, such as a scenario's survey. */
export function oncePer<At, Result>(keyOf: (at: At) => object, work: (at: At) => Result): (at: At) => Result {
  const known = new WeakMap<object, Result>();
  return (at) => {
    const key = keyOf(at);
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(at)));
    return result;
  };
}

/** Works something out once for each piece, while nothing moves. */
export function oncePerPiece<Result>(work: (piece: Piece) => Result): (piece: Piece) => Result {
  const known: Result[] = [];
  return (piece) => (known[piece.id] ??= work(piece));
}
