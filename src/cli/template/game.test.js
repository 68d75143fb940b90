import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, trial } from 'hexfield/testing';
import game from './game.js';

await test('the common suite finds no fault', () => {
  assert.deepEqual(checkGame(game), []);
});

await test('B1.3: a 4 hits, and a 3 misses', () => {
  const pieces = [
    { side: 'red', type: 'fighter', hex: 'A1' },
    { side: 'blue', type: 'fighter', hex: 'B1' },
  ];
  const battle = trial(game, { pieces });
  battle.act({ kind: 'pass' }).act({ kind: 'strike', piece: 0, target: 1 }, 4, 3);
  assert.equal(battle.at('B1')[0].strength, 2);
});
