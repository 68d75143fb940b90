import { describe, expect, test } from 'vitest';
import { boardFor } from '../../../src/engine/view/view';
import { attack, FIELD, fight, playOn, sums } from './battle';
import { EAST, WEST } from './game';

describe('turning the cards over', () => {
  test('S6.1: the attacker picks the order, and only that skirmish’s two cards are shown', () => {
    const hands = ['pile-on static overclock', 'rifle-drill stoop'];
    const game = fight('mite mite', 'picket picket', hands, { until: 'pickSkirmish' });
    expect(game.asks).toEqual([WEST, 'pickSkirmish']);
    game.do('fight', { skirmish: 1 });
    const seen = (viewer, zones) => zones.map((zone) => boardFor(viewer, game.board).zones[zone][0].face);
    expect(seen(EAST, ['combat-0-0', 'combat-0-1'])).toEqual([null, 'static']);
    expect(seen(WEST, ['combat-1-0', 'combat-1-1'])).toEqual([null, 'stoop']);
  });

  test('S6.2: one card each that matches the front line or bears ◆, the attacker first, with no second chance', () => {
    const hands = ['rifle-drill spare-plating spare-plating full-salvo marker-flare', 'pile-on overclock'];
    const game = fight('picket kestrel', 'mite', hands, { until: 'reinforce' });
    expect([game.asks, game.offered('play', 'card')]).toEqual([
      [WEST, 'reinforce'],
      ['marker-flare', 'spare-plating'],
    ]);
    expect(game.refusal({ card: 'full-salvo' })).toBe('S6.2 Full Salvo cannot reinforce Picket.');
    expect(game.play('spare-plating').asks).toEqual([EAST, 'reinforce']);
    expect([sums(game.play('overclock')), game.battle.over]).toEqual([['6/7', '6/4'], true]);
  });

  test('S10.1: with strictSupportIcon a supporter’s icon will do', () => {
    const layout = { until: 'reinforce', options: { strictSupportIcon: true } };
    const game = fight('picket spotter', 'mite', ['rifle-drill marker-flare', 'pile-on'], layout);
    expect(game.offered('play', 'card')).toEqual(['marker-flare']);
  });
});

describe('sums', () => {
  test.each([
    ['S6.3: major values and the ability on a match', 'kestrel', 'gnat', 'stoop', 'clog-intakes', '8/6', '8/5'],
    ['S6.3: minor values and no ability otherwise', 'picket', 'gnat', 'stoop', 'pour', '4/5', '5/4'],
    ['S9.1: "vs air" is not against ground', 'kestrel', 'mite', 'stoop', 'pile-on', '6/6', '4/4'],
    ['S9.1: "vs ground" is not against air', 'moth', 'gnat', 'dustfall', 'pile-on', '6/5', '4/3'],
    ['S6.4: each supporter adds its Support', 'picket mortar kestrel', 'mite', 'rifle-drill', 'pour', '8/5', '5/4'],
    [
      'S6.4, S4.1: unless it cannot hit the enemy',
      'picket mortar kestrel',
      'gnat',
      'rifle-drill',
      'pour',
      '6/5',
      '5/4',
    ],
    ['S6.4: an assist always counts', 'lancer cantor', 'gnat', 'long-light', 'pour', '9/6', '5/4'],
    ['S9.1: "if supported" takes any supporter', 'mite gnat', 'picket', 'pile-on', 'stoop', '6/4', '4/5'],
    ['S9.1: Jam stops Support alone', 'picket mortar spotter', 'mite', 'crossfire', 'static', '7/5', '5/5'],
    ['S9.1: Jam needs a match', 'picket mortar', 'grinder', 'rifle-drill', 'static', '7/5', '4/4'],
  ])('%s', (_, attackers, defenders, ours, theirs, ...expected) => {
    expect(sums(fight(attackers, defenders, [ours, theirs]))).toEqual(expected);
  });

  test('S6.3: an assist unit does not match even a card with its icon', () => {
    const rules = { attackDraw: 0, defenceDraw: 0, cards: { 'last-rites': { icons: ['cantor'] } } };
    expect(sums(fight('mite', 'cantor', ['pile-on', 'last-rites'], { rules }))[EAST]).toBe('5/5');
  });

  test('S6.4, S9.1: a start card counts in every skirmish', () => {
    const hands = ['high-tide pile-on pile-on', 'barricades rifle-drill rifle-drill'];
    const game = playOn(attack('mite mite', 'picket picket', { hands }).play('high-tide').play('barricades'));
    expect([sums(game, 0), sums(game, 1)]).toEqual([
      ['5/4', '5/6'],
      ['5/4', '5/6'],
    ]);
  });

  test('S6.4, S6.5: the log gives every term', () => {
    const { log } = fight('picket spotter', 'veil', ['crossfire', 'quiet-knife']);
    const first = log.findIndex((line) => line.includes('West attack 6'));
    expect(log.slice(first, first + 9)).toEqual([
      'S6.3 West attack 6: the major value of Crossfire, which matches Picket.',
      'S6.4 West attack +1: the ability of Crossfire.',
      'S6.4 West attack +1: support from Spotter.',
      'S6.4 West final attack: 6 + 1 + 1 = 8.',
      'S6.3 West health 5: the major value of Crossfire, which matches Picket.',
      'S6.3 East attack 8: the major value of Quiet Knife, which matches Veil.',
      'S6.3 East health 5: the major value of Quiet Knife, which matches Veil.',
      'S6.5 Picket succeeded: attack 8 against health 5.',
      'S6.5 Veil succeeded: attack 8 against health 5.',
    ]);
  });
});

