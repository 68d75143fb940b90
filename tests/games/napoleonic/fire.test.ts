import { describe, expect, test } from 'vitest';
import { battle } from './battle';

const zone = (b) => b.decision.choices[0].preview.hexes.map((hex) => b.grid.label(hex));

describe('aim', () => {
  test('N5.1: the arc is the wedge between the two front directions, edges included', () => {
    const seen = (hex) => battle({ blue: { G7: 'foot-guns' }, red: { [hex]: 'regulars' } }).aims('G7').length > 0;
    const row = (number) =>
      'CDEFGHIJK'
        .split('')
        .filter((file) => seen(`${file}${number}`))
        .join('');
    expect([8, 6, 5, 4, 2].map(row)).toEqual(['', 'FG', 'FGH', 'EFGH', 'DEFGHI']);
    expect(['F7', 'H7', 'G1'].filter(seen)).toEqual([]);
  });

  test('N1.3, N5.1: a square fires all round, and cavalry not at all', () => {
    const red = { F4: 'regulars', H5: 'regulars', F6: 'regulars' };
    expect(battle({ blue: { G5: 'regulars square' }, red }).aims('G5')).toEqual(['F4', 'F6', 'H5']);
    const b = battle({ blue: { G5: 'regulars', E5: 'heavy-horse north-east' }, red });
    expect([b.aims('G5'), b.aims('E5')]).toEqual([['F4'], []]);
    expect(b.refusal(b.unit('G5'), 'H5')).toMatch(/^N5.1 H5 is outside the arc/);
  });

  test('N5.1: each unit fires once', () => {
    const b = battle({ blue: { G5: 'regulars', F5: 'regulars' }, red: { F4: 'regulars' } });
    b.roll(1).fire('G5', 'F4');
    expect([b.aims('G5'), b.aims('F5')]).toEqual([[], ['F4']]);
    expect(b.refusal(b.unit('G5'))).toMatch(/already fired/);
  });

  const gunsSee = (layout, to = 'I5') => {
    const blue = { G5: 'foot-guns north-east', ...layout.blue };
    return battle({ ...layout, blue, red: { [to]: 'regulars', ...layout.red } })
      .aims('G5')
      .includes(to);
  };

  test.each([
    ['a hill', { terrain: { hill: ['H5'] } }, false],
    ['a wood', { terrain: { wood: ['H5'] } }, false],
    ['a village', { terrain: { village: ['H5'] } }, false],
    ['a lake', { terrain: { lake: ['H5'] } }, true],
    ['a friend', { blue: { H5: 'regulars' } }, false],
    ['an enemy', { red: { H5: 'regulars' } }, false],
    ['a general', { red: { H5: 'general' } }, true],
    ['a unit, from a hill', { blue: { H5: 'regulars' }, terrain: { hill: ['G5'] } }, true],
    ['a wood, from a hill', { terrain: { hill: ['G5'], wood: ['H5'] } }, false],
    ['a unit, at a hill', { blue: { H5: 'regulars' }, terrain: { hill: ['I5'] } }, false],
  ])('N1.6, N5.3: sight past %s', (_, layout, seen) => {
    expect(gunsSee(layout)).toBe(seen);
  });

  test('N5.3: along a hexside, sight is blocked only by both hexes of one side', () => {
    expect(gunsSee({ terrain: { wood: ['G4'] } }, 'H4')).toBe(true);
    expect(gunsSee({ terrain: { wood: ['H5'] } }, 'H4')).toBe(true);
    expect(gunsSee({ terrain: { wood: ['G4'] }, blue: { H5: 'regulars' } }, 'H4')).toBe(false);
    expect(gunsSee({ terrain: { wood: ['G4', 'I4'] } }, 'J3')).toBe(true);
    expect(gunsSee({ terrain: { wood: ['I3', 'I4'] } }, 'J3')).toBe(false);
  });

  test('N5.3, N5.5: a refused shot names the obstacle or the range', () => {
    const red = { I5: 'regulars', M5: 'regulars', G4: 'regulars' };
    const b = battle({ blue: { G5: 'foot-guns north-east' }, red, terrain: { wood: ['H5'] } });
    expect(b.refusal(b.unit('G5'), 'I5')).toBe('N5.3 Sight is blocked by H5.');
    expect(b.refusal(b.unit('G5'), 'M5')).toMatch(/^N5.5 M5 is 6 hexes away/);
  });

  test.each([
    ['regulars', 'F4', ['F4', 'G4']],
    ['regulars', 'G4', ['G4', 'F4']],
    ['regulars column', 'F4', ['F4']],
    ['regulars square', 'F4', ['F4']],
    ['foot-guns', 'F4', ['F4', 'F3']],
    ['foot-guns', 'G3', ['G3']],
    ['foot-guns', 'G2', ['G2', 'H1']],
    ['foot-guns', 'F2', ['F2', 'F1']],
    ['foot-guns', 'I1', ['I1']],
  ])('N5.4: the zone of %s aiming at %s', (unit, to, hexes) => {
    expect(zone(battle({ blue: { G5: unit }, red: { [to]: 'regulars' } }))).toEqual(hexes);
  });
});

