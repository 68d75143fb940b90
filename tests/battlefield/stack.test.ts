import { expect, test } from 'vitest';
import { BLOCK, pieceAt, stack, stacks } from '../../src/battlefield/stack';
import { newPiece } from '../../src/engine/state/board';
import type { Look } from '../../src/engine/view/look';

const look = { pieces: { unit: { shape: 'block' }, leader: { shape: 'disc' } } } as unknown as Look;
const piece = (id: number, type = 'unit', hex = 0) => newPiece({ id, side: id % 2, type, strength: 1, hex });

test('a leader rides on the corner of his unit, and each can be picked', () => {
  const slots = stack(look, [piece(0, 'leader'), piece(2)]);
  expect(pieceAt(slots, { x: -BLOCK + 3, y: -BLOCK + 3 })).toBe(0);
  expect(pieceAt(slots, { x: 0, y: 0 })).toBe(2);
  expect(pieceAt(slots, { x: 42, y: 0 })).toBeUndefined();
});

test('a lone leader is centred at full size', () => {
  expect(stack(look, [piece(0, 'leader')])).toMatchObject([{ x: 0, y: 0, size: 1 }]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17])('%i blocks keep apart, within the hex, a side at a time', (count) => {
  const pieces = Array.from({ length: count }, (_, id) => piece(id));
  const slots = stack(look, pieces);
  const sides = slots.map((slot) => slot.piece % 2);
  expect(sides).toEqual(pieces.map(({ side }) => side).sort((a, b) => a - b));
  for (const slot of slots) {
    expect(pieceAt(slots, slot)).toBe(slot.piece);
    expect(Math.abs(slot.x) + BLOCK * slot.size).toBeLessThanOrEqual(45);
    expect(Math.hypot(slot.x, slot.y)).toBeLessThan(45);
    for (const other of slots.filter((each) => each !== slot)) {
      expect(Math.max(Math.abs(other.x - slot.x), Math.abs(other.y - slot.y))).toBeGreaterThan(2 * BLOCK * slot.size);
    }
  }
});

test('pieces off the map have no place, and an unknown type is a block', () => {
  const all = stacks(look, [piece(0, 'unit', -1), piece(1, 'stranger', 4)]);
  expect([...all]).toMatchObject([[4, [{ piece: 1, shape: 'block' }]]]);
});

test('a fixture lies at full size under a block, and is clicked round its edge', () => {
  const shapes = { pieces: { wall: { shape: 'fixture' }, man: { shape: 'block' } } };
  const slots = stack(shapes, [
    { id: 0, side: 0, type: 'man' },
    { id: 1, side: -1, type: 'wall' },
  ]);
  expect(slots.map(({ piece, size }) => [piece, size])).toEqual([
    [1, 1],
    [0, 1],
  ]);
  expect([pieceAt(slots, { x: 0, y: 0 }), pieceAt(slots, { x: 40, y: 0 })]).toEqual([0, 1]);
});
