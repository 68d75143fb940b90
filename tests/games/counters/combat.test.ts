import { describe, expect, test } from 'vitest';
import { attackOdds } from '../../../src';
import { always, Battle, battle, between, fileOf } from './battle';

const guns = { type: 'artillery' };
const columnOf = (attack, defence, rules = {}, more = {}) =>
  battle([`blue D4 ${attack}-1-4`, `red E4 1-${defence}-4`], rules, more).aim([0], 'E4').column;

describe('the column', () => {
  test('C6.4: it is the last whose ratio does not exceed the odds', () => {
    expect([columnOf(11, 4), columnOf(5, 6), columnOf(12, 4), columnOf(99, 1), columnOf(1, 0)]).toEqual([
      '2:1',
      '1:2',
      '3:1',
      '6:1',
      '6:1',
    ]);
  });

  test('C6.4: columns may be differences', () => {
    const combat = { columns: ['-2', '0', '+3'], table: Array(6).fill(['-', '-', '-']) };
    expect([3, 4, 6, 7].map((attack) => columnOf(attack, 4, { combat }))).toEqual(['-2', '0', '0', '+3']);
  });

  test('C6.1 C6.4: attackers add up, and a stack defends together', () => {
    const b = battle(['blue D4 7-1-4', 'blue E3 5-1-4', 'blue C4 9-9-4', 'red E4 1-1-4', 'red E4 1-3-4']);
    expect(b.aim([0], 'E4').column).toBe('1:1');
    expect(b.offered('commit')).toEqual([1]);
    expect(b.act({ kind: 'commit', piece: 1 }).column).toBe('3:1');
  });

  test('C6.5: an attack below the table is not offered, and shifts stop at its ends', () => {
    expect(battle(['blue D4 1-1-4', 'red E4 1-3-4']).end().offered('target')).toEqual([]);
    const shifted = (attack, shift) =>
      columnOf(attack, 2, { terrain: { woods: { shift } } }, { map: { terrain: { woods: ['E4'] } } });
    expect([shifted(6, -1), shifted(1, -1), shifted(12, 2), shifted(40, -1)]).toEqual(['2:1', '1:2', '6:1', '5:1']);
  });

  test('C3.4: the highest multiplier counts, and shifts and modifiers add up', () => {
    expect(columnOf(12, 2, {}, { map: { terrain: { city: ['E4'] }, ...between('river') } })).toBe('2:1');
    expect(columnOf(8, 2, {}, { map: { terrain: { woods: ['E4'] }, ...between('ridge') } })).toBe('2:1');
    // At 2:1 a 5 is EX, a 4 or a 3 is DR and a 2 is nothing.
    const rules = { terrain: { town: { multiplier: 1, modifier: -2 } } };
    const b = battle(['blue D4 4-1-4', 'red E4 1-2-4'], rules, {
      map: { terrain: { town: ['E4'] }, ...between('stream') },
    });
    expect(b.attack([0], 'E4', 5).log).toContain('5 −3 = 2 in column 2:1 is “-”: no effect.');
  });

  test('C3.2: a hexside counts only if every adjacent attacker is across it', () => {
    const b = () =>
      battle(
        ['blue D4 8-1-4', 'blue E3 4-1-4', ['blue C4 4-1-4', guns], 'red E4 1-4-4'],
        {},
        { map: between('river') },
      );
    expect([[0], [0, 2], [0, 1]].map((units) => b().aim(units, 'E4').column)).toEqual(['1:1', '1:1', '3:1']);
  });

  test('C3.5: a fort may help one side alone', () => {
    const fort = (helps) => columnOf(6, 2, { terrain: { fort: { helps } } }, { map: { terrain: { fort: ['E4'] } } });
    expect([fort('red'), fort('blue')]).toEqual(['2:1', '3:1']);
  });

  test('C6.11: attack factors are multiplied, and keep their fractions', () => {
    const b = battle(['blue D4 3-1-4', 'blue E3 3-1-4', 'red E4 1-1-4'], { attackTimes: 0.5 });
    expect(b.aim([0, 1], 'E4').column).toBe('3:1');
  });

  test('C1.5: a special rule gives a unit factors and a shift', () => {
    const given = (set) => {
      const triggers = [{ then: [{ unit: set, for: 'a' }] }];
      return battle([['blue D4 4-4-2', { id: 'a' }], 'red E4 1-2-4'], { zones: 'none' }, { triggers });
    };
    expect(
      [{ attack: '+2' }, { attackTimes: 2 }, { shift: -1 }].map((set) => given(set).aim([0], 'E4').column),
    ).toEqual(['3:1', '4:1', '1:1']);
    expect(given({ movement: 1 }).along(0)).toContain('A');
  });

  test('C6.10: an attacker may choose a lower column', () => {
    const units = ['blue D4 6-1-4', 'red E4 1-2-4'];
    expect(battle(units).aim([0], 'E4').offered('attack')).toHaveLength(1);
    const b = battle(units, { mayLowerOdds: true }).aim([0], 'E4');
    expect(b.offered('attack')).toHaveLength(4);
    // A 1 is nothing at 3:1, and A1 at 1:1.
    expect(b.act({ kind: 'attack', lower: 2 }, 1).where(0)).toBe('gone');
  });
});

