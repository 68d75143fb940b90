import { describe, expect, test } from 'vitest';
import { EAST, ordered, position, WEST } from './game';

describe('Mobilize', () => {
  test('S3.1: units come from several hexes, each within its own Move', () => {
    const game = ordered('mobilize', 'D4', { west: { A4: 'picket kestrel', B4: 'bulwark mortar', C4: 'mortar' } });
    expect(game.offered('move', 'piece')).toEqual(['bulwark', 'kestrel', 'mortar-2']);
    expect(game.refusal({ piece: game.id('mortar') })).toBe('S3.1 Mortar moves 1 hex, and D4 is further than that.');
    expect(game.move('kestrel bulwark').do('finish').at('D4')).toEqual(['kestrel', 'bulwark']);
  });

  test('S3.1, S1.2: enemies block a path, for air units too, and full friendly hexes do not', () => {
    const west = { B4: 'picket ironclad', E4: 'spotter' };
    expect(ordered('mobilize', 'D4', { west, east: { C4: 'mite' } }).offered('move', 'piece')).toEqual(['spotter']);
    const crowded = ordered('mobilize', 'D4', { west: { B4: 'picket', C4: 'bulwark bulwark bulwark' } });
    expect(crowded.offered('move', 'piece')).toContain('picket');
  });

  test('S1.1, S4.1: only air units enter or cross a Rift', () => {
    const west = { C2: 'picket ironclad' };
    expect(ordered('mobilize', 'D3', { west }).offered('move', 'piece')).toEqual(['ironclad']);
    expect(ordered('mobilize', 'D4', { west }).offered('move', 'piece')).toEqual(['ironclad']);
  });

  test('S3.1: units already there count towards the limit', () => {
    const game = ordered('mobilize', 'C4', { west: { C4: 'mite mite', B4: 'mite mite' }, east: { G4: 'picket' } });
    expect(game.move('mite-3').labels).toEqual(['Finish moving']);
    expect(game.refusal({ piece: game.id('mite-4') })).toBe('S1.1 C4 is at its limit of 3 units.');
  });

  test('S3.2: defenders do not count towards the limit + 2, and an attack cannot be left unfought', () => {
    const west = { B4: 'mite mite mite', C5: 'mite mite mite' };
    const game = ordered('mobilize', 'C4', { west, east: { C4: 'picket picket picket' } });
    expect(game.move('mite mite-2 mite-3 mite-4').labels).toHaveLength(3);
    expect(game.move('mite-5').labels).toEqual(['Attack C4']);
  });
});

describe('Build', () => {
  const rich = [{ credits: 30 }, {}];

  test('S3.3, S1.2: the site is your own Home, even empty, or a Mine with your units in it', () => {
    const builds = (hex, layout) => ordered('build', hex, { sides: rich, ...layout }).asks[1] === 'build';
    expect([builds('A4'), builds('C3', { west: { C3: 'picket' } })]).toEqual([true, true]);
    expect(builds('C3')).toBe(false);
    expect(builds('A4', { east: { A4: 'mite' } })).toBe(false);
    expect(builds('G4', { west: { G4: 'picket' } })).toBe(false);
    expect(builds('D4', { west: { D4: 'picket' } })).toBe(false);
  });

  test('S3.3: units go in or beside the site, where there is room, no enemy, and for ground units no Rift', () => {
    const game = ordered('build', 'C3', { sides: rich, west: { C3: 'picket picket' }, east: { C4: 'mite' } });
    expect(game.offered('buy', 'hex')).toEqual(['B2', 'B3', 'B4', 'C2', 'D3']);
    expect(game.labels.filter((label) => label.includes('D3'))).toEqual([
      'Buy Kestrel at D3 for 3 credits',
      'Buy Ironclad at D3 for 5 credits',
    ]);
  });

  test.each([
    ['harbor-league', 'picket', 3, 24],
    ['rust-tide', 'mite', 4, 26],
  ])('S3.3, S9.2: %s builds %s up to %i times an order', (faction, type, most, left) => {
    const game = ordered('build', 'A4', { sides: [{ faction, credits: 30 }, { faction: 'pale-synod' }] });
    for (let bought = 0; bought < most; bought++) game.do('buy', { type, hex: 'A4' });
    expect([game.labels, game.track('credits')[WEST]]).toEqual([['Finish building'], left]);
  });

  test('S3.3: the pool caps a type, and a destroyed unit can be bought again', () => {
    const layout = { west: { B4: 'ironclad ironclad' }, east: { C4: 'riveter' } };
    expect(ordered('build', 'A4', { ...layout, sides: rich }).offered('buy', 'type')).not.toContain('ironclad');
    const sides = [{ credits: 6, hand: 'rifle-drill' }, { hand: 'hot-rivets' }];
    const rules = { attackDraw: 0, defenceDraw: 0 };
    const game = position({ ...layout, sides, rules, orders: ['west mobilize C4', 'west build A4'] });
    game.do('reveal', { hex: 'C4' }).move('ironclad').do('attack').do('pass').do('pass');
    game.play('rifle-drill').play('hot-rivets').do('reveal', { hex: 'A4' });
    expect(game.destroyed).toEqual(['ironclad']);
    expect(game.offered('buy', 'type')).toContain('ironclad');
  });
});

describe('Resupply', () => {
  test('S3.4: three cards and a credit, on any hex', () => {
    const game = ordered('resupply', 'G4', { east: { G4: 'mite' } }).do('resupply');
    expect([game.cards('hand', WEST).length, game.track('credits')]).toEqual([3, [1, 0]]);
  });

  test('S4.3: with no deck and no discards, draws are lost', () => {
    const game = ordered('resupply', 'A4', { rules: { openingHand: 19 } }).do('resupply');
    expect([game.cards('hand', WEST).length, game.asks]).toEqual([20, [EAST, 'revealOrder']]);
  });

  /** Round 2, in which each side has discarded down to six and placed one Resupply. */
  function secondRound(openingHand) {
    const game = position({ orders: ['west resupply C5'], rules: { openingHand, ordersPerRound: 1 } }).idleRound();
    return game.do('order', { order: 'resupply', hex: 'E4' }).do('order', { order: 'resupply', hex: 'C4' });
  }

  test('S4.2, S4.3: a side’s own discards become its deck as the last card is drawn', () => {
    const game = secondRound(17);
    expect([game.cards('deck', EAST).length, game.cards('discards', EAST).length]).toEqual([3, 11]);
    game.do('reveal', { hex: 'E4' }).do('resupply');
    expect([game.cards('deck', EAST).length, game.cards('discards', EAST).length]).toEqual([11, 0]);
    expect(game.cards('discards', WEST)).toHaveLength(12);
  });

  test('S4.3: a deck that ran out with no discards is rebuilt at the next draw', () => {
    const game = secondRound(20);
    expect([game.cards('deck', EAST).length, game.cards('discards', EAST).length]).toEqual([0, 14]);
    game.do('reveal', { hex: 'E4' }).do('resupply');
    expect([game.cards('hand', EAST).length, game.cards('deck', EAST).length]).toEqual([9, 11]);
  });
});
