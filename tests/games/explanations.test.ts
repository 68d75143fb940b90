import { expect, test } from 'vitest';
import { recapFor } from '../../src/app/play/recap';
import { verdictOf } from '../../src/app/play/verdict';
import { melee, position, roll } from './ancients/position';
import { battle } from './napoleonic/battle';
import { fight } from './starfall/battle';
import { EAST, position as starfall } from './starfall/game';

test('N13.5: a win on points gives both sides’ sums', () => {
  const b = battle({ blue: { G5: 'regulars' }, objectives: [{ hex: 'G5' }], rounds: 1 })
    .endTurn()
    .endTurn();
  expect(verdictOf(b.events).map(b.say)).toEqual([
    'Blue scored 2: objectives 1 × 2, and enemy units 0 × 1.',
    'Red scored 0: objectives 0 × 2, and enemy units 0 × 1.',
  ]);
});

test('S8.5: a tie on points gives the points, and then the costs that settle it', () => {
  const game = starfall({
    west: { B4: 'picket' },
    east: { F4: 'mite' },
    orders: ['west resupply A4'],
    rules: { rounds: 1 },
  });
  expect(verdictOf(game.idleRound().events).map(game.say)).toEqual([
    expect.stringMatching(/^The last round ended. Points: .* 0, .* 0.$/),
    expect.stringMatching(/^The cost of units .* 2, .* 1.$/),
  ]);
});

test('A3.4: a win on banners gives the last banner, and nothing of the combat', () => {
  const { events } = melee('heavy-infantry', '1 auxilia', { banners: { south: 1 } }).attack('F6', 'F5', roll(5, 'L'));
  expect(verdictOf(events).map(({ key }) => key)).toEqual(['banner', 'victory.banners']);
});

test.each([
  ['camels', 'heavy-cavalry', {}, 'no.outrun.foot-and-elephants'],
  ['camels', 'medium-cavalry', {}, 'no.outrun.foot-and-heavy-mounted'],
  ['auxilia', 'archers', { lake: ['E4', 'F4'] }, 'no.noRear'],
  ['auxilia', 'warriors', {}, 'no.outrun.none'],
  ['auxilia', 'archers', {}, undefined],
])('A8.1: attacked by %s, the owner of %s is told why it cannot evade', (attacker, defender, ground, why) => {
  expect(melee(attacker, defender, ground).declare('F6', 'F5').decision.prompt.text.values.why?.key).toBe(why);
});

test('A8.1: so does the log, where no question is put', () => {
  const layout = {
    south: { F2: 'auxilia' },
    north: { F1: 'archers' },
    rules: { cards: { 'pre-empt': { copies: 0 } } },
  };
  expect(position(layout).declare('F2', 'F1', 'KKK').log).toContain('A8.1 Archers cannot evade: no rear hex is open.');
});

test.each([
  ['light-horse shaken', {}, 'N6.3 Light horse, being shaken, could not evade.'],
  ['light-horse', { lake: ['E4', 'F3', 'G3'] }, 'N6.3 Light horse had no room to evade.'],
])('N6.3: the log says why %s did not evade', (target, terrain, why) => {
  const b = battle({ blue: { G5: 'heavy-horse' }, red: { F4: target }, terrain });
  expect(b.roll(20).charge('G5', 'F4').log).toContain(why);
});

test('S5.7: the recap tells of a blind play, and what that means', () => {
  const game = fight('mite', 'picket', ['overclock', 'rifle-drill'], { until: 'lay' }).do('blind');
  const recap = recapFor(game.match.record.moves, EAST).map(({ text }) => game.say(text));
  expect(recap.at(-1)).toMatch(/played blind for Mite: its card will come from the deck/);
});