describe('who attacks', () => {
  test('C6.1: a unit attacks once, a hex is attacked once, and never across a barred hexside', () => {
    const b = battle(['blue D4', 'blue E5', 'red E4', 'red D3'], always({})).end();
    expect(b.offered('target')).toEqual(['D3', 'E4']);
    expect(b.attack([0], 'E4').offered('target')).toEqual([]);
    expect(
      battle(['blue D4', 'red E4'], {}, { map: between('great-river') })
        .end()
        .offered('target'),
    ).toEqual([]);
  });

  test('C6.2: guns shoot from their range, if they see and adjoin no enemy', () => {
    const targets = (more, map = {}) =>
      battle([['blue C4', guns], 'red E4 1-1-1', 'red F4 1-1-1', ...more], {}, { map })
        .end()
        .offered('target');
    expect(targets([])).toEqual(['E4']);
    expect(targets([], { terrain: { woods: ['D4'] } })).toEqual([]);
    expect(targets([], { terrain: { woods: ['E4'] } })).toEqual(['E4']);
    expect(targets([], between('ridge'))).toEqual([]);
    expect(targets(['red B4 1-1-1'])).toEqual(['B4']);
  });

  test('C6.2: a line along an edge is blocked only on both hands', () => {
    const targets = (woods) =>
      battle([['blue E3', guns], 'red E5 1-1-1'], {}, { map: { terrain: { woods } } })
        .end()
        .offered('target');
    expect([targets(['D4']), targets(['E4']), targets(['D4', 'E4'])]).toEqual([['E5'], ['E5'], []]);
  });

  test('C6.2: guns at a distance suffer nothing and do not advance', () => {
    const units: any = [['blue C4', guns], 'blue D4', 'red E4'];
    expect(
      battle(units, always({ attacker: { lose: 'all' } }))
        .attack([0, 1], 'E4')
        .where(0, 1),
    ).toBe('C4 gone');
    const b = battle(units, always({ defender: { lose: 'all' } }, { advance: 2 })).attack([0, 1], 'E4');
    expect([b.offered('advance', 0).length, b.offered('advance', 1)]).toEqual([0, expect.arrayContaining(['E4'])]);
  });
});

describe('C6.3: compulsory attacks', () => {
  const must = (units, result = {}) => battle(units, always(result, { mustAttack: true })).end();

  test('the phase cannot be ended before every duty is met', () => {
    const b = must(['blue D4', 'red E4']);
    expect(b.offered('end')).toEqual([]);
    expect(b.attack([0], 'E4').phase).toBe('red move');
  });

  test('one unit with two enemies attacks both at once', () => {
    const b = must(['blue D4', 'red E4', 'red E3']).aim([0], 'E4');
    expect(b.column).toBeUndefined();
    expect(b.aim([0], 'E3').column).toBe('1:20');
  });

  test('an attack may leave no obliged unit without an enemy', () => {
    const b = must(['blue D4', 'blue F4', 'red E4']).aim([0], 'E4');
    expect(b.column).toBeUndefined();
    expect(b.aim([0, 1]).column).toBe('1:20');
  });

  test('guns may take an enemy off a unit’s hands', () => {
    const b = must(['blue D4', ['blue G4', guns], 'red E4', 'red C4']).attack([0], 'C4');
    expect([b.offered('end'), b.offered('target')]).toEqual([[], ['E4']]);
  });

  test('C6.5: a compelled attack below the table takes its first column', () => {
    expect(columnOf(1, 9, { mustAttack: true })).toBe('1:2');
  });

  test('C3.4: each hex has its multiplier, and the best shift for the defender counts', () => {
    const map = { terrain: { town: ['E4'], woods: ['E3'] } };
    const b = battle(['blue D4 20-1-4', 'red E4 1-2-4', 'red E3 1-1-4'], { mustAttack: true }, { map });
    expect(b.aim([0], 'E4', 'E3').column).toBe('3:1');
  });
});

