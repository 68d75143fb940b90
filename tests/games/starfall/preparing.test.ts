import { describe, expect, test } from 'vitest';
import { NOBODY } from '../../../src/engine/state/board';
import { boardFor, decisionFor } from '../../../src/engine/view/view';
import { attack, fight, playOn, sums } from './battle';
import { EAST, WEST } from './game';

const handSizes = (game) => [WEST, EAST].map((side) => game.cards('hand', side).length);
const laid = (game, viewer, side) => boardFor(viewer, game.board).zones[`combat-${side}-0`].map(({ face }) => face);

describe('start cards and draws', () => {
  test('S5.1: the attacker decides first, face up, before any card is drawn', () => {
    const game = attack('mite', 'picket', { hands: ['high-tide pile-on', 'barricades'], rules: {} });
    expect([game.asks, game.offered('play', 'card')]).toEqual([[WEST, 'startCard'], ['high-tide']]);
    game.play('high-tide');
    expect(boardFor(EAST, game.board).zones['start-0'][0].face).toBe('high-tide');
    expect([game.asks, handSizes(game)]).toEqual([
      [EAST, 'startCard'],
      [1, 1],
    ]);
  });

  test('S5.2: the attacker draws three and the defender one; the League’s trait is for defending only', () => {
    expect(handSizes(attack('picket', 'mite', { rules: {} }))).toEqual([3, 1]);
  });

  test('S4.4: a hand with no card to play is asked just as one with, and an empty hand is not', () => {
    const [holding, bluffing] = ['high-tide', 'pile-on'].map((hand) => attack('mite', 'picket', { hands: [hand] }));
    expect(decisionFor(EAST, bluffing.decision)).toEqual(decisionFor(EAST, holding.decision));
    expect(attack('mite', 'picket', { hands: ['', 'stoop'] }).asks).toEqual([EAST, 'startCard']);
  });
});

describe('the line-up', () => {
  test('S5.3: as many skirmishes as the smaller side has units, and no stopping short', () => {
    const game = attack('mite riveter', 'picket bulwark mortar');
    expect(game.decision.choices.map(({ action }) => action.kind)).toEqual(Array(6).fill('pair'));
    expect(playOn(game, 'support').battle.skirmishes).toHaveLength(2);
  });

  test('S5.4: each all-assist side picks its front line, the attacker first, for a single skirmish', () => {
    const game = attack('spotter spotter', 'tinker tinker');
    expect(game.asks).toEqual([WEST, 'standIn']);
    expect(game.pick('spotter-2').asks).toEqual([EAST, 'standIn']);
    const { skirmishes } = game.pick('tinker').battle;
    expect(skirmishes.map(({ lines }) => lines.map(({ front }) => front))).toEqual([
      [game.id('spotter-2'), game.id('tinker')],
    ]);
  });

  test('S5.5: a skirmish takes any number of supporters, and a unit held back adds nothing but still retreats', () => {
    const hands = ['pile-on', 'hull-down'];
    const game = playOn(attack('mite mite mite mite', 'ironclad', { hands }), 'support');
    game.do('support', { piece: 'mite-2', skirmish: 0 }).do('support', { piece: 'mite-3', skirmish: 0 }).do('finish');
    expect(game.battle.skirmishes[0].lines[WEST].supporters).toHaveLength(2);
    expect(playOn(game).do('fallBack', { to: 'D4' }).at('D4')).toEqual(['mite-2', 'mite-3', 'mite-4']);
  });

  test('S10.1: with forcedSupport the attacker cannot hold units back', () => {
    const game = playOn(attack('mite mite mite', 'picket picket', { options: { forcedSupport: true } }), 'support');
    expect(game.labels).toEqual(['Support Mite with Mite 3', 'Support Mite 2 with Mite 3']);
  });
});

