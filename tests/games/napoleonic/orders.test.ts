import { describe, expect, test } from 'vitest';
import { cornerNames } from '../../../src/engine';
import { battle } from './battle';

const facings = (b) => b.actions.map(({ facing }) => cornerNames()[facing]).sort((x, y) => x.localeCompare(y));

describe('command', () => {
  test('N3.1, N3.2: Blue fires, then rolls for PIPs and gives orders; then Red', () => {
    const b = battle({ blue: { G5: 'regulars', G7: 'general' }, red: { F4: 'regulars' } });
    expect([b.asking, b.decision.side, b.general('G7').pips]).toEqual(['fire', 0, 0]);
    expect([b.orders().asking, b.general('G7').pips]).toEqual(['orders', 7]);
    expect([b.endTurn().asking, b.decision.side]).toEqual(['fire', 1]);
    expect(b.endTurn().log).toContain('N3.1 Round 2 of 12.');
  });

  test('N3.1, N10.1: the board tells the round and the phase, and each prompt its kind', () => {
    const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'general' } });
    const moment = () => `${b.state.board.round} ${b.state.board.phase} ${b.decision.prompt.kind}`;
    expect(moment()).toBe('1 fire fire');
    b.roll(6).fire('G5', 'F4');
    expect(moment()).toBe('1 orders orders');
    b.endTurn();
    expect(moment()).toBe('1 orders noOrders');
    b.endTurn();
    expect(moment()).toBe('1 staff replace');
    b.pipDice.push(1);
    b.answer('place', 'F2');
    expect(moment()).toBe('2 orders orders');
    b.reform('A9', 'square').reform('B9', 'square');
    expect(moment()).toBe('2 orders ride');
  });

  test.each([
    ['poor', [1, 2, 3, 4]],
    ['average', [2, 3, 3, 4, 4, 5]],
    ['good', [2, 3, 4, 5, 6, 7]],
  ])('N4.1: the die of a %s general', (quality, pips) => {
    const rolled = (face) => battle({ blue: { G7: `general ${quality}` }, pipDice: [face] });
    expect(rolled(1).events.find(({ kind }) => kind === 'roll').meanings).toHaveLength(pips.length);
    expect(pips.map((_, face) => rolled(face + 1).general('G7').pips)).toEqual(pips);
  });

  test('N4.2: PIPs serve one command and one turn, and a unit takes one order', () => {
    const blue = {
      G7: 'general id:near',
      G6: 'regulars under:far',
      H6: 'regulars under:near',
      M9: 'general poor id:far',
    };
    const b = battle({ blue, pipDice: [6, 2] });
    expect(b.kinds('G6')).toEqual([]);
    expect(b.refusal(b.unit('G6'))).toBe('N4.3 An order costs 3 PIPs (7 hexes from him), and General has 2.');
    b.move('H6', 'H5');
    expect([b.kinds('H6'), b.general('G7').pips]).toEqual([[], 6]);
    expect(b.refusal(b.unit('H6'))).toMatch(/^N4.2/);
    expect(b.endTurn().general('G7').pips).toBe(0);
    expect(b.endTurn().kinds('H6')).toContain('move');
  });

  test.each([
    ['G5', 1],
    ['I5', 1],
    ['J5', 2],
    ['K5', 2],
    ['L5', 3],
    ['A1', 3],
  ])('N4.3: from %s, an order at G5 costs %i', (hex, cost) => {
    const blue = hex === 'G5' ? { G5: 'regulars + general' } : { G5: 'regulars', [hex]: 'general' };
    const b = battle({ blue, red: { M1: 'militia' }, bare: true });
    expect(b.reform('G5', 'square').general(hex).pips).toBe(7 - cost);
  });

  test('N4.3, N4.8: the cost is counted from where he is now', () => {
    const b = battle({ blue: { G5: 'regulars', L5: 'general' } });
    expect(b.ride('L5', 'I5').reform('G5', 'square').general('L5').pips).toBe(6);
  });

  test('N4.4, N4.5: guns that fired cost no more, and may step back or turn but not advance', () => {
    const b = battle({ blue: { G5: 'horse-guns', G7: 'general' }, red: { G3: 'regulars' } });
    b.roll(1).fire('G5', 'G3');
    expect(b.moves('G5')).toEqual(['F6', 'G6']);
    expect(b.refusal(b.unit('G5'), 'G4')).toMatch(/^N4.5/);
    expect(b.reform('G5', null, 'south').general('G7').pips).toBe(6);
  });

  test('N4.5: a rally needs its extra PIP', () => {
    const b = battle({ blue: { G5: 'regulars shaken + general poor' }, pipDice: [1] });
    expect(b.kinds('G5')).toEqual(['move', 'reform']);
  });

  test('ending the turn asks first only while an order could still be paid for', () => {
    const b = battle({ blue: { G5: 'regulars + general poor' }, red: { M1: 'militia' }, bare: true });
    expect(b.say(b.decision.choices.at(-1).caution)).toMatch(/^4 PIPs/);
    expect(b.reform('G5', 'square').decision.choices.at(-1).caution).toBeUndefined();
  });
});

