import { describe, expect, test } from 'vitest';
import { battle } from './battle';

/** Regulars at G5 take 2 SP from the unit at F4, which then tests. */
function shot({ red, blue = {}, ...layout }: any, ...tests) {
  return battle({ ...layout, blue: { G5: 'regulars', ...blue }, red })
    .roll(5, ...tests)
    .fire('G5', 'F4')
    .orders();
}

describe('tests', () => {
  test.each([
    ['nothing', { red: {} }, 10],
    ['a general', { red: { F4: 'regulars + general' } }, 13],
    ['two generals, who count once', { red: { F4: 'regulars + general + general' } }, 13],
    ['a general beside it', { red: { F3: 'general' } }, 10],
    ['a friend', { red: { F3: 'militia' } }, 11],
    ['three friends', { red: { F3: 'militia', G3: 'militia', E4: 'militia' } }, 12],
    ['a shaken friend', { red: { F3: 'militia shaken' } }, 10],
    ['cover', { red: {}, terrain: { village: ['F4'] } }, 12],
    ['a hill', { red: {}, terrain: { hill: ['F4'] } }, 10],
  ])('N8.2: with %s', (_, { red, ...layout }, needed) => {
    expect(shot({ ...layout, red: { F4: 'regulars', ...red } }, 1).tests).toEqual([needed]);
  });

  test.each([
    ['heavy-horse', 'regulars square north', 16],
    ['regulars', 'regulars square', 12],
    ['regulars', 'regulars north', 8],
    ['regulars', 'foot-guns south-west shaken', 4],
  ])('N8.2: charged by %s, %s need %i', (unit, target, needed) => {
    const b = battle({ blue: { G5: unit }, red: { F4: target } })
      .roll(1, 1, 1, 1)
      .charge('G5', 'F4');
    b.dice = [];
    expect(b.tests[0]).toBe(needed);
  });

  test('N8.1: a 20 fails by at least 1, and a 1 always passes', () => {
    const strong = shot({ red: { F4: 'guard + general', F3: 'guard', G3: 'guard' }, terrain: { village: ['F4'] } }, 20);
    expect([strong.tests, strong.unit('F4').shaken, strong.unit('F4').at]).toEqual([[20], true, 'F4']);
    const weak = battle({ blue: { G5: 'regulars' }, red: { F4: 'militia 3 north' } })
      .roll(1, 6, 1)
      .charge('G5', 'F4');
    expect(weak.log).toContain('N8.3 Militia passed, with 1 against -1.');
  });
});

describe('falling back', () => {
  test('N8.4, N11.1: the owner picks a free hex farther from the threat; facing is kept and the general follows', () => {
    const b = shot({ red: { F4: 'regulars + general', E4: 'militia shaken' } }, 17);
    expect([b.decision.side, b.hexes('fallBack')]).toEqual([1, ['F3', 'G3']]);
    b.answer('fallBack', 'G3');
    expect([b.unit('F4').at, b.unit('F4').facing, b.general('F4').at]).toEqual(['G3', 'south', 'G3']);
  });

  test('N8.4: after fire the threat is the nearest enemy, the first listed of several; in a charge it is the charger', () => {
    const layout = { blue: { F3: 'heavy-horse', G5: 'regulars' }, red: { F4: 'regulars' } };
    expect(battle(layout).roll(5, 14).fire('G5', 'F4').hexes('fallBack')).toEqual(['F5', 'G4']);
    expect(battle(layout).roll(16).charge('G5', 'F4').hexes('fallBack')).toEqual(['E4', 'G3']);
  });

  test('N8.4: a square that retreats becomes a column', () => {
    const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars square' } })
      .roll(16)
      .charge('G5', 'F4');
    expect(b.answer('fallBack', 'F3').unit('F4').formation).toBe('column');
  });

  test('N8.4: foot guns rout rather than retreat from a charge, and horse guns retreat', () => {
    const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'foot-guns' } })
      .roll(14)
      .charge('G5', 'F4');
    expect([b.unit('F4').at, b.unit('G5').at]).toEqual(['lost', 'F4']);
    const horse = battle({ blue: { G5: 'regulars' }, red: { F4: 'horse-guns' } })
      .roll(12)
      .charge('G5', 'F4');
    expect(horse.answer('stand').asking).toBe('fallBack');
  });

  test('N8.5, N9.6: with nowhere to go a unit routs, and its general is lost', () => {
    const b = shot({ red: { F4: 'heavy-horse + general' }, terrain: { lake: ['E4', 'F3'], wood: ['G3'] } }, 18);
    expect([b.unit('F4').at, b.general('F4').at]).toEqual(['lost', 'lost']);
    expect(b.log).toContain('N9.6 General was swept away in the rout.');
  });

  test('N8.5, N12.1: on the edge it leaves without routing, and its general goes off the table', () => {
    const b = battle({ blue: { G2: 'regulars' }, red: { G1: 'regulars + general', F1: 'militia' } });
    b.roll(5, 18).fire('G2', 'G1');
    expect([b.unit('G1').at, b.general('G1').at, b.tests, b.state.board.tracks.eliminated]).toEqual([
      'lost',
      'off-table',
      [14],
      [1, 0],
    ]);
    // He did not evade, so he may return in his very next turn.
    expect(b.endTurn().endTurn().hexes('place')).toEqual(['D1', 'E1', 'F1', 'G1', 'H1', 'I1', 'J1']);
  });
});

describe('rout', () => {
  test('N8.6, N9.6: a unit shot to 0 routs at once, and its neighbours test after the tests for fire', () => {
    const red = { F4: 'militia 2 + general', F3: 'militia', K4: 'guard' };
    const b = battle({ blue: { G5: 'regulars', K5: 'regulars' }, red })
      .roll(5)
      .fire('G5', 'F4');
    expect([b.unit('F4').at, b.general('F4').at, b.tests]).toEqual(['lost', 'lost', []]);
    expect(b.roll(5, 1, 1).fire('K5', 'K4').tests).toEqual([13, 9]);
  });

  test('N8.6: a rout spreads, and nobody tests twice for it', () => {
    const red = { F4: 'militia 2', G3: 'guard', F3: 'militia', E3: 'regulars', L1: 'militia', M1: 'militia' };
    const b = shot({ red }, 1, 20, 1);
    expect([b.tests, b.unit('F3').at]).toEqual([[16, 11, 12], 'lost']);
  });

  test('N8.6: after a charge, the neighbours test once the charger has moved in', () => {
    const b = battle({ blue: { G5: 'heavy-horse' }, red: { F4: 'militia', F3: 'foot-guns' } });
    b.roll(20, 14).charge('G5', 'F4');
    // The charge is over, so even foot guns retreat.
    expect([b.unit('G5').at, b.tests, b.hexes('fallBack')]).toEqual(['F4', [10, 10], ['E2', 'E3', 'F2']]);
  });
});
