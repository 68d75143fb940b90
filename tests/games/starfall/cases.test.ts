import { expect, test } from 'vitest';
import { attack, FIELD, fight, playOn, sums } from './battle';
import { EAST, ordered, position, WEST } from './game';

test('case 1, S3.2: four Mites may attack a Beacon, and two may enter an empty one', () => {
  const west = { C2: 'mite mite mite', D1: 'mite mite' };
  const attacking = ordered('mobilize', 'D2', { west, east: { D2: 'picket' } }).move('mite mite-2 mite-3 mite-4');
  expect(attacking.labels).toEqual(['Attack D2']);
  const entering = ordered('mobilize', 'D2', { west, east: { G4: 'picket' } }).move('mite mite-2');
  expect(entering.labels).toEqual(['Finish moving']);
});

test('case 2, S5.1, S5.2, S9.2: one start card a side, then Tide draws 5 and League 2', () => {
  const game = attack('mite', 'picket', { hands: ['old-blueprints high-tide', 'rifle-drill'], rules: {} });
  game.play('old-blueprints');
  expect(game.asks).toEqual([EAST, 'startCard']);
  game.do('pass');
  expect(game.asks).toEqual([WEST, 'lay']);
  expect([game.cards('hand', WEST).length, game.cards('hand', EAST).length]).toEqual([1 + 5, 1 + 2]);
});

test('case 3, S5.3, S5.5: two skirmishes; the third Picket may support, and the Cantor must', () => {
  const game = attack('picket picket picket', 'pilgrim lancer cantor');
  expect(game.asks).toEqual([WEST, 'pair']);
  expect(game.offered('pair', 'against')).toEqual(['lancer', 'pilgrim']);
  game.do('pair', { piece: 'picket', against: 'lancer' }).do('pair', { piece: 'picket-2', against: 'pilgrim' });
  expect(game.labels).toContain('Hold the rest back');
  game.do('finish');
  expect(game.asks).toEqual([EAST, 'support']);
  expect(game.labels).toEqual(['Support Lancer with Cantor', 'Support Pilgrim with Cantor']);
  expect(game.battle.skirmishes).toHaveLength(2);
});

test('case 4, S6.5, S10.2: equality kills, unless strictKill is on', () => {
  const hands = ['rifle-drill', 'hot-rivets'];
  expect(fight('picket', 'riveter', hands).at(FIELD)).toEqual([]);
  expect(fight('picket', 'riveter', hands, { options: { strictKill: true } }).destroyed).toEqual(['picket']);
});

test('case 5, S6.3: a card that does not match gives its minor values and no splash', () => {
  const game = fight('picket', 'mite', ['barrage', 'pile-on']);
  expect(sums(game)).toEqual(['5/4', '4/4']);
  expect(game.destroyed).toEqual(['picket', 'mite']);
  expect(game.battle.hits).toEqual([]);
});

test('case 7, S6.6, S6.8: the owner may give up a cloaked supporter, which withdraws', () => {
  const game = fight('grinder', 'moth pilgrim veil', ['chew-through', 'dustfall']);
  expect(sums(game)).toEqual(['8/9', '9/5']);
  expect(game.asks).toEqual([EAST, 'casualty']);
  expect(game.offered('pick', 'piece')).toEqual(['pilgrim', 'veil']);
  game.pick('veil').do('fallBack', { to: 'D5' });
  expect([game.destroyed, game.at('D5'), game.at(FIELD)]).toEqual([['grinder'], ['veil'], ['moth', 'pilgrim']]);
});

test('case 8, S6.9: a supporting detector cancels cloaking', () => {
  const game = fight('picket spotter', 'veil', ['crossfire', 'quiet-knife']);
  expect(sums(game)).toEqual(['8/5', '8/5']);
  expect([game.destroyed, game.at(FIELD)]).toEqual([['picket', 'veil'], ['spotter']]);
});

test('case 10, S6.2, S8.1, S10.1: ◆ alone makes a reinforcement legal, unless strictSupportIcon is on', () => {
  const hands = ['hull-down', 'hot-rivets field-weld'];
  const game = fight('bulwark', 'riveter', hands, { until: 'reinforce' }).play('field-weld');
  expect(sums(game)).toEqual(['6/8', '6/7']);
  expect([game.destroyed, game.asks]).toEqual([[], [WEST, 'retreat']]);

  const strict = fight('bulwark', 'riveter', hands, { until: 'reinforce', options: { strictSupportIcon: true } });
  expect(strict.labels).toEqual(['No reinforcement']);
  expect(strict.do('pass').destroyed).toEqual(['riveter']);
});

