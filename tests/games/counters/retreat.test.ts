import { describe, expect, test } from 'vitest';
import { always, battle, between, corridor } from './battle';

const back = (retreat = 1, rules = {}) => always({ defender: { retreat } }, rules);
const fought = (units, rules, more = {}) => battle(['blue D4', 'red E4', ...units], rules, more).attack([0], 'E4');

describe('retreats', () => {
  test('C7.1: the owner retreats, each hex one farther off', () => {
    const b = fought([], back());
    // E3 and E5 are in the attacker's zone.
    expect([b.decision.side, b.offered('retreat')]).toEqual([1, ['F3', 'F4', 'F5']]);
    expect(fought([], back(2)).offered('retreat')).toEqual(['E2', 'E6', 'F2', 'F6', 'G3', 'G4', 'G5']);
  });

  test('C7.1: a unit that cannot finish is destroyed: by barred ground, an enemy or the edge', () => {
    expect(fought([], back(2), corridor()).where(1)).toBe('G4');
    expect(fought([], back(2), corridor({ lake: ['G4'] })).where(1)).toBe('gone');
    expect(fought(['blue G4 0-1-1'], back(2), corridor()).where(1)).toBe('gone');
    expect(fought([], back(7), corridor()).where(1)).toBe('gone');
  });

  // The unit in G3 controls F4 and G4.
  const hemmed = (rules, more = []) => {
    const { map } = corridor();
    const lake = map.terrain.lake.filter((hex) => hex !== 'G3');
    return battle(['blue D4', 'red E4 1-1-1 1-1-1 1-1-1', 'blue G3', ...more], rules, {
      map: { terrain: { lake } },
    }).attack([0], 'E4');
  };

  test.each([
    ['destroys', 'gone', 0],
    ['costsStep', 'G4', 1],
    ['free', 'G4', 3],
  ])('C7.2: a retreat through two zone hexes under %s', (retreatIntoZone, hex, strength) => {
    const b = hemmed(back(2, { retreatIntoZone }));
    expect([b.where(1), b.strengths(1)]).toEqual([hex, [strength]]);
  });

  test('C7.2: the cheaper route must be taken', () => {
    expect(fought([], back(1, { retreatIntoZone: 'costsStep' })).offered('retreat')).toEqual(['F3', 'F4', 'F5']);
    expect(fought([], back(1, { retreatIntoZone: 'free' })).offered('retreat')).toEqual(['E3', 'E5', 'F3', 'F4', 'F5']);
  });

  test('C5.3: a friend cancels a zone for a retreat, unless that is off', () => {
    expect(hemmed(back(), ['red F4']).where(1)).toBe('F4');
    expect(hemmed(back(1, { friendsCancelZones: false }), ['red F4']).where(1)).toBe('gone');
  });

  test('C7.3: a unit that has retreated adds nothing to its new hex, and shares its result', () => {
    const combat = { columns: ['1:1', '2:1'], table: Array(6).fill(['DR', 'DE']) };
    const b = battle(['blue D4', 'red E4', 'red F4 1-2-4', 'blue G4'], { combat }, corridor()).attack([0], 'E4');
    expect(b.act({ kind: 'stay' }).where(1)).toBe('F4');
    expect(b.attack([3], 'F4').where(1, 2)).toBe('gone gone');
  });

  test.each([
    ['destroys', 'gone F4 G4'],
    ['continues', 'H4 F4 G4'],
    ['displaces', 'F4 G4 H4'],
  ])('C7.5 C1.3: a retreat into a full hex under %s', (retreatIntoFull, where) => {
    expect(fought(['red F4', 'red G4'], back(1, { stacking: 1, retreatIntoFull }), corridor()).where(1, 2, 3)).toBe(
      where,
    );
  });

  test('C7.5: a friend who has no safe hex is not displaced', () => {
    const rules = back(1, { stacking: 1, retreatIntoFull: 'displaces' });
    expect(fought(['red F4'], rules, corridor({ lake: ['G4'] })).where(1, 2)).toBe('gone F4');
  });

  test('C7.8: in terrain that holds, a step buys off the retreat', () => {
    const rules = back(1, { terrain: { city: { holds: true } } });
    const asked = () => fought([], rules, corridor({ city: ['E4'] }));
    expect(fought([], rules, corridor()).where(1)).toBe('F4');
    const [held, gone] = ['hold', 'yield'].map((kind) => asked().act({ kind }));
    expect([held.where(1), held.strengths(1), gone.where(1), gone.strengths(1)]).toEqual(['E4', [1], 'F4', [2]]);
  });

  test('C7.9: guns may share a retreat, if they have a way', () => {
    const after = (gunsMayRetreat, lake: string[] = []) =>
      battle(
        [['blue C4', { type: 'artillery' }], 'red E4'],
        always({ attacker: { retreat: 1 } }, { gunsMayRetreat }),
        corridor({ lake }),
      ).attack([0], 'E4');
    expect([after(false).phase, after(true, ['B4']).phase]).toEqual(['red move', 'red move']);
    expect(['hold', 'yield'].map((kind) => after(true).act({ kind }).where(0))).toEqual(['C4', 'B4']);
  });

  test('C4.6: an exit may be only for moves, and a unit that retreats into it leaves by staying', () => {
    const after = (exitByMove) =>
      fought([], back(1, { exitByMove }), { ...corridor(), triggers: [{ then: [{ exit: ['F4'], side: 'red' }] }] }).act(
        { kind: 'stay' },
      );
    expect([after(false).where(1), after(true).where(1)]).toEqual(['gone', 'F4']);
    expect(after(true).pick(1).act({ kind: 'stay' }).where(1)).toBe('gone');
  });

  test('C7.6: the enemy may choose the retreat, but not in fog', () => {
    const chooser = (fog) => fought([], back(1, { retreatBy: 'enemy', fog })).decision.side;
    expect([chooser(false), chooser(true)]).toEqual([0, 1]);
  });
});

