import { describe, expect, test } from 'vitest';
import { battle, between, corridor } from './battle';

const armour = { type: 'armour' };

describe('moves', () => {
  test('C4.1 C1.1: a unit pays at most its movement factor, once a phase, and never enters an enemy', () => {
    const b = battle(['blue B4 4-3', 'red H4 0-1-1'], {}, corridor());
    expect(b.along(0)).toBe('ACDE');
    expect(b.move(0, 'C4').reach(0)).toEqual([]);
    expect(b.until('blue move').move(0, 'F4').until('blue move').along(0)).toBe('CDEG');
  });

  test('C4.1: it takes the cheapest way, round a wood', () => {
    const b = battle(
      ['blue D4 1-1-3'],
      { terrain: { woods: { cost: { foot: 3 } } } },
      { map: { terrain: { woods: ['E4'], lake: ['E5'] } } },
    );
    const { path } = b.pick(0).decision.choices.find(({ action }) => action.to === b.hex('F4'));
    expect(path.map((hex) => b.label(hex))).toEqual(['D4', 'E3', 'F3', 'F4']);
  });

  test('C3.1 C1.2: each class has its cost, or is barred; one that is not listed pays as the first', () => {
    const units = { skis: { steps: ['1-1-4'], class: 'ski' } };
    const reach = (type) =>
      battle([['blue B4 1-1-4', { type }]], { units }, corridor({ woods: ['C4'], marsh: ['D4'] })).along(0);
    expect(['infantry', 'cavalry', 'armour', 'skis'].map(reach)).toEqual(['ACD', 'AC', 'AC', 'ACD']);
    expect(battle([['blue C4 1-1-9', armour]], {}, corridor({ marsh: ['D4'] })).along(0)).toBe('AB');
  });

  test('C3.1: ground may end a move', () => {
    expect(
      battle(['blue A4 1-1-9'], { terrain: { hills: { stops: true } } }, corridor({ hills: ['C4'] })).along(0),
    ).toBe('BC');
  });

  test('C3.2: a hexside adds its cost', () => {
    expect(battle(['blue D4 1-1-4'], {}, corridor({}, between('river'))).along(0)).toBe('ABCEF');
  });

  test('C3.3: a road costs a half, bridges a barred hexside and passes barred ground', () => {
    const land = (roads) => corridor({ mountains: ['F4'] }, { ...between('great-river'), roads });
    expect(battle([['blue C4 1-1-3', armour]], {}, land([])).along(0)).toBe('ABD');
    // Four road hexes cost 2, and H4 the last 1.
    expect(battle([['blue C4 1-1-3', armour]], {}, land([['C4', 'D4', 'E4', 'F4', 'G4']])).along(0)).toBe('ABDEFGH');
  });

  test('C4.2: one hex is always allowed, unless that is off or the unit has no movement', () => {
    const land = corridor({ mountains: ['C4'] });
    expect(battle(['blue B4 1-1-1'], {}, land).along(0)).toBe('AC');
    expect(battle(['blue B4 1-1-1'], { alwaysOneHex: false }, land).along(0)).toBe('A');
    expect(battle(['blue B4 1-1-0'], {}, land).along(0)).toBe('');
  });

  test('C1.3: a full hex is passed through and never ended in, and sizes count', () => {
    const full = ['blue B4 1-1-2', 'blue C4', 'blue C4'];
    expect(battle(full, {}, corridor()).along(0)).toBe('AD');
    expect(battle(full, { stacking: 3 }, corridor()).along(0)).toBe('ACD');
    expect(battle([['blue B4 1-1-2', { type: 'headquarters' }], 'blue C4', 'blue C4'], {}, corridor()).along(0)).toBe(
      'ACD',
    );
    expect(() => battle(['blue C4', 'blue C4', 'blue C4'])).toThrow(/C1\.3/);
    expect(() => battle(['blue C4', 'red C4'])).toThrow(/C1\.3/);
  });

  test('C4.3 C2.4: a stack is built a unit at a time, and has the least factor and the highest cost', () => {
    const b = battle(['blue A4 1-1-4', ['blue A4 1-1-8', armour]], {}, corridor({ woods: ['B4'] }));
    expect([b.along(0), b.along(1), b.along(0, 1)]).toEqual(['BCD', 'BCDEFG', 'BC']);
    expect(b.move([0, 1], 'C4').where(0, 1)).toBe('C4 C4');
  });

  test('C4.4 C2.1: in a rail phase a unit keeps to the line, whatever the ground', () => {
    const map = { terrain: { mountains: ['C4', 'D4'] }, rails: [['B4', 'C4', 'D4', 'E4', 'F4', 'G4']] };
    const b = battle(['blue B4 1-1-4', 'blue B2'], { phases: ['rail', 'move'] }, { map });
    expect([b.reach(0), b.reach(1)]).toEqual([['C4', 'D4', 'E4', 'F4'], []]);
    expect(b.move(0, 'F4').end().reach(0)).toContain('J4');
  });

  test('C4.5: no move enters more than so many hexes', () => {
    expect(battle(['blue A4 1-1-9'], { mostHexes: 2 }, corridor()).along(0)).toBe('BC');
  });
});

describe('zones of control', () => {
  // The enemy in E3 controls D4 and E4.
  const land = {
    map: { terrain: { lake: 'ABCDEFGHIJK'.split('').flatMap((it) => [`${it}5`, ...(it === 'E' ? [] : [`${it}3`])]) } },
  };
  const from = (hex, rules, enemy = 'red E3') => battle([`blue ${hex} 1-1-5`, enemy], rules, land).along(0);

  test.each([
    // Under fluid, D4 costs 1 + 1 + 1 from B4, and E4 three more. From D4, E4 costs 3 and F4 two more.
    ['none', 'ACDEFG', 'ABCEFGHI'],
    ['fluid', 'ACD', 'ABCEF'],
    ['stopping', 'ACD', 'ABCE'],
    ['rigid', 'ACD', 'ABC'],
    ['locking', 'ACD', ''],
  ])('C5.2: %s', (zones, entering, leaving) => {
    expect([from('B4', { zones }), from('D4', { zones })]).toEqual([entering, leaving]);
  });

  test('C5.2: fluid zones cost what the battle says', () => {
    expect(from('B4', { zones: 'fluid', zoneCost: 0.5 })).toBe('ACDE');
  });

  test('C5.1: a unit with no attack has no zone', () => {
    expect(from('B4', {}, 'red E3 0-4-4')).toBe('ACDEFG');
  });

  test('C5.1: a zone does not cross a hexside that blocks it, or enter ground barred to its unit', () => {
    const past = (enemy, more, terrain = {}) =>
      battle(['blue B4 1-1-5', enemy], {}, { map: { ...more, terrain: { ...land.map.terrain, ...terrain } } }).along(0);
    expect(past('red E3', between('great-river', 'north-east'))).toBe('ACDE');
    expect(past(['red E3', armour], {}, { marsh: ['D4'] })).toBe('ACDE');
    expect(past('red E3', {}, { marsh: ['D4'] })).toBe('ACD');
  });

  test('C5.3: a friend does not cancel a zone for a move', () => {
    expect(battle(['blue B4 1-1-5', 'blue D4', 'red E3'], {}, land).along(0)).toBe('ACD');
  });
});