test.each([
  ['crossfire spare-plating', false, '7/7', ['bulwark']],
  ['crossfire spare-plating', true, '7/7', ['bulwark', 'mortar']],
  ['hull-down', false, '6/8', []],
  ['hull-down', true, '6/8', []],
])('case 11, S6.5, S7.1: Cinder Cloud against %s, splashOnKill %s', (hand, splashOnKill, league, destroyed) => {
  const layout = { until: 'reinforce', options: { splashOnKill } };
  const game = fight('slagbarge', 'bulwark mortar', ['cinder-cloud', hand], layout);
  if (hand.includes('spare-plating')) game.play('spare-plating');
  expect(sums(playOn(game))).toEqual(['7/6', league]);
  expect(game.destroyed).toEqual(destroyed);
});

test('case 12, S7.1, S7.3: the owner picks the splash victim', () => {
  const game = fight('mortar', 'pilgrim lancer cantor', ['barrage', 'procession']);
  expect(game.destroyed).toEqual(['mortar', 'pilgrim']);
  expect([game.asks, game.offered('pick', 'piece')]).toEqual([
    [EAST, 'splashVictim'],
    ['cantor', 'lancer'],
  ]);
  expect(game.pick('cantor').at(FIELD)).toEqual(['lancer']);
});

test('case 14, S7.4: surplus splash falls on its own side, unless enemyOnlySplash is on', () => {
  const hands = ['barrage', 'pile-on'];
  const game = fight('mortar picket', 'mite', hands);
  expect(sums(game)).toEqual(['9/6', '4/4']);
  expect([game.asks, game.offered('pick', 'piece')]).toEqual([
    [WEST, 'splashVictim'],
    ['mortar', 'picket'],
  ]);
  expect(game.pick('picket').at(FIELD)).toEqual(['mortar']);
  const spared = fight('mortar picket', 'mite', hands, { options: { enemyOnlySplash: true } });
  expect(spared.at(FIELD)).toEqual(['mortar', 'picket']);
});

/** Room for five defenders. */
const WIDE = { attackDraw: 0, defenceDraw: 0, terrain: { plain: { limit: 5 } } };

test('case 15, S7.3: a ground hit and an air hit take a Mite and the Gnat', () => {
  const hands = ['barrage flak-curtain', 'hot-rivets pile-on'];
  const game = fight('mortar kestrel', 'riveter riveter mite mite gnat', hands, { rules: WIDE });
  expect(game.offered('pick', 'piece')).toEqual(['mite', 'mite-2']);
  expect(game.pick('mite').destroyed).toEqual(['mortar', 'riveter', 'riveter-2', 'mite', 'gnat']);
});

test('case 15, S7.3: a ground hit falls before an "any" hit, so both a Picket and a Kestrel die', () => {
  const hands = ['cinder-cloud shrapnel', 'crossfire crossfire'];
  const rules = { ...WIDE, factions: { 'harbor-league': { defenceDraw: 0 } } };
  const game = fight('slagbarge grinder', 'bulwark bulwark picket kestrel', hands, { rules });
  expect(game.battle.hits.map(({ kind }) => kind)).toEqual(['any', 'ground']);
  expect(game.destroyed).toEqual(expect.arrayContaining(['picket', 'kestrel']));
  expect(game.log.join()).not.toContain('S7.4');
});

test('case 16, S5.4, S6.3, S6.6, S8.2: a lone Cantor fights at minor values, hits nothing and retreats', () => {
  const game = fight('mite', 'cantor', ['pile-on', 'last-rites']);
  expect(sums(game)).toEqual(['4/4', '5/5']);
  expect([game.destroyed, game.asks]).toEqual([[], [EAST, 'retreat']]);
  expect(game.do('fallBack', { to: 'D5' }).at(FIELD)).toEqual(['mite']);
});

test('case 17, S8.2: an assist defender retreats even from an assist attacker, but not from nobody', () => {
  const hands = ['rifle-drill', 'hot-rivets'];
  const game = fight('picket spotter', 'riveter tinker', hands);
  expect([game.at(FIELD), game.asks]).toEqual([
    ['spotter', 'tinker'],
    [EAST, 'retreat'],
  ]);
  const alone = fight('picket', 'riveter tinker', hands);
  expect([alone.at(FIELD), alone.battle.over]).toEqual([['tinker'], true]);
});

test('case 20, S2.3, S2.4, S8.5: a covered order earns a card, and East wins 16 to 15', () => {
  const game = position({
    west: { D4: 'picket' },
    east: { D2: 'mite', D6: 'mite' },
    sides: [{ points: 13 }, { points: 14 }],
    orders: ['west resupply C5', 'east resupply C5'],
  });
  expect([game.cards('hand', WEST).length, game.asks]).toEqual([1, [EAST, 'revealOrder']]);
  game.do('reveal', { hex: 'C5' }).do('resupply');
  expect(game.asks).toEqual([WEST, 'revealOrder']);
  game.do('reveal', { hex: 'C5' }).do('resupply');
  expect([game.track('points'), game.board.outcome]).toMatchObject([[15, 16], { winner: EAST }]);
});
