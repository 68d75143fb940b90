import { describe, expect, test } from 'vitest';
import { searcher } from '../../src/bots/search';
import { act, startMatch } from '../../src/engine/record/match';
import { melee, position } from '../games/ancients/position';
import { moveOf, playedBy, settingFor } from './seat';

// Positions in which any wargamer would know what to do.

const BOTH = [
  ['greedy', 'greedy'],
  ['search', searcher({ steps: 4000, width: 3 })],
] as const;

/** The hex that the bot moves a piece to, once it has its order. */
function destination(bot, battle, piece) {
  const { kind, to } = moveOf(bot, battle.order(piece));
  return kind === 'move' ? to : undefined;
}

describe.each(BOTH)('%s', (_, bot) => {
  test('Ancients: it closes the distance', () => {
    const battle = position({ south: { G8: 'heavy-infantry' }, north: { G2: 'medium-infantry' }, alone: ['north'] });
    expect(battle.grid.distance(destination(bot, battle, 'G8'), battle.grid.parse('G2'))).toBe(5);
  });

  test('Ancients: it makes for the ford, though the enemy is straight across the river', () => {
    const river = 'ABCDEFGHIJKL'.split('').map((column) => `${column}5`);
    const field = { south: { G6: 'heavy-infantry' }, north: { G3: 'heavy-infantry' }, river, ford: ['M5'] };
    const battle = position({ ...field, alone: ['north'] });
    expect(battle.grid.label(destination(bot, battle, 'G6'))).toBe('H6');
  });

  test('Ancients: a lone leader in danger joins a unit', () => {
    const battle = position({ south: { F5: 'leader', F7: 'heavy-infantry' }, north: { F3: 'medium-cavalry' } });
    expect(battle.grid.label(destination(bot, battle, 'F5'))).toBe('F7');
  });

  test('Ancients: it takes an objective', () => {
    const field = { south: { G7: 'medium-cavalry' }, north: { G1: 'heavy-infantry' }, objectives: [{ hex: 'D7' }] };
    const battle = position(field);
    expect(battle.grid.label(destination(bot, battle, 'G7'))).toBe('D7');
  });

  test('Ancients: it finishes off a spent unit, and leaves a fresh one alone', () => {
    const battle = melee('medium-infantry', '1 medium-infantry', { north: { G5: 'heavy-infantry' } });
    const { kind, target } = moveOf(bot, battle.order('F6').choose('finish'));
    expect([kind, battle.grid.label(battle.state.board.pieces[target].hex)]).toEqual(['attack', 'F5']);
  });

  test('Ancients: skirmishers evade heavy infantry', () => {
    expect(moveOf(bot, melee('heavy-infantry', 'light-infantry').declare('F6', 'F5'))).toEqual({ kind: 'evade' });
  });

  test('Starfall: it fights the one battle that can win the game, with enough units to win it', async () => {
    const { actions } = playedBy(bot, await settingFor('ambush-at-the-core'), 1);
    // S8.1: each of the two defenders who can fight needs an opponent.
    expect(actions.filter(({ kind }) => kind === 'move').length).toBeGreaterThanOrEqual(2);
    expect(actions).toContainEqual({ kind: 'attack' });
  });

  test('Napoleonic: it takes an objective in reach', async () => {
    const { board } = playedBy(bot, await settingFor('hussars-and-dragoons'), 1);
    expect(board.tracks.points![0]).toBeGreaterThanOrEqual(2);
  });
});

test('Starfall: it buys an army, and scores in the first two rounds', async () => {
  const { board, actions } = playedBy('search', await settingFor('the-fallen-star'), 2);
  expect(actions.filter(({ kind }) => kind === 'buy').length).toBeGreaterThanOrEqual(6);
  for (const points of board.tracks.points!) expect(points).toBeGreaterThan(0);
});

test('Medieval: raiders wreck the huts that they came for', async () => {
  const { board } = playedBy('greedy', await settingFor('fire-by-night'), 8);
  expect(board.pieces.some(({ type, strength }) => type === 'hut' && strength === 0)).toBe(true);
});

test('Medieval: besiegers work their engines and bring up the tower and ladders, and the garrison stays in', async () => {
  const setting = await settingFor('river-castle');
  const { board, actions } = playedBy('greedy', setting, 4);
  const doers = (kind) => actions.flatMap((action) => (action.kind === kind ? board.pieces[action.piece]!.type : []));
  expect(doers('shoot')).toEqual(expect.arrayContaining(['mangonel', 'catapult', 'perrier']));
  expect(doers('shift')).toEqual(expect.arrayContaining(['siege-tower', 'hand-ladder', 'ram']));
  const fort = setting.scenario.sides[1]!.fort as string[];
  const garrison = board.pieces.filter(({ side, type, hex }) => side === 1 && type !== 'drawbridge' && hex >= 0);
  const outside = garrison.filter(({ hex }) => !fort.includes(setting.map.grid.label(hex)));
  expect(outside).toEqual([]);
  expect(setting.map.grid.label(board.pieces.find(({ name }) => name === 'Count')!.hex)).toBe('X19');
});

test('a search that is out of time does what promises most', async () => {
  let match = startMatch(await settingFor('skirmish'), { seed: 3 });
  for (const _ of [1, 2, 3]) {
    const plain = moveOf('greedy', match);
    expect(moveOf('deep-search', match, { hurried: () => true })).toEqual(plain);
    match = act(match, plain);
  }
});
