import { expect, test } from 'vitest';
import { newPiece } from '../../src/engine/state/board';
import { buildMap } from '../../src/engine/scenario/map';
import { NOWHERE } from '../../src/hex/grid';
import {
  awaitingReplacement,
  fall,
  fallUntilReplaced,
  LOST,
  replace,
  replacementHexes,
  survives,
} from '../../src/mechanics/leader-survival';
import { tableWith } from './table';

const { grid } = buildMap({ columns: 7, rows: 7 }, 'open');

function field(hex = 'D4') {
  const leader = newPiece({ id: 0, side: 0, type: 'leader', strength: 1, hex: grid.parse(hex) });
  const table = tableWith({ pieces: [leader], turn: { number: 3, side: 1 } });
  return { table, leader, nextTurn: () => table.emit({ kind: 'turn', number: 4, side: 0 }) };
}

test.each([
  [2, ['kill', 'kill'], false],
  [2, ['kill', 'safe'], true],
  [1, ['safe', 'kill', 'safe'], false],
  [1, ['kill', 'kill'], false],
  [1, [], true],
])('where %i deadly faces kill, %j leaves him alive: %s', (deadly, fates, lives) => {
  const turn = { roll: ({ count }) => [...fates, 'kill', 'kill'].slice(0, count) };
  expect(survives(turn, { dice: fates.length, deadly }, {})).toBe(lives);
});

test('a fallen leader lies among the lost, and awaits no replacement', () => {
  const { table, leader, nextTurn } = field();
  fall(table, leader);
  nextTurn();
  expect(leader).toMatchObject({ strength: 0, hex: NOWHERE, zone: LOST });
  expect(awaitingReplacement(table.board, 0)).toEqual([]);
});

test('one who will be replaced is due to his own side from the next turn, until he returns', () => {
  const { table, leader, nextTurn } = field();
  fallUntilReplaced(table, leader);
  expect(awaitingReplacement(table.board, 0)).toEqual([]);
  nextTurn();
  expect([0, 1].map((side) => awaitingReplacement(table.board, side))).toEqual([[leader], []]);
  replace(table, leader, grid.parse('C3'));
  expect(leader).toMatchObject({ strength: 1, hex: grid.parse('C3'), zone: null });
  expect(awaitingReplacement(table.board, 0)).toEqual([]);
});

test('his successor may appear on the map within the radius, where he can stand, nearest first', () => {
  const { table, leader } = field('A1');
  fallUntilReplaced(table, leader);
  const labels = replacementHexes(grid, leader, 2, (hex) => grid.label(hex) !== 'B1').map((hex) => grid.label(hex));
  expect([labels.slice(0, 2), labels.slice(2).sort()]).toEqual([
    ['A1', 'A2'],
    ['A3', 'B2', 'B3', 'C1'],
  ]);
});
