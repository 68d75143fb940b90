import { cardsIn, copyBoard, type Board } from '../state/board';
import { commitmentTo, keyedGenerator, type CommittedDice } from '../chance/keyed-dice';
import { fold } from '../state/fold';
import { same } from '../state/json';
import { boardAfter, lineTo, type MatchRecord } from './record';

/**
 * The first roll or draw of a hosted match that did not come from its committed key, in words. Moves that were taken
 * back count, in the order they were made. It runs no rule, so it holds however the rules change.
 */
export function diceFault(record: MatchRecord, { key, nonce, commitment }: CommittedDice): string | undefined {
  if (commitmentTo(key) !== commitment) return 'the key is not the one that was committed to';
  const generator = keyedGenerator(key, [], nonce);
  let board: Board = copyBoard(record.start);
  const played = new Set(lineTo(record));
  let last: number | null = null;
  for (const [id, { parent, events, luck }] of record.moves.entries()) {
    // A "what if" has luck of its own.
    if (luck && played.has(id)) return `move ${id} of the match as played has luck of its own`;
    if (luck) continue;
    if (parent !== last) board = boardAfter(record, parent ?? 0);
    last = id;
    for (const event of events) {
      if (event.kind === 'roll' && !same(event.faces, generator.roll({ ...event, count: event.faces.length }))) {
        return `a roll in move ${id} is not what the key gives`;
      }
      if (event.kind === 'card' && event.drawn) {
        const pile = cardsIn(board, event.from);
        if (pile[generator.draw(pile)]?.face !== event.card.face)
          return `a card in move ${id} is not what the key gives`;
      }
      fold(board, event);
    }
  }
  return same(generator.state(), record.generator) ? undefined : 'some luck was drawn that no move used';
}