describe('advances', () => {
  const kill = (rules = {}) => always({ defender: { lose: 'all' } }, rules);

  test('C7.4: attackers may advance into the emptied hex, as far as there is room', () => {
    const b = battle(['blue D4', 'red E4', 'blue E3'], kill({ stacking: 1 })).attack([0, 2], 'E4');
    expect([b.offered('advance', 0), b.offered('advance', 2)]).toEqual([['E4'], ['E4']]);
    expect([b.go('advance', 2, 'E4').offered('advance'), b.where(0, 2)]).toEqual([[], 'D4 E4']);
  });

  test('C7.4: a type may go farther, through zones, and not into barred ground', () => {
    const units: any = [['blue D4', { type: 'armour' }], 'red E4', 'red F3'];
    const b = battle(units, kill({ zones: 'locking' }), { map: { terrain: { marsh: ['F5'] } } }).attack([0], 'E4');
    expect(b.offered('advance')).toEqual(['E3', 'E4', 'E5', 'F4']);
  });

  test('C7.4 C4.2: an attacker that retreated, or cannot move, does not advance', () => {
    const both = always({ defender: { lose: 'all' }, attacker: { retreat: 1 } });
    expect(
      fought([], both, corridor({}, between('stream')))
        .go('retreat', 0, 'C4')
        .offered('advance'),
    ).toEqual([]);
    expect(battle(['blue D4 4-4-0', 'red E4'], kill()).attack([0], 'E4').offered('advance')).toEqual([]);
  });

  test('C7.7: defenders may advance, where the battle says so', () => {
    const after = (defenderAdvances) => fought([], always({ attacker: { lose: 'all' } }, { defenderAdvances }));
    expect(after(false).offered('advance')).toEqual([]);
    expect(after(true).go('advance', 1, 'D4').where(1)).toBe('D4');
  });
});
