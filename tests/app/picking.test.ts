import { describe, expect, test } from 'vitest';
import { choiceMade, picksWith, targetAt } from '../../src/app/play/picking';

// A unit and its leader in hex 5, and another unit in hex 6.
const board = { pieces: [5, 5, 6].map((hex, id) => ({ id, hex })) };
const move = (piece, hex) => ({ picks: [{ piece }, { hex }] });
const choices = [move(0, 4), move(1, 4), move(1, 6), move(2, 7)];
const tap = (picks, spot) => picksWith(choices, picks, (targets) => targetAt(targets, board, spot));

describe('a tap', () => {
  test('selects the piece under it, or else the first in its hex', () => {
    expect(tap([], { hex: 5, piece: 1 })).toEqual([{ piece: 1 }]);
    expect(tap([], { hex: 5 })).toEqual([{ piece: 0 }]);
  });

  test('on the selected hex moves on to the piece that shares it, and then lets go', () => {
    expect(tap([{ piece: 0 }], { hex: 5, piece: 0 })).toEqual([{ piece: 1 }]);
    expect(tap([{ piece: 2 }], { hex: 6, piece: 2 })).toEqual([]);
  });

  test('on a friend is a destination if it can be one, and otherwise selects the friend', () => {
    expect(choiceMade(choices, tap([{ piece: 1 }], { hex: 6, piece: 2 }))).toBe(choices[2]);
    expect(tap([{ piece: 0 }], { hex: 6, piece: 2 })).toEqual([{ piece: 2 }]);
  });

  test('anywhere else finds nothing', () => {
    expect(tap([{ piece: 0 }], { hex: 9 })).toBeUndefined();
  });
});
