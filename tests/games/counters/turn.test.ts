import { describe, expect, test } from 'vitest';
import { always, Battle, battle, corridor, fileOf } from './battle';

describe('the turn', () => {
  test('C2.1: phases come in order, may be for a tag or a type, and may differ by side and in the first round', () => {
    const units: any = ['blue B2', ['blue B4', { type: 'armour' }], ['blue B6', { type: 'cavalry' }], 'red J4'];
    const b = battle(
      units,
      { phases: ['move', 'move mobile', 'move cavalry'] },
      { red: { phases: ['move'], opening: ['move', 'move'] } },
    );
    const pickable = Array.from({ length: 10 }, () => [b.offered('pick').join(''), b.end()][0]);
    expect(pickable).toEqual(['0124', '1', '2', '35', '35', '0124', '1', '2', '35', '0124']);
  });

  test('C2.3 C2.6: after the last round the points decide, and equal points draw', () => {
    const objectives = [{ hex: 'C4', points: 3 }, { hex: 'H4', side: 'red', points: 3 }, { hex: 'B4' }];
    const winner = (to?) => {
      const b = battle(['blue C5'], { rounds: 2 }, { objectives });
      if (to) b.move(0, to);
      expect(b.end(3).board.outcome).toBeFalsy();
      return b.end().board.outcome!.winner;
    };
    expect([winner(), winner('C4')]).toEqual([1, -1]);
  });

  test('C2.6: an objective goes to whoever last entered it, even in passing, and may score for one side', () => {
    const objectives = [
      { hex: 'C4', side: 'red', points: 2 },
      { hex: 'D4', side: 'red', points: 5, scores: 'red' },
    ];
    const b = battle(['blue B4'], {}, { ...corridor(), objectives });
    expect(b.points).toEqual([0, 7]);
    expect(b.move(0, 'E4').points).toEqual([2, 0]);
  });

  test.each([
    ['none', 0, 0],
    ['unit', 0, 1],
    ['step', 1, 2],
    ['defence', 3, 5],
  ])('C2.7: losses score by %s', (lossPoints, reduced, destroyed) => {
    const scored = (lose) =>
      battle(['blue D4', 'red E4 1-5-4 1-2-4'], always({ defender: { lose } }, { lossPoints })).attack([0], 'E4')
        .points;
    expect([scored(1), scored(2)]).toEqual([
      [reduced, 0],
      [destroyed, 0],
    ]);
  });

  test('C2.8: a side with no unit, and none to come, loses', () => {
    const after = (red) => {
      const file = fileOf(
        ['blue D4', 'red E4'],
        always({ defender: { lose: 'all' } }, { phases: ['replace', 'move', 'combat'] }),
        { red },
      );
      const b = new Battle({ ...file, pieces: file.pieces.slice(0, 2) });
      return b.attack([0], 'E4').act({ kind: 'stay' }).board.outcome?.winner;
    };
    expect([after({}), after({ replacements: [1] })]).toEqual([0, undefined]);
  });
});

describe('replacements', () => {
  const weak = { strength: 1 };
  const phases = ['replace', 'move'];

  test('C2.2: a point restores a step, or returns a unit at its last step to a free source; the rest are lost', () => {
    const units: any = [
      ['blue C4', weak],
      ['blue -', { pool: true }],
      'red A5 0-1-1',
      'blue A6',
      'blue A6',
      ['blue C6', weak],
    ];
    const b = battle(units, { phases }, { blue: { replacements: [3, 0], sources: ['A3', 'A4', 'A5', 'A6'] } });
    b.act({ kind: 'restore', piece: 0 }).act({ kind: 'rebuild', piece: 1 });
    expect(b.offered('return')).toEqual(['A3', 'A4']);
    b.act({ kind: 'return', to: b.hex('A4') });
    expect([b.strengths(0, 1), b.where(1), b.offered('restore')]).toEqual([[2, 1], 'A4', [1, 5]]);
    expect(b.end(3).phase).toBe('blue move');
  });

  test('C2.5: a unit may take only one point in a phase', () => {
    const after = (replaceOnce) =>
      battle([['blue C4 3-3-3 2-2-3 1-1-3', weak]], { phases, replaceOnce }, { blue: { replacements: [2] } })
        .act({ kind: 'restore', piece: 0 })
        .offered('restore');
    expect([after(false), after(true)]).toEqual([[0], []]);
  });

  test('C2.2 C2.5: out of supply, only a citadel restores units and takes them back; a depot must be held', () => {
    const blue = { replacements: [2], sources: ['A4'], depots: ['B4', 'B5', 'H2'], citadels: ['H6'] };
    const units: any = [['blue H6', weak], ['blue H4', weak], ['blue -', { pool: true }], 'red B5 0-1-1'];
    const b = battle(units, { phases, supply: { length: 2 } }, { blue });
    expect(b.offered('restore')).toEqual([0]);
    expect(b.act({ kind: 'rebuild', piece: 2 }).offered('return')).toEqual(['A4', 'B4', 'H6']);
  });
});

describe('supply', () => {
  const isSupplied = (units, rules = {}, more = corridor()) =>
    !battle(units, { supply: { length: 3 }, ...rules }, more).board.pieces[0].markers.includes('unsupplied');

  test('C8.1: a path of so many hexes leads to the side’s edge, or to a road that does', () => {
    expect([isSupplied(['blue D4']), isSupplied(['blue E4'])]).toEqual([true, false]);
    const road = (...hexes) => corridor({}, { roads: [hexes] });
    expect(isSupplied(['blue F4'], {}, road('A4', 'B4', 'C4'))).toBe(true);
    expect(isSupplied(['blue G4'], {}, road('A4', 'B4', 'C4'))).toBe(false);
    expect(isSupplied(['blue F4'], {}, road('B4', 'C4', 'D4'))).toBe(false);
  });

  test('C8.1 C5.3: it avoids enemies, barred ground and zones with no friend in them', () => {
    expect(isSupplied(['blue D4', 'red B4 0-1-1'])).toBe(false);
    expect(isSupplied([['blue D4', { type: 'armour' }]], {}, corridor({ marsh: ['B4'] }))).toBe(false);
    expect(isSupplied(['blue D4', 'red E4'])).toBe(true);
    // The enemy in D3 controls C4 and D4.
    const land = { map: { terrain: { lake: corridor().map.terrain.lake.filter((hex) => hex !== 'D3') } } };
    expect(isSupplied(['blue D4', 'red D3'], {}, land)).toBe(false);
    expect(isSupplied(['blue D4', 'red D3', 'blue C4'], {}, land)).toBe(true);
    expect(isSupplied(['blue D4', 'red D3', 'blue C4'], { friendsCancelZones: false }, land)).toBe(false);
  });

  test('C8.2: attack and movement are halved, rounding up, until the next check', () => {
    const cutOff = (halves) => battle(['blue E4 5-5-3', 'red H4 0-1-1'], { supply: { length: 3, halves } }, corridor());
    expect([cutOff(true).along(0), cutOff(false).along(0)]).toEqual(['CDFG', 'BCDFG']);
    expect(cutOff(true).move(0, 'G4').aim([0], 'H4').column).toBe('3:1');
    expect(cutOff(true).move(0, 'D4').until('blue move').along(0)).toBe('ABCEFG');
  });

  test('C8.2: with attrition, a second check without supply costs a step', () => {
    const left = (attrition) => {
      const b = battle(['blue F4'], { supply: { length: 3, attrition } });
      return [...b.strengths(0), ...b.until('blue move').strengths(0)];
    };
    expect([left(true), left(false)]).toEqual([
      [2, 1],
      [2, 2],
    ]);
  });
});