describe('effect', () => {
  test.each([
    ['regulars', 'G6', 'D'],
    ['militia column', 'G6', 'B'],
    ['guard column', 'G6', 'C'],
    ['guard square', 'G6', 'A'],
    ['foot-guns', 'G6', 'E'],
    ['foot-guns', 'G5', 'C'],
    ['foot-guns', 'G4', 'C'],
    ['foot-guns', 'G3', 'B'],
    ['foot-guns 7', 'G2', 'A'],
  ])('N1.5, N5.5: %s at G7 firing at %s read column %s', (unit, to, column) => {
    const b = battle({ blue: { G7: unit }, red: { [to]: 'regulars' } });
    expect(b.roll(1).fire('G7', to).cells[0][0]).toBe(column);
  });

  test.each([
    ['regulars', { wood: ['F4'] }, 'C'],
    ['regulars', { village: ['F4'] }, 'C'],
    ['regulars', { hill: ['F4'] }, 'D'],
    ['foot-guns', {}, 'C'],
    ['regulars column', {}, 'E'],
    ['regulars square north', {}, 'E'],
    ['regulars north', {}, 'E'],
    ['regulars south-west', {}, 'E'],
    ['foot-guns north', { village: ['F4'] }, 'C'],
  ])('N5.6: regulars firing at %s in %o read column %s', (target, terrain, column) => {
    const b = battle({ blue: { G5: 'regulars' }, red: { F4: target }, terrain });
    expect(b.roll(1).fire('G5', 'F4').cells[0][0]).toBe(column);
  });

  test('N5.6: the flank shift needs the next hex, a product of 0 never rolls, and G is the last column', () => {
    expect(
      battle({ blue: { G5: 'foot-guns' }, red: { G3: 'regulars north' } })
        .roll(1)
        .fire('G5', 'G3').cells,
    ).toEqual(['C 0']);
    expect(
      battle({ blue: { G5: 'militia square 3' }, red: { F4: 'regulars column north' } }).fire('G5', 'F4').cells,
    ).toEqual([]);
    const rules = { units: { guard: { strength: 20 } } };
    const b = battle({ blue: { G5: 'guard' }, red: { F4: 'regulars column north' }, rules });
    expect(b.roll(1, 1).fire('G5', 'F4').cells).toEqual(['G 2']);
  });

  test.each([
    [4, 10, 12],
    [6, 9, 11],
  ])('N2.1, N5.8: a die of %i leaves %i in the aim hex and %i in the second', (die, aimed, second) => {
    const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars', G4: 'regulars' } });
    b.roll(die, 1).fire('G5', 'F4');
    expect([b.unit('F4').strength, b.unit('G4').strength]).toEqual([aimed, second]);
  });

  test('N5.4: friends in the zone are never harmed', () => {
    const b = battle({ blue: { G5: 'regulars', G4: 'heavy-horse + general' }, red: { F4: 'regulars' } });
    b.roll(6, 1).fire('G5', 'F4');
    expect([b.unit('G4').strength, b.general('G4').at]).toEqual([13, 'G4']);
  });

  test('N9.2, N9.3: a star takes every enemy general in the zone, even with a unit that loses nothing', () => {
    const red = { F4: 'regulars + general', G4: 'regulars + general', H4: 'general' };
    const b = battle({ blue: { G5: 'militia' }, red })
      .roll(6, 1)
      .fire('G5', 'F4');
    expect(['F4', 'G4', 'H4'].map((hex) => b.general(hex).at)).toEqual(['lost', 'lost', 'H4']);
    expect(b.unit('G4').strength).toBe(12);
  });

  test('N1.5, N5.9: losses add up over the phase; then each unit tests once, in the order listed', () => {
    const b = battle({
      blue: { G5: 'regulars', F5: 'regulars', K5: 'regulars' },
      red: { K4: 'guard', F4: 'regulars' },
    });
    b.roll(2, 2).fire('G5', 'F4').fire('F5', 'F4');
    expect(b.tests).toEqual([]);
    expect(b.roll(4, 1, 1).fire('K5', 'K4').tests).toEqual([13, 10]);
  });

  test('N5.9: a shot’s preview says how much more loss would bring a test', () => {
    const b = battle({ blue: { G5: 'regulars', F5: 'regulars' }, red: { F4: 'regulars' } });
    const warning = () => b.say(b.decision.choices[0].preview.reasons.at(-1).text);
    expect(warning()).toMatch(/^A loss of 2 SP or more/);
    b.roll(2).fire('G5', 'F4');
    expect(warning()).toMatch(/^A loss of 1 SP or more/);
  });

  test('N5.9: the odds of a shot go on to the morale test', () => {
    const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars' } });
    const { pieces, estimated } = b.odds(b.actions[0]);
    // Column D leaves 10 SP on a 4 or 5, and 9 SP on a 6. They rout from 18 and from 17, and retreat on four faces.
    expect([estimated, pieces[0].piece]).toEqual([null, b.unit('F4').id]);
    expect(pieces[0].destroyed).toBeCloseTo((2 / 6) * (3 / 20) + (1 / 6) * (4 / 20), 12);
    expect(pieces[0].displaced).toBeCloseTo((3 / 6) * (4 / 20), 12);
    expect(pieces[0].marked.shaken).toBeCloseTo((3 / 6) * (7 / 20), 12);
  });

  test('N5.9: a shot too weak to bring on a test does not warn of one', () => {
    const b = battle({ blue: { G5: 'militia column' }, red: { F4: 'regulars' } });
    expect(b.decision.choices[0].preview.reasons.map(({ rule }) => rule)).not.toContain('N5.9');
    expect(b.odds(b.actions[0]).pieces[0]).toMatchObject({ destroyed: 0, displaced: 0 });
  });

  test('the odds of a shot alone are those of its column, the star included', () => {
    const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars + general' } });
    const { pieces, estimated } = b.odds(b.actions[0], { ended: b.state.board });
    const of = ({ id }) => pieces.find(({ piece }) => piece === id)!;
    const sixths = Object.entries(of(b.unit('F4')).strength).map(([left, chance]) => [+left, Math.round(chance * 6)]);
    expect([estimated, sixths]).toEqual([
      null,
      [
        [9, 1],
        [10, 2],
        [11, 2],
        [12, 1],
      ],
    ]);
    expect(of(b.general('F4')).destroyed).toBeCloseTo(1 / 6, 12);
  });
});
