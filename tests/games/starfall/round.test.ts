import { describe, expect, test } from 'vitest';
import { NOBODY } from '../../../src/engine/state/board';
import { EAST, FULL_GAME, Game, ordered, position, WEST } from './game';

const LAST_ORDER = ['west resupply C5'];

describe('setting up', () => {
  test('S1.1: the standard map is the same turned half a circle, with its limits', () => {
    const { map, rules } = new Game(FULL_GAME).setting;
    const { grid, terrain } = map;
    const where = (kind) => grid.hexes.filter((hex) => terrain[hex] === kind).map((hex) => grid.label(hex));
    expect(grid.hexes.filter((hex) => grid.distance(hex, grid.parse('D4')) <= 3)).toHaveLength(37);
    expect(grid.hexes).toHaveLength(37);
    expect(grid.hexes.map((hex) => terrain[hex])).toEqual(grid.hexes.map((hex) => terrain[hex]).reverse());
    expect(
      Object.keys(rules.terrain)
        .slice(1)
        .map((kind) => [rules.terrain[kind].limit, ...where(kind)]),
    ).toEqual([
      [4, 'A4', 'G4'],
      [4, 'D4'],
      [2, 'D2', 'D6'],
      [2, 'E2', 'C3', 'F5', 'C6'],
      [2, 'D3', 'E5'],
    ]);
  });

  test('S1.3: different factions, 12 credits each in and around Home, then six cards', () => {
    const game = new Game(FULL_GAME).do('faction', { faction: 'pale-synod' });
    expect([game.asks, game.offered('faction', 'faction')]).toEqual([
      [EAST, 'pickFaction'],
      ['harbor-league', 'rust-tide'],
    ]);
    game.do('faction', { faction: 'rust-tide' });
    expect([game.asks, game.offered('buy', 'hex')]).toEqual([
      [WEST, 'muster'],
      ['A4', 'B3', 'B4', 'B5'],
    ]);
    game.do('buy', { type: 'reliquary', hex: 'A4' }).do('buy', { type: 'cantor', hex: 'B4' });
    expect(game.offered('buy', 'type')).toEqual(['cantor', 'pilgrim']);
    game.do('finish').do('finish');
    expect(game.track('credits')).toEqual([3, 12]);
    expect([WEST, EAST].map((side) => [game.cards('hand', side).length, game.cards('deck', side).length])).toEqual([
      [6, 14],
      [6, 14],
    ]);
    expect(game.asks).toEqual([WEST, 'plan']);
  });

  test('S1.4: a scenario’s cards count towards the six, and its orders replace the first Planning', () => {
    const game = position({ sides: [{ hand: 'barrage stoop' }, {}], orders: LAST_ORDER, rules: { openingHand: 6 } });
    expect(game.cards('hand', WEST).slice(0, 2)).toEqual(['barrage', 'stoop']);
    expect([game.cards('hand', WEST).length, game.asks]).toEqual([6, [WEST, 'revealOrder']]);
  });
});