describe('movement', () => {
  test('N1.2, N1.3, N2.2, N4.5: a line reaches its front, its flanks after a pivot, and its rear by a step back', () => {
    const b = battle({ blue: { G5: 'regulars' } });
    expect(b.moves('G5')).toEqual(['F4', 'F5', 'F6', 'G4', 'G6', 'H5']);
    b.act({ kind: 'move', piece: 0, to: b.grid.parse('H5') });
    expect(facings(b)).toEqual(['north', 'north-east', 'south-east']);
    expect(b.face('south-east').unit('G5')).toMatchObject({ at: 'H5', facing: 'south-east' });
  });

  test('N4.5: a step into a front hex allows a pivot before it and one after', () => {
    const b = battle({ blue: { G5: 'regulars' } });
    b.act({ kind: 'move', piece: 0, to: b.grid.parse('G4') });
    expect(facings(b)).toEqual(['north', 'north-east', 'north-west', 'south-east']);
    expect(b.decision.choices.map(({ facing }) => b.grid.label(facing.hex))).toEqual(['G4', 'G4', 'G4', 'G4']);
  });

  test('N4.5: a step back keeps the facing, with nothing to ask', () => {
    const b = battle({ blue: { G5: 'regulars' } });
    b.act({ kind: 'move', piece: 0, to: b.grid.parse('G6') });
    expect([b.asking, b.unit('G5').at, b.unit('G5').facing]).toEqual(['orders', 'G6', 'north']);
  });

  test.each([
    ['militia', 9, 1],
    ['regulars column', 12, 2],
    ['guard square', 15, 0],
    ['light-horse', 10, 3],
    ['heavy-horse', 13, 3],
    ['foot-guns', 8, 1],
    ['horse-guns', 6, 2],
  ])('N2.1, N2.2: %s has %i SP and moves %i', (unit, strength, move) => {
    const b = battle({ blue: { G6: unit } });
    const reach = b.moves('G6').map((hex) => b.grid.distance(b.grid.parse(hex), b.grid.parse('G6')));
    expect([b.unit('G6').strength, Math.max(0, ...reach)]).toEqual([strength, move]);
  });

  test('N4.5: re-forming gives any facing and formation, and must change something', () => {
    expect(facings(battle({ blue: { G5: 'regulars' } }).reform('G5', 'line'))).not.toContain('north');
    const b = battle({ blue: { G5: 'regulars' } }).reform('G5', 'column');
    expect(facings(b)).toHaveLength(6);
    expect(b.face('south').unit('G5')).toMatchObject({ at: 'G5', facing: 'south', markers: ['column', 'ordered'] });
  });

  test('N1.4: units block one another, and a friendly general blocks nobody', () => {
    const walls = { F4: 'militia', G4: 'militia', F5: 'militia' };
    expect(battle({ blue: { G5: 'light-horse', ...walls, H5: 'militia' } }).moves('G5')).toEqual(['F6', 'G6']);
    const b = battle({ blue: { G5: 'light-horse', ...walls, H5: 'general' } });
    expect(b.moves('G5')).toEqual(expect.arrayContaining(['H5', 'J5']));
    expect(b.refusal(b.unit('G5'), 'F4')).toMatch(/^N1.4/);
  });

  test.each([
    ['hill', 'light-horse', true, true],
    ['wood', 'regulars column', true, false],
    ['wood', 'light-horse', false, false],
    ['wood', 'horse-guns', false, false],
    ['village', 'light-horse', true, false],
    ['village', 'horse-guns', true, false],
    ['lake', 'regulars column', false, false],
  ])('N1.6: a belt of %s before %s', (terrain, unit, enters, passes) => {
    const belt = 'ABCDEFGHIJKLM'.split('').map((file) => `${file}4`);
    const moves = battle({ blue: { G5: unit }, terrain: { [terrain]: belt } }).moves('G5');
    expect([moves.includes('G4'), moves.includes('H3')]).toEqual([enters, passes]);
  });

  test('N4.6: an enemy front hex ends an advance, and a flank hex does not', () => {
    const lane = { blue: { G5: 'regulars column north-east' } };
    // Only H5 leads to I5 in two steps.
    expect(battle({ ...lane, red: { H4: 'regulars south-west' } }).moves('G5')).not.toContain('I5');
    expect(battle({ ...lane, red: { H4: 'regulars south-west' } }).moves('G5')).toContain('H5');
    expect(battle({ ...lane, red: { H4: 'regulars north-west' } }).moves('G5')).toContain('I5');
    expect(battle({ ...lane, red: { H4: 'regulars north square' } }).moves('G5')).not.toContain('I5');
  });

  test('N4.6: no move enters an enemy general’s hex, or leaves the map', () => {
    const b = battle({ blue: { M5: 'regulars' }, red: { L4: 'general', L6: 'general' } });
    expect(b.moves('M5')).toEqual(['L5', 'M4', 'M6']);
    expect(battle({ blue: { M9: 'regulars south' } }).moves('M9')).toEqual(['L8', 'L9', 'M8']);
  });

  test('N4.7: no single step of a shaken unit may close the distance, a step back included', () => {
    const b = battle({ blue: { G5: 'regulars shaken' }, red: { G7: 'regulars north' } });
    expect(b.moves('G5')).toEqual(['F4', 'F5', 'G4', 'H5']);
  });
});

