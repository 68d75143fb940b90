import { expect, test } from 'vitest';
import { unitToLayFor } from '../../../src/games/starfall/ui/fighting';
import { futilityOf } from '../../../src/games/starfall/ui/futility';
import { overlay } from '../../../src/games/starfall/ui/overlay';
import { attack, playOn } from './battle';
import { ordered } from './game';

function showing(game, ...picked): any {
  const picks = picked.map((name) => ({ piece: game.id(name) }));
  return { board: game.board, events: [], deciding: { decision: game.decision, picks } };
}

function futility(game, name, ...picked) {
  const at = { ...game.setting, board: game.board };
  return futilityOf(at, game.battle, showing(game, ...picked).deciding, game.id(name));
}

test('S3.1: the hex of a revealed Mobilize is marked', () => {
  const game = ordered('mobilize', 'C4', { west: { B4: 'picket' } });
  expect(overlay(showing(game)).hexes).toEqual([{ hex: game.hex('C4'), tone: 'move' }]);
});

test('S4.1, S6.4: the table marks pairings and support that would be in vain', () => {
  const game = playOn(attack('mortar picket bulwark', 'gnat mite'), 'pair');
  expect(['gnat', 'mite'].map((name) => futility(game, name, 'mortar'))).toEqual(['outOfReach', undefined]);
  playOn(game, 'support');
  expect(['mortar', 'picket'].map((name) => futility(game, name, 'bulwark'))).toEqual(['noHelp', undefined]);
  expect(['mortar', 'gnat', 'mite'].map((name) => futility(game, name))).toEqual(['cannotHit', 'cannotHit', undefined]);
});

test('S5.6: the hand is told which unit needs a card, on either side', () => {
  const game = playOn(attack('mortar', 'mite', { hands: ['barrage', 'pile-on'] }), 'lay');
  expect(unitToLayFor(showing(game))).toBe('mortar');
  expect(unitToLayFor(showing(game.play('barrage')))).toBe('mite');
});