describe('laying cards', () => {
  const hands = ['pile-on pile-on overclock high-tide', 'rifle-drill stoop'];

  test('S5.6, S4.2: combat cards only, face down, and all the attacker’s first', () => {
    const game = fight('mite mite', 'picket picket', hands, { until: 'lay' });
    expect(game.offered('play', 'card')).toEqual(['pile-on']);
    expect(game.refusal({ card: 'overclock' })).toBe('S5.6 Overclock is not a combat card.');
    expect(game.play('pile-on').asks).toEqual([WEST, 'lay']);
    expect(game.play('pile-on').asks).toEqual([EAST, 'lay']);
    expect([WEST, EAST, NOBODY].map((viewer) => laid(game, viewer, WEST))).toEqual([['pile-on'], [null], [null]]);
    expect(JSON.stringify([game.battle, game.match.state.stack, game.log])).not.toMatch(/pile.on/i);
  });

  test('S5.7: a blind card is drawn at the reveal, past other cards, and cannot be reinforced', () => {
    const game = fight('mite', 'picket', ['pile-on overclock', 'rifle-drill stoop'], { until: 'lay' }).do('blind');
    expect(game.cards('deck', WEST)).toHaveLength(18);
    game.draws = ['high-tide', 'field-weld', 'static'];
    game.play('rifle-drill');
    expect([sums(game), game.cards('discards', WEST)]).toEqual([
      ['5/5', '5/5'],
      ['high-tide', 'field-weld'],
    ]);
    expect(game.asks).toEqual([EAST, 'reinforce']);
  });

  test('S5.7: a hand with no combat card must play blind', () => {
    expect(fight('mite', 'picket', ['overclock'], { until: 'lay' }).labels).toEqual(['Play blind from the deck']);
  });

  test('S5.7: blind plays cannot outnumber the combat cards left to draw', () => {
    const allButOne =
      'pile-on pile-on pile-on hot-rivets hot-rivets static chew-through chew-through shrapnel clog-intakes clog-intakes pour pour';
    const game = fight('mite mite', 'picket picket', [allButOne], { until: 'lay' }).do('blind');
    expect(game.asks).toEqual([WEST, 'lay']);
    expect(game.labels).not.toContain('Play blind from the deck');
  });

  test('S5.7: a deck with no combat card at all fights at 0/0', () => {
    const faces = 'pile-on hot-rivets static chew-through shrapnel clog-intakes pour cinder-cloud'.split(' ');
    const cards = Object.fromEntries(faces.map((face) => [face, { copies: 0 }]));
    const game = fight('mite', 'picket', ['', 'rifle-drill'], { rules: { cards } });
    expect([sums(game), game.destroyed]).toEqual([['0/0', '5/5'], ['mite']]);
  });

  test('S9.1: Expose makes the enemy lay first and face up, turning up a blind card at once', () => {
    const game = attack('picket picket', 'mite mite', { hands: ['tapped-lines stoop', 'pile-on'] });
    playOn(game.play('tapped-lines'), 'lay');
    expect(game.asks).toEqual([EAST, 'lay']);
    game.draws = ['pour'];
    game.do('blind').play('pile-on');
    expect([game.asks, laid(game, WEST, EAST)]).toEqual([[WEST, 'lay'], ['pour']]);
    expect(laid(game.play('stoop'), EAST, WEST)).toEqual([null]);
  });

  test('S9.1: two Exposes cancel', () => {
    const game = attack('picket', 'pilgrim', { hands: ['tapped-lines stoop', 'augury vigil'] });
    game.play('tapped-lines').play('augury');
    expect(game.asks).toEqual([WEST, 'lay']);
    expect(laid(game.play('stoop'), EAST, WEST)).toEqual([null]);
  });
});

describe('S10.1: hiddenReinforcements', () => {
  const options = { hiddenReinforcements: true };

  test('they are laid with the combat card, and one that does not fit is discarded without effect', () => {
    const hands = ['rifle-drill full-salvo', 'pile-on overclock'];
    const game = fight('picket', 'mite', hands, { options, until: 'layReinforcement' }).play('full-salvo');
    expect(boardFor(EAST, game.board).zones['reinforcement-0-0'][0].face).toBeNull();
    game.play('pile-on').play('overclock');
    expect(sums(game)).toEqual(['5/5', '6/4']);
    expect(game.cards('discards', WEST)).toEqual(['full-salvo', 'rifle-drill']);
  });

  test('S10.2: Expose does not show them', () => {
    const game = attack('picket', 'mite', { options, hands: ['tapped-lines stoop', 'pile-on overclock'] });
    game.play('tapped-lines').do('pass').play('pile-on').play('overclock');
    const { zones } = boardFor(WEST, game.board);
    expect([zones['combat-1-0'][0].face, zones['reinforcement-1-0'][0].face]).toEqual(['pile-on', null]);
  });
});
