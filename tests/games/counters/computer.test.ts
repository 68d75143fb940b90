import { expect, test } from 'vitest';
import { BOTS } from '../../../src/bots';
import { moveOf } from '../../bots/seat';
import { always, Battle, battle, fileOf } from './battle';

/** Lets greedy play until the turn passes. */
function playTurn(b: Battle) {
  const { number } = b.board.turn;
  while (b.board.turn.number === number) b.act(moveOf(BOTS.get('greedy'), b.match));
  return b;
}

test('outnumbered, greedy spreads a heap of units into a front that armour cannot drive through', () => {
  const blue = ['blue C4', 'blue C4', 'blue B4', 'blue B4'];
  const red = ['K2', 'K3', 'K4', 'K5', 'K6'].map((hex): any => [`red ${hex} 8-5-14`, { type: 'armour' }]);
  const file = fileOf([...blue, ...red], {}, { objectives: [{ hex: 'A4', side: 'blue', points: 5 }] });
  const b = playTurn(new Battle({ ...file, pieces: file.pieces.slice(0, -2) }));
  expect([4, 5, 6, 7, 8].flatMap((piece) => b.reach(piece)).filter((hex) => hex.startsWith('A'))).toEqual([]);
});

test('greedy gathers units for good odds, and leaves a bad attack alone', () => {
  const attackOf = (defence) => {
    const b = battle(['blue D4', 'blue E3', 'blue E5', `red E4 1-${defence}-4`]).end();
    for (;;) {
      const action = moveOf(BOTS.get('greedy'), b.match);
      if (action.kind === 'attack' || action.kind === 'end') return action.kind === 'attack' && b.column;
      b.act(action);
    }
  };
  expect([attackOf(3), attackOf(20)]).toEqual(['4:1', false]);
});

test('C7.4: Hard advances into a prize, unless the reply would turn a won battle into a lost one', () => {
  const afterWinning = (reserve) => {
    const rules = always({ defender: { lose: 'all' } }, { rounds: 1, lossPoints: 'step' });
    const objectives = [{ hex: 'E4', side: 'red', points: 1 }];
    const b = battle(['blue D4 4-4-4 3-3-4 2-2-4', 'red E4 2-2-1 1-1-1', `red ${reserve} 4-4-1`], rules, {
      objectives,
    });
    return moveOf('deep-search', b.attack([0], 'E4').match).kind;
  };
  expect([afterWinning('K4'), afterWinning('G4')]).toEqual(['advance', 'stay']);
});