describe('generals', () => {
  test('N1.1, N4.8: a general moves three hexes in any direction, free, once', () => {
    const b = battle({ blue: { G5: 'general' } });
    expect(b.rides('G5')).toHaveLength(36);
    b.ride('G5', 'G7');
    expect([b.general('G5').pips, b.rides('G5')]).toEqual([7, []]);
    expect(b.refusal(b.general('G5'))).toMatch(/^N4.8/);
  });

  test('N1.4, N4.8: he goes round lakes and enemy units, and through woods, friends and any general', () => {
    const b = battle({
      blue: { G5: 'general', F5: 'regulars' },
      red: { H5: 'regulars', G4: 'general' },
      terrain: { lake: ['G6'], wood: ['E5'] },
    });
    const rides = b.rides('G5');
    expect(['H5', 'J5', 'G6'].filter((hex) => rides.includes(hex))).toEqual([]);
    expect(rides).toEqual(expect.arrayContaining(['I5', 'D5', 'F5', 'G4']));
  });

  test('N4.8: he spends his move to accompany an order, or else stays behind', () => {
    const ordered = () => battle({ blue: { G5: 'light-horse + general' } }).move('G5', 'G3');
    const along = ordered().answer('accompany');
    expect([along.general('G5').at, along.rides('G5')]).toEqual(['G3', []]);
    const behind = ordered().answer('stay');
    expect([behind.general('G5').at, behind.unit('G5').at, behind.rides('G5').length]).toEqual(['G5', 'G3', 36]);
  });

  test('N4.8: one who has moved cannot accompany', () => {
    const b = battle({ blue: { G5: 'regulars', G7: 'general' } });
    b.ride('G7', 'G5').move('G5', 'G4');
    expect([b.asking, b.general('G7').at]).toEqual(['orders', 'G5']);
  });
});