describe('the round', () => {
  test('S2.1, S2.2: four orders each in turn, from a limited set of tokens, and then Execution', () => {
    const game = position({});
    const askers = [];
    for (const [order, hex] of [
      ['build', 'A4'],
      ['mobilize', 'A4'],
      ['build', 'B4'],
      ['mobilize', 'C4'],
    ]) {
      askers.push(game.asks);
      game.do('order', { order, hex });
    }
    expect(askers).toEqual([WEST, EAST, WEST, EAST].map((side) => [side, 'plan']));
    expect(game.offered('order', 'order')).toEqual(['mobilize', 'resupply']);
    expect(game.offered('order', 'hex')).toHaveLength(37);
    for (const hex of ['D4', 'E4', 'F4', 'G4']) game.do('order', { order: 'resupply', hex });
    expect([game.asks, game.offered('reveal', 'hex')]).toEqual([
      [WEST, 'revealOrder'],
      ['B4', 'D4', 'F4'],
    ]);
    expect(game.refusal({ hex: game.hex('A4') })).toBe('S2.3 Your order on A4 lies under an enemy order.');
  });

  test('S2.2: the board stresses the hexes where an order could act', () => {
    const game = position({ west: { B4: 'mortar' }, east: { C4: 'mite' } });
    const tone = (order, label) =>
      game.decision.choices.find(({ action }) => action.order === order && action.hex === game.hex(label)).tone;
    expect(['B3', 'C4', 'D4'].map((hex) => tone('mobilize', hex))).toEqual(['move', 'attack', 'spent']);
    expect(['A4', 'C3'].map((hex) => tone('build', hex))).toEqual(['move', 'spent']);
  });

  test('S2.3: no passing, newest first, and a side with no orders is skipped without a card', () => {
    const game = position({ orders: ['west build C5', 'west resupply C5'] });
    expect(game.labels).toEqual(['Reveal the order on C5']);
    expect(game.do('reveal', { hex: 'C5' }).asks).toEqual([WEST, 'resupply']);
    expect(game.do('resupply').asks).toEqual([WEST, 'revealOrder']);
    expect(game.cards('hand', EAST)).toEqual([]);
  });

  test('S2.4: any order may be traded for a card, and one that can do nothing is', () => {
    const layout = { west: { A4: 'picket' }, sides: [{ credits: 2 }, {}] };
    for (const [order, hex] of [
      ['mobilize', 'B4'],
      ['build', 'A4'],
      ['resupply', 'A4'],
    ]) {
      const game = ordered(order, hex, layout).do('draw');
      expect([game.cards('hand', WEST).length, game.track('credits'), game.at('A4')]).toEqual([1, [2, 0], ['picket']]);
    }
    for (const order of ['mobilize', 'build']) {
      const game = ordered(order, 'F4', layout);
      expect([game.cards('hand', WEST).length, game.asks]).toEqual([1, [EAST, 'revealOrder']]);
    }
  });

  test('S2.5: points, income, tokens back, and the other side goes first', () => {
    const west = { D4: 'picket', D2: 'picket', C3: 'picket', C6: 'picket' };
    const game = position({ west, east: { D6: 'mite' }, sides: [{ credits: 1 }, {}], orders: LAST_ORDER }).idleRound();
    expect([game.track('points'), game.track('credits')]).toEqual([
      [3, 1],
      [1 + 4 + 2 + 2, 4],
    ]);
    expect([game.board.turn.number, game.asks, game.cards('tokens', WEST).length]).toEqual([2, [EAST, 'plan'], 7]);
  });

  test('S2.5, S9.2: hands go down to six, the first player’s first, and the Synod’s to seven', () => {
    const game = position({ east: { G4: 'pilgrim' }, orders: LAST_ORDER, rules: { openingHand: 8 } });
    game.do('reveal', { hex: 'C5' }).do('draw');
    expect(game.asks).toEqual([WEST, 'discard']);
    game.idleRound();
    expect([WEST, EAST].map((side) => [game.cards('hand', side).length, game.cards('discards', side).length])).toEqual([
      [6, 3],
      [7, 1],
    ]);
  });
});

describe('S8.5: victory', () => {
  const outcome = (layout) => position({ orders: LAST_ORDER, ...layout }).idleRound().board.outcome;

  test('S1.2: units in the enemy Home hold it, and win whatever the points', () => {
    expect(outcome({ west: { G4: 'picket' }, sides: [{}, { points: 15 }] })).toMatchObject({ winner: WEST });
  });

  test('if both hold the other’s Home, points decide or the game goes on', () => {
    const homes = { west: { G4: 'picket' }, east: { A4: 'mite' } };
    expect(outcome(homes)).toBeNull();
    expect(outcome({ ...homes, sides: [{}, { points: 15 }] })).toMatchObject({ winner: EAST });
  });

  test('14 points do not end it, and nor does having no units', () => {
    expect(outcome({ west: { C4: 'picket' }, sides: [{ points: 14 }, {}] })).toBeNull();
  });

  test('a tie goes to the dearer army, and then is a draw', () => {
    const sides = [{ points: 15 }, { points: 15 }];
    expect(outcome({ sides, west: { C4: 'picket' }, east: { E4: 'mite mite mite' } })).toMatchObject({ winner: EAST });
    const drawn = outcome({ sides, west: { C4: 'picket' }, east: { E4: 'mite mite' } });
    expect(drawn).toMatchObject({ winner: NOBODY, reason: [{ key: 'ended.points' }, { key: 'ended.costs' }] });
  });

  test('the game ends after round 8', () => {
    const game = position({ east: { D2: 'mite' } });
    while (game.asks) game.idleRound();
    expect([game.board.turn.number, game.track('points'), game.board.outcome]).toMatchObject([
      8,
      [0, 8],
      { winner: EAST },
    ]);
  });
});
