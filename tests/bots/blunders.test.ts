// Kinds of position in which the computer once did what no wargamer would.
import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { greedy, greedyBy } from '../../src/bots/greedy';
import { tunedFor } from '../../src/bots/tuning';
import { act, startMatch } from '../../src/engine/record/match';
import { checkScenario } from '../../src/formats/scenario-file';
import medieval from '../../src/games/medieval';
import { recordGame } from '../../src/lab/simulate';
import { position } from '../games/ancients/position';
import { scenarioOf } from '../games/medieval/skirmish';
import { settingFor as napoleonic } from '../games/napoleonic/battle';
import { moveOf, settingFor } from './seat';

/** Lets the medium level play both sides until so many turns have ended. */
function played(setting, turns, seed = 1) {
  let match = startMatch(setting, { seed });
  for (let count = 0; !match.state.board.outcome && match.state.board.turn.number <= turns; count++)
    match = act(match, moveOf('search', match, { seed: seed + count }));
  const by = (side): any[] =>
    match.record.moves
      .slice(1)
      .filter((move) => move.side === side)
      .map(({ action }) => action);
  return { board: match.state.board, by, grid: setting.map.grid };
}

const field = (layout) => checkScenario(medieval, scenarioOf({ alone: true, ...layout })).setting;
const HILL = {
  objectives: [{ hex: 'X10', side: 'red', goal: 'hold', points: 3 }],
  levels: { 1: ['X10', 'W10', 'X9'] },
};

test('Medieval: men who have only to keep a hill stay by it, and do not march out to meet horse', () => {
  const setting = field({
    ...HILL,
    red: { 'A9 A11': { type: 'knight', mounted: true } },
    blue: { 'U9 U10 U11': 'pikeman', V10: 'sergeant' },
  });
  const { board, grid } = played(setting, 2);
  for (const { hex } of board.pieces.filter(({ side }) => side === 1))
    expect(grid.distance(hex, grid.parse('X10'))).toBeLessThanOrEqual(5);
});

test.each([1, 2, 3])('M1.6: one of those who guard a crest stands on it as the enemy comes, seed %i', (seed) => {
  const setting = field({
    objectives: HILL.objectives,
    red: { 'F9 F11': 'spearman' },
    blue: { 'U9 U10 U11': 'pikeman', V10: 'longbowman' },
  });
  for (const turns of [2, 4]) {
    const { board, grid } = played(setting, turns, seed);
    expect(board.pieces.find(({ hex }) => hex === grid.parse('X10'))?.side).toBe(1);
  }
});

test('M17.4: bowmen who can shoot a volley do', () => {
  const setting = field({ red: { 'E9 E10 E11': 'longbowman', D10: 'sergeant' }, blue: { 'Y9 Y10': 'peasant' } });
  expect(
    played(setting, 2)
      .by(0)
      .map(({ kind }) => kind),
  ).toContain('volley');
});

test('M10.1: men who wait under arrows lock their shields', () => {
  const setting = field({
    ...HILL,
    red: { 'C9 C11': 'longbowman' },
    blue: { 'U9 U10 U11': 'spearman', V10: 'sergeant' },
  });
  expect(played(setting, 2).by(1)).toContainEqual(expect.objectContaining({ kind: 'call', how: 'shield-wall' }));
});

test('Napoleonic: foot that has horse upon it forms square', () => {
  const setting = napoleonic({
    blue: { G6: 'regulars line + general' },
    red: { H6: 'heavy-horse north-west + general' },
  });
  expect(played(setting, 1).board.pieces[0]!.markers).toContain('square');
});

test.each([1, 2, 3])('Napoleonic: light horse does not ride up to be charged by heavier, seed %i', (seed) => {
  const setting = napoleonic({
    blue: { H9: 'light-horse + general' },
    red: { H3: 'heavy-horse + general', I3: 'heavy-horse' },
  });
  const { board, grid } = played(setting, 1, seed);
  for (const foe of ['H3', 'I3']) expect(grid.distance(board.pieces[0]!.hex, grid.parse(foe))).toBeGreaterThan(3);
});

test.each([1, 2, 3])('Ancients: near defeat, it does not walk a unit’s last block into bow range, seed %i', (seed) => {
  const battle = position({ south: { G7: '1 medium-infantry' }, north: { G3: 'archers' }, banners: { north: 2 } });
  const { kind, to } = moveOf('search', battle.order('G7'), { seed });
  expect(kind === 'move' && battle.grid.distance(to, battle.grid.parse('G3')) <= 3).toBe(false);
});

test.each([1, 2, 3])('Starfall: an outer beacon is taken in the first round, seed %i', async (seed) => {
  const { board, grid } = played(await settingFor('the-scrap-run'), 1, seed);
  expect(board.pieces.some(({ hex }) => ['D2', 'D6'].includes(grid.label(hex)))).toBe(true);
});

test.each([
  ['eclipse', true],
  ['the-scrap-run', false],
])('Starfall: tuning gives way to the aims of special rules, and only to those: %s', async (id, alike) => {
  const setting = await settingFor(id);
  const [guessed, tuned] = [greedyBy(setting.ruleset.value.guesses), greedyBy(tunedFor(setting.ruleset))].map((bot) => {
    const { record } = recordGame({ setting, bots: [bot, bot], seed: 1, maxTurns: 2 }, 0);
    return JSON.stringify(record.moves.map(({ action }) => action));
  });
  expect(tuned === guessed).toBe(alike);
});

test('a novice makes mistakes, but only by doing something else that gains', () => {
  const battle = position({ south: { G8: 'light-cavalry' }, north: { G1: 'heavy-infantry' }, alone: ['north'] }).order(
    'G8',
  );
  const moves = Array.from({ length: 30 }, (_, seed) => moveOf(BOTS.get('novice'), battle, { seed }));
  expect(new Set(moves.map(({ to }) => to)).size).toBeGreaterThan(2);
  for (const { to } of moves) expect(battle.grid.distance(to, battle.grid.parse('G1'))).toBeLessThan(7);
});

test('Starfall: secret orders are not the same in every game', async () => {
  const setting = await settingFor('the-scrap-run');
  const openings = [1, 2, 3, 4, 5, 6].map((seed) => {
    const { record } = recordGame({ setting, bots: [greedy, greedy], seed, maxTurns: 1 }, 0);
    return JSON.stringify(record.moves.slice(1, 9).map(({ action }) => action));
  });
  expect(new Set(openings).size).toBeGreaterThan(2);
});
