import { expect, test } from 'vitest';
import { dressOf } from '../../src/engine';

test('an army’s dress replaces the kit of its line, and leaves its archers their bows', () => {
  const sides = [
    { dress: { helmet: 'cap', weapon: 'sword', coat: '#112233', types: { guard: { weapon: 'axe' } } } },
    {},
  ];
  const line = { helmet: 'bowl', weapon: 'spear' };
  expect(dressOf(sides, 'foot', line)).toEqual([{ helmet: 'cap', weapon: 'sword', coat: '#112233' }, line]);
  expect(dressOf(sides, 'archers', { weapon: 'bow' })[0]).toEqual({ weapon: 'bow', coat: '#112233' });
  expect(dressOf(sides, 'guard', line)[0].weapon).toBe('axe');
});