describe('results', () => {
  const two = ['blue D4 9-6-4 4-3-4', 'red E4 3-2-4 1-1-4'];

  test('C6.6: rows start at the lowest roll or at `from`, and a total beyond them takes the nearest', () => {
    const results = { '-': {}, DE: { defender: { lose: 'all' } } };
    const dies = (combat, faces, map = {}) =>
      battle(two, { combat: { columns: ['1:1'], ...combat }, results }, { map })
        .attack([0], 'E4', ...faces)
        .where(1) === 'gone';
    const only = (length, row) => Array.from({ length }, (_, index) => [index === row ? 'DE' : '-']);
    expect(
      [
        [1, 1],
        [1, 2],
        [2, 2],
      ].map((faces) => dies({ dice: 2, table: only(11, 1) }, faces)),
    ).toEqual([false, true, false]);
    expect([9, 10].map((face) => dies({ sides: 10, table: only(10, 9) }, [face]))).toEqual([false, true]);
    expect([1, 2, 3].map((face) => dies({ table: only(6, 0) }, [face], between('stream')))).toEqual([
      true,
      true,
      false,
    ]);
    expect([1, 2].map((face) => dies({ from: 0, table: only(7, 0) }, [face], between('stream')))).toEqual([
      true,
      false,
    ]);
  });

  test('C6.7 C1.1: steps are lost, the defender’s first, and losses come before retreats', () => {
    const b = battle(two, always({ defender: { lose: 1, retreat: 1 }, attacker: { lose: 1 } })).attack([0], 'E4');
    expect([b.strengths(0, 1), b.where(1), b.decision.side]).toEqual([[2, 1], 'E4', 1]);
    expect(b.go('retreat', 1, 'F4').strengths(0, 1)).toEqual([1, 1]);
    expect(b.log).toContain('Infantry in D4 was reduced to 4-3-4.');
  });

  test('C6.8: an owner shares out his losses', () => {
    const b = battle(['blue D4', 'red E4', 'red E4'], always({ defender: { lose: 2 } })).attack([0], 'E4');
    expect([b.decision.side, b.offered('lose')]).toEqual([1, [1, 2]]);
    expect(b.act({ kind: 'lose', piece: 2 }).act({ kind: 'lose', piece: 2 }).strengths(1, 2)).toEqual([2, 0]);
  });

  test.each([
    [5, 1],
    [6, 0],
  ])('C6.8: an exchange for a printed %i leaves 9-6-4 with %i steps, whatever the ground', (defence, left) => {
    const exchange = always({ defender: { lose: 'all' }, attacker: { lose: 'match' } });
    const b = battle([two[0], `red E4 1-${defence}-4`], exchange, { map: { terrain: { city: ['E4'] } } });
    expect(b.attack([0], 'E4').strengths(0, 1)).toEqual([left, 0]);
  });

  test('C6.9: a disrupted unit neither attacks nor controls, until its next turn has ended', () => {
    const b = battle(
      ['blue D4', 'red E4'],
      always({ defender: { disrupted: true } }, { zones: 'locking', phases: ['move', 'combat', 'move'] }),
    );
    expect(b.reach(0)).toEqual([]);
    expect(b.attack([0], 'E4').reach(0)).toContain('E3');
    expect(b.end(2).offered('target')).toEqual([]);
    expect(b.until('blue move').reach(0)).toEqual([]);
  });

  test('C6.4 to C6.8: the odds of the rule book’s kind of attack are exact', () => {
    const table = [
      ['A1', 'A1', '-'],
      ['A1', '-', 'DR'],
      ['-', 'DR', 'D1'],
      ['DR', 'D1', 'EX'],
      ['DR', 'EX', 'DE'],
      ['D1', 'DE', 'DE'],
    ];
    const results = {
      '-': {},
      A1: { attacker: { lose: 1 } },
      DR: { defender: { retreat: 1 } },
      D1: { defender: { lose: 1, retreat: 1 } },
      EX: { defender: { lose: 'all' }, attacker: { lose: 'match' } },
      DE: { defender: { lose: 'all' } },
    };
    const rules = {
      terrain: { town: { multiplier: 2, modifier: -1 } },
      combat: { columns: ['1:1', '2:1', '3:1'], table },
      results,
    };
    const { setting } = new Battle(fileOf([...two, 'blue E3 3-1-4'], rules, { map: { terrain: { town: ['E4'] } } }))
      .match;
    const sixths = (from) => {
      const { pieces, estimated } = attackOdds(setting, from, 'E4');
      expect(estimated).toBeFalsy();
      const of = (id) => pieces.find(({ piece }) => piece === id)!;
      return [of(1).destroyed, of(1).hurt, of(0).hurt].map((chance) => Number((6 * chance).toFixed(9)));
    };
    // 9 against 4 reads A1, A1, -, DR, D1, EX.
    expect(sixths('D4')).toEqual([1, 2, 3]);
    // 12 against 4 reads -, -, DR, D1, EX, DE, and the 3-1-4 pays for the exchange.
    expect(sixths(['D4', 'E3'])).toEqual([2, 3, 0]);
  });
});
