import type { Memo, Piece } from '../../../engine';
import type { NapoleonicPosition } from './game';

type Search<To, Found> = (at: NapoleonicPosition, piece: Piece, to: To) => Found;

class LastSearch implements Memo {
  search: unknown;
  piece: Piece | undefined;
  to: unknown;
  found: unknown;

  forget(): void {
    this.search = undefined;
  }
}

const blank = (): LastSearch => new LastSearch();

/** A question's choices, each of its offers and its answer all ask for the same search in a row, so it is made once. */
export function remembered<Found, To = void>(search: Search<To, Found>): Search<To, Readonly<Found>> {
  return (at, piece, to) => {
    const last = at.memo(blank);
    if (last.search !== search || last.piece !== piece || last.to !== to) {
      last.found = search(at, piece, to);
      last.search = search;
      last.piece = piece;
      last.to = to;
    }
    return last.found as Found;
  };
}