describe('losses', () => {
  test('S6.6: only a supporter that the front-line unit can hit is at risk', () => {
    const hands = ['chew-through', 'stoop'];
    expect(fight('grinder', 'kestrel kestrel picket', hands).destroyed).toEqual(['picket']);
    expect(fight('grinder', 'kestrel kestrel', hands).destroyed).toEqual([]);
  });

  test('S6.6: the attacker chooses its loss first', () => {
    // An air unit that hits only air, against a ground unit that hits only ground, each with two supporters.
    const units = { cantor: { kind: 'air' }, tinker: { kind: 'ground' } };
    const rules = { attackDraw: 0, defenceDraw: 0, units };
    const game = fight('gnat tinker tinker', 'pilgrim cantor cantor', ['clog-intakes', 'procession'], { rules });
    expect(game.asks).toEqual([WEST, 'casualty']);
    expect(game.pick('tinker').asks).toEqual([EAST, 'casualty']);
  });

  const twoSkirmishes = ['rifle-drill rifle-drill stoop', 'pile-on pile-on'];
  const afterTheFirst = (options) =>
    fight('picket picket', 'mite mite', twoSkirmishes, { until: 'reinforce', options }).do('pass');

  test('S6.7: units and cards stay until the last skirmish is over', () => {
    const game = afterTheFirst({});
    expect([game.destroyed, game.cards('discards', WEST)]).toEqual([[], []]);
    game.do('pass');
    expect(game.destroyed).toEqual(['mite', 'mite-2']);
    expect([WEST, EAST].map((side) => game.cards('discards', side))).toEqual([
      ['rifle-drill', 'rifle-drill'],
      ['pile-on', 'pile-on'],
    ]);
  });

  test('S10.1: with immediateLosses they go after each', () => {
    const game = afterTheFirst({ immediateLosses: true });
    expect([game.destroyed, game.cards('discards', WEST)]).toEqual([['mite'], ['rifle-drill']]);
  });

  test('S10.1: with immediateLosses a triggered Splash card waits for its splash', () => {
    const game = fight('mortar', 'mite mite mite', ['barrage', 'pile-on'], { options: { immediateLosses: true } });
    expect([game.asks, game.cards('discards', WEST)]).toEqual([[EAST, 'splashVictim'], []]);
    expect(game.pick('mite-2').cards('discards', WEST)).toEqual(['barrage']);
  });
});

describe('cloaking', () => {
  test('S6.8: a cloaked unit withdraws to an open hex beside the battle that it can enter and that has room', () => {
    const layout = { west: { B4: 'picket' }, east: { C3: 'pilgrim pilgrim', C5: 'pilgrim' } };
    const game = fight('picket', 'veil', ['rifle-drill', 'quiet-knife'], layout);
    expect([game.asks, game.offered('fallBack', 'to')]).toEqual([
      [EAST, 'withdraw'],
      ['C5', 'D4', 'D5'],
    ]);
  });

  test('S6.8: with nowhere to go it is destroyed', () => {
    const west = { C3: 'picket', B4: 'picket', C5: 'picket', D5: 'picket', D4: 'picket bulwark' };
    expect(fight('picket', 'veil', ['rifle-drill', 'quiet-knife'], { west }).destroyed).toContain('veil');
  });

  test('S6.8, S9.1: Cloak on a card saves the front-line unit, and the attacker withdraws first', () => {
    const game = fight('mite', 'veil', ['static play-scrap', 'quiet-knife'], { until: 'reinforce' }).play('play-scrap');
    expect(game.asks).toEqual([WEST, 'withdraw']);
    game.do('fallBack', { to: 'B4' });
    expect(game.offered('fallBack', 'to')).not.toContain('B4');
    expect([game.do('fallBack', { to: 'D4' }).destroyed, game.at(FIELD)]).toEqual([[], []]);
  });

  test('S6.9: a detector works in its own skirmish only', () => {
    const game = fight('picket picket spotter', 'veil veil', ['rifle-drill rifle-drill', 'quiet-knife quiet-knife']);
    expect(game.destroyed).toEqual(['picket', 'picket-2', 'veil']);
    expect(game.asks).toEqual([EAST, 'withdraw']);
  });

  test('S6.9: a detector works even as it is defeated', () => {
    const game = fight('kestrel spotter', 'veil', ['stoop', 'quiet-knife']);
    expect(game.destroyed).toEqual(['spotter', 'veil']);
  });

  test('S6.9, S9.1: Detect on a card counts as a detector', () => {
    const game = fight('picket', 'veil', ['rifle-drill marker-flare', 'quiet-knife'], { until: 'reinforce' });
    expect(game.play('marker-flare').destroyed).toContain('veil');
  });
});
