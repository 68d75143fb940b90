import { expect, test, vi } from 'vitest';
import { NOBODY } from '../../src/engine/state/board';
import { drawCard, drawCards, facesIn, moveCard, newDeck, shuffleInto } from '../../src/mechanics/cards';
import { tableWith } from './table';

const SUPPLY = { deck: 'deck', discards: 'discards', hand: 'hand' };
const pile = (faces, seenBy = 'none') =>
  faces.split('').map((face) => ({ back: 'plain', face, owner: NOBODY, seenBy }));
const tableOf = (deck, discards = '') =>
  tableWith({ zones: { deck: pile(deck), discards: pile(discards, 'all'), hand: [] } });
const sizes = ({ board }) => ['deck', 'discards', 'hand'].map((zone) => board.zones[zone].length);

test('a new deck has each card’s copies, face down', () => {
  expect(newDeck('plain', { a: { copies: 2 }, b: { copies: 0 }, c: { copies: 1 } })).toEqual(pile('aac'));
});

test('the faces of a zone are listed once each, without those that cannot be seen', () => {
  const { board } = tableWith({ zones: { hand: [...pile('aba'), { ...pile('c')[0], face: null }] } });
  expect([facesIn(board, 'hand'), facesIn(board, 'nowhere')]).toEqual([['a', 'b'], []]);
});

test('a moved card lands face up unless told otherwise, and one that is not there is an error', () => {
  const table = tableOf('aab');
  moveCard(table, 'a', 'deck', 'discards');
  moveCard(table, 'b', 'deck', 'hand', { owner: 1, seenBy: 'owner' });
  expect(table.board.zones).toEqual({
    deck: pile('a'),
    discards: pile('a', 'all'),
    hand: [{ back: 'plain', face: 'b', owner: 1, seenBy: 'owner' }],
  });
  expect(() => moveCard(table, 'b', 'deck', 'hand')).toThrow('There is no b in deck.');
});

test('shuffling turns every card face down into the deck', () => {
  const table = tableOf('a', 'bc');
  shuffleInto(table, 'discards', 'deck');
  expect(table.board.zones).toMatchObject({ deck: pile('abc'), discards: [] });
});

test('drawn cards belong to their side, and only it sees them', () => {
  const table = tableOf('abc');
  drawCards(table, SUPPLY, 1, 2);
  expect(table.board.zones.hand).toEqual(pile('ab').map((card) => ({ ...card, owner: 1, seenBy: 'owner' })));
});

test('an empty deck is rebuilt when the next card is wanted, in the middle of a draw if need be', () => {
  const [table, onRebuild] = [tableOf('ab', 'cd'), vi.fn()];
  drawCards(table, SUPPLY, 0, 2, onRebuild);
  expect([sizes(table), onRebuild.mock.calls.length]).toEqual([[0, 2, 2], 0]);
  const short = tableOf('a', 'cd');
  drawCards(short, SUPPLY, 0, 2, onRebuild);
  expect([sizes(short), onRebuild.mock.calls.length]).toEqual([[1, 0, 2], 1]);
});

test('or as its last card is drawn, where the game says so', () => {
  const table = tableOf('a', 'cd');
  expect(drawCard(table, { ...SUPPLY, rebuildsAtOnce: true }, { owner: 0, seenBy: 'all' })).toBe('a');
  expect(sizes(table)).toEqual([2, 0, 1]);
});

test('with neither deck nor discards, the draw is lost', () => {
  const [table, onRebuild] = [tableOf(''), vi.fn()];
  expect(drawCard(table, SUPPLY, { owner: 0, seenBy: 'owner' }, onRebuild)).toBeUndefined();
  expect(onRebuild).not.toHaveBeenCalled();
});
