import { describe, expect, test } from 'vitest';
import { FIELD, fight, playOn } from './battle';
import { EAST, ordered, WEST } from './game';

describe('splash', () => {
  test('S7.1: it is triggered against a cloaked unit, which withdraws out of its reach (S6.8)', () => {
    const game = fight('mortar', 'veil pilgrim', ['barrage', 'quiet-knife']).do('fallBack', { to: 'D5' });
    expect([game.destroyed, game.at('D5')]).toEqual([['mortar', 'pilgrim'], ['veil']]);
  });

  test('S7.1, S10.1: it needs no defeat, unless splashOnKill is on', () => {
    const sides = ['mortar picket', 'gnat mite', ['barrage stoop', 'clog-intakes pour']];
    const hits = (options) => fight(...sides, { options }).battle.hits;
    expect([hits({}).length, hits({ splashOnKill: true }).length]).toEqual([1, 0]);
  });

  test('S7.1: each card with Splash gives a hit', () => {
    const game = fight('reliquary', 'mite mite mite', ['unsealing shatter-note', 'pile-on'], { until: 'reinforce' });
    expect(game.play('shatter-note').pick('mite-3').destroyed).toEqual(['mite', 'mite-2', 'mite-3']);
  });

  test('S7.2: hits wait for the last skirmish, and cloaking is no protection', () => {
    const hands = ['barrage stoop spare-plating', 'procession dustfall'];
    const game = fight('mortar bulwark', 'pilgrim moth veil', hands, { until: 'reinforce' }).do('pass');
    expect([game.battle.hits.length, game.destroyed]).toEqual([1, []]);
    expect(playOn(game).destroyed).toEqual(['mortar', 'bulwark', 'pilgrim', 'veil']);
  });

  const exchange = ['mortar spotter spotter', 'grinder tinker tinker', ['barrage', 'shrapnel']];
  const grounded = { attackDraw: 0, defenceDraw: 0, units: { tinker: { kind: 'ground' } } };

  test('S7.4: the defender takes its hits first', () => {
    const game = fight(...exchange, { rules: grounded });
    expect(game.asks).toEqual([EAST, 'splashVictim']);
    expect(game.pick('tinker').asks).toEqual([WEST, 'splashVictim']);
  });

  test('S10.1: with enemyOnlySplash the attacker does', () => {
    const game = fight(...exchange, { rules: grounded, options: { enemyOnlySplash: true } });
    expect(game.asks).toEqual([WEST, 'splashVictim']);
  });

  test('S7.4: a hit rebounds only after the enemy’s hits have fallen', () => {
    const game = fight(...exchange);
    expect(game.decision.prompt.rule).toBe('S7.3');
    expect(game.pick('spotter').log).toContain('S7.4 West lost Spotter 2 to the splash of its own Barrage.');
  });

  test('S7.4: a hit with no unit of its kind on either side lapses', () => {
    const game = fight('mortar kestrel', 'riveter gnat', ['barrage stoop', 'hot-rivets pile-on']);
    expect(game.log).toContain('S7.4 The ground splash hit of Barrage found no ground unit, and lapsed.');
  });

  test('S7.4: a card warns when its splash could rebound, and only then', () => {
    const caution = (defenders, options) =>
      fight('mortar picket', defenders, ['barrage'], { until: 'lay', options }).offer('barrage').caution?.key;
    expect(caution('mite')).toBe('caution.splash');
    expect(caution('mite tinker')).toBe('caution.splash');
    expect(caution('mite mite mite')).toBeUndefined();
    expect(caution('mite', { enemyOnlySplash: true })).toBeUndefined();
  });
});

describe('retreat', () => {
  test('S8.1, S8.4: all the attackers go to one open hex beside the battle', () => {
    const game = fight('bulwark mortar', 'gnat', ['hull-down', 'pour'], { east: { B4: 'mite' } });
    expect([game.asks, game.offered('fallBack', 'to')]).toEqual([
      [WEST, 'retreat'],
      ['C3', 'C5', 'D4', 'D5'],
    ]);
    expect([game.do('fallBack', { to: 'D5' }).at('D5'), game.at(FIELD)]).toEqual([['bulwark', 'mortar'], ['gnat']]);
  });

  test('S8.4: as many as fit must go, the owner picks which, and the rest are destroyed', () => {
    const game = fight('bulwark bulwark mortar', 'gnat', ['hull-down', 'pour']);
    expect(game.labels).toContain('Retreat to C3, losing 1 unit');
    game.do('fallBack', { to: 'C3' }).pick('mortar').pick('bulwark-2');
    expect([game.at('C3'), game.destroyed]).toEqual([['bulwark-2', 'mortar'], ['bulwark']]);
  });

  test('S8.4: a Rift saves only the air units', () => {
    const game = fight('bulwark kestrel', 'gnat', ['hull-down', 'pile-on'], { until: 'support' }).do('finish');
    playOn(game).do('fallBack', { to: 'D3' });
    expect([game.at('D3'), game.destroyed]).toEqual([['kestrel'], ['bulwark']]);
  });

  test('S8.4: with nowhere to go, all are destroyed', () => {
    // The Bulwark comes through its own full hex, and enemies or the Rift close every other side.
    const west = { A4: 'bulwark', B4: 'picket picket picket' };
    const east = { C4: 'gnat', C3: 'mite', D4: 'mite', C5: 'mite', D5: 'mite' };
    const game = playOn(ordered('mobilize', FIELD, { west, east }).move('bulwark').do('attack'));
    expect(game.destroyed).toEqual(['bulwark']);
    expect(game.log).toContain('S8.4 Bulwark had nowhere to go, and was destroyed.');
  });

  test('S8.3: the winner sheds units of its choice down to the limit, after the defenders have left', () => {
    const game = fight('mite mite mite mite mite', 'spotter', ['pile-on', 'stoop'], { until: 'support' }).do('finish');
    expect(playOn(game).asks).toEqual([EAST, 'retreat']);
    expect(game.do('fallBack', { to: 'D4' }).asks).toEqual([WEST, 'excess']);
    game.pick('mite-2').pick('mite-4');
    expect(game.offered('fallBack', 'to')).not.toContain('D4');
    game.do('fallBack', { to: 'B4' });
    expect([game.at(FIELD), game.at('B4')]).toEqual([
      ['mite', 'mite-3', 'mite-5'],
      ['mite-2', 'mite-4'],
    ]);
  });
});
