import { describe, expect, test } from 'vitest';
import { position, shot } from './position';

/** Whether a war machine sees a target; the same must hold with the two exchanged. */
function sees(from, to, { south, ...rest } = {}) {
  const [there, back] = [
    [from, to],
    [to, from],
  ].map(([firer, target]) =>
    position({ ...rest, south: { ...south, [firer]: 'war-machine' }, north: { ...rest.north, [target]: 'auxilia' } })
      .play('volleys')
      .targets(firer)
      .includes(target),
  );
  expect(back).toBe(there);
  return there;
}

describe('firing', () => {
  test('A6.1: a unit beside an enemy unit cannot fire, but a lone leader does not stop it', () => {
    expect(shot('archers', 'auxilia', { north: { G7: 'auxilia' } }).targets('F7')).toEqual(['G7']);
    expect(shot('archers', 'auxilia', { north: { G7: 'leader' } }).targets('F7')).toEqual(['G7', 'F5']);
  });

  test('A6.1: an attached leader is no target, nor is a friend', () => {
    expect(shot('archers', 'auxilia + leader', { south: { H7: 'auxilia' } }).targets('F7')).toEqual(['F5']);
  });

  test('A6.1: an enemy in contact with one’s own troops may be shot', () => {
    expect(shot('archers', 'auxilia', { south: { G5: 'auxilia' } }).targets('F7')).toEqual(['F5']);
  });

  test('A6.2: two dice standing, one after moving', () => {
    expect(shot('slingers', 'auxilia').fire('F7', 'F5', 'LL').blocks('F5')).toBe(2);
    expect(shot('slingers', 'auxilia').move('F7', 'G7').fire('G7', 'F5', 'L').blocks('F5')).toBe(3);
  });

  test('A6.2: auxilia fire after one hex and not after two, and a war machine only if it stands', () => {
    expect(shot('auxilia', 'auxilia').move('F7', 'G7').targets('G7')).toEqual(['F5']);
    expect(shot('auxilia', 'auxilia').move('F7', 'G6').targets('G6')).toEqual([]);
    expect(shot('war-machine', 'auxilia').move('F7', 'G7').targets('G7')).toEqual([]);
  });

  test('A6.2: no evade, Pre-empt, battle back or advance', () => {
    expect(shot('archers', 'archers').hold('north', 'pre-empt').fire('F7', 'F5', 'LK').choices).toEqual(['finish']);
    expect(shot('light-cavalry', '1 archers').fire('F7', 'F5', 'LK').choices).toEqual(['finish']);
  });
});

describe('A6.4: sight', () => {
  test.each([
    ['a friendly unit', { south: { G5: 'auxilia' } }],
    ['a friendly leader', { south: { G5: 'leader' } }],
    ['an enemy unit', { north: { G5: 'auxilia' } }],
    ['an enemy leader', { north: { G5: 'leader' } }],
  ])('is blocked by %s', (_, obstacle) => {
    expect(sees('E5', 'I5', obstacle)).toBe(false);
  });

  test.each(['forest', 'camp', 'hill'])('is not blocked by %s at its own ends', (terrain) => {
    expect(sees('E5', 'I5', { [terrain]: ['E5', 'I5'] })).toBe(true);
  });

  test.each([
    ['F3', 'E4', 'F4'],
    ['G4', 'F4', 'G5'],
    ['G6', 'G5', 'F6'],
    ['F7', 'F6', 'E6'],
    ['D6', 'E6', 'E5'],
    ['D4', 'E5', 'E4'],
  ])('from F5 to %s runs between %s and %s, and needs both to block it', (to, one, other) => {
    const clear = [[], [one], [other], [one, other]].map((forest) => sees('F5', to, { forest }));
    expect(clear).toEqual([true, true, true, false]);
  });

  test('along the east edge, the missing hex is an obstacle', () => {
    expect([sees('M5', 'M3'), sees('M5', 'M3', { forest: ['L4'] })]).toEqual([true, false]);
  });

  test('a unit does not block itself from where it was', () => {
    const battle = position({ south: { G5: 'archers' }, north: { E5: 'auxilia' } }).order('G5');
    expect(battle.offer('move G5 H5').tone).toBe('threat');
  });
});

describe('A6.5: the exact line', () => {
  test('obstacles on its two sides need not face each other', () => {
    expect(sees('F7', 'F3', { forest: ['E6', 'F4'] })).toBe(false);
    expect(sees('F7', 'F3', { forest: ['E6', 'E4'] })).toBe(true);
  });

  test('a slanting line is blocked by each hex it crosses, however slightly, and by no other', () => {
    const blocking = ['F5', 'G5', 'E4', 'F4', 'E6', 'H5'].filter((hex) => !sees('E5', 'G4', { forest: [hex] }));
    expect(blocking).toEqual(['F5', 'F4']);
  });

  test('a hex touched only at a corner does not count', () => {
    // From (9, 15) to (18, 12) the line meets the corners (12, 14) and (15, 13), of F4 and of H5.
    expect(['F5', 'F4', 'G5', 'G4', 'H5', 'H4'].filter((hex) => !sees('E5', 'I4', { forest: [hex] }))).toEqual([
      'F5',
      'G5',
      'G4',
      'H4',
    ]);
  });
});

describe('A6.6: hills', () => {
  test.each([
    ['between two plains', ['G5'], false],
    ['joined to one end only', ['E5', 'F5'], false],
    ['apart from the hills at both ends', ['E5', 'G5', 'I5'], false],
    ['of one group with both ends', ['E5', 'F5', 'G5', 'H5', 'I5'], true],
    ['of one group that bends round a hollow', ['E5', 'F5', 'F4', 'G4', 'H5', 'I5'], true],
  ])('a hill %s', (_, hill, clear) => {
    expect(sees('E5', 'I5', { hill })).toBe(clear);
  });

  test('a unit on the same high ground still blocks', () => {
    expect(sees('E5', 'G5', { hill: ['E5', 'F5', 'G5'], south: { F5: 'auxilia' } })).toBe(false);
  });
});
