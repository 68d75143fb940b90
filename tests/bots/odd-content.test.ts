import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { searcher } from '../../src/bots/search';
import { playGame } from '../../src/lab/simulate';
import { settingOf } from '../../src/engine/scenario/setting';
import ancients from '../../src/games/ancients';
import { duel, duelScenario } from '../engine/duel';
import { scenario } from '../games/ancients/position';
import { settingFor } from './seat';

const bots = [BOTS.get('greedy')!, searcher({ steps: 500, width: 3 })];
const play = (setting, maxTurns = 12) => playGame({ setting, bots, seed: 1, maxTurns }, 0);
const row = (number) => 'ABCDEFGHIJKLM'.split('').map((column) => column + number);
const armies = { south: { F6: 'heavy-infantry + leader' }, north: { F4: 'heavy-infantry' }, alone: ['south', 'north'] };

test.each([
  ['a victory out of reach', { ...armies, river: row(5) }],
  ['a unit shut in', { ...armies, lake: ['E6', 'G6', 'F5', 'G5', 'F7', 'G7'] }],
  ['no dice', { ...armies, rules: { units: { 'heavy-infantry': { dice: 0, battleBack: 0 } } } }],
])('with %s, play goes on to the limit of turns', (_, setup) => {
  expect(play(settingOf(ancients, scenario(setup)))).toMatchObject({ unfinished: 1, turns: 12 });
});

test('a Starfall map with no beacon, and a Napoleonic one with no objective, are played to the end', async () => {
  const starfall = await settingFor('the-scrap-run');
  const map = { ...starfall.scenario.map, terrain: { home: ['A4', 'G4'] } };
  expect(play(await settingFor('the-scrap-run', { map })).unfinished).toBe(0);
  expect(play(await settingFor('hussars-and-dragoons', { objectives: [] })).unfinished).toBe(0);
});

test('a ruleset with no appraisal is played by counting strength', () => {
  expect(play(settingOf(duel as any, duelScenario()), 50).unfinished).toBe(0);
});
