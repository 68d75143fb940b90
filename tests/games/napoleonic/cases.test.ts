import { expect, test } from 'vitest';
import { NOBODY } from '../../../src/engine/state/board';
import { battle } from './battle';

const volley = () => battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars + general' } });

test('case 1, N5.7, N5.9, N9.2, N9.3: a star kills an attached general, and his unit tests without him', () => {
  const b = volley().roll(6, 9).fire('G5', 'F4');
  expect([b.cells, b.unit('F4').strength, b.general('F4').at, b.tests]).toEqual([['D 3*'], 9, 'lost', [9]]);
  expect(b.log).toContain('N9.2 General at F4 is in the fire zone. A star kills him: 1 in 6.');
});

test('case 1: without a star he lives, and steadies the unit', () => {
  const b = volley().roll(5, 13).fire('G5', 'F4');
  expect([b.cells, b.general('F4').at, b.tests, b.unit('F4').shaken]).toEqual([['D 2'], 'F4', [13], false]);
});

test('case 2, N5.2, N5.4, N9.3: a lone general in the zone dies on a star, and cannot be aimed at', () => {
  const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars', G4: 'general' } });
  expect(b.aims('G5')).toEqual(['F4']);
  expect(b.refusal(b.unit('G5'), 'G4')).toMatch(/^N5.2 A lone general cannot be aimed at/);
  expect(b.roll(6, 1).fire('G5', 'F4').general('G4').at).toBe('lost');
});

test.each([
  [5, 'C 2', 'F2'],
  [6, 'C 2*', 'lost'],
])('case 3, N9.4: guns at a lone general roll %i', (die, cell, at) => {
  const b = battle({ blue: { G5: 'foot-guns' }, red: { F2: 'general' } });
  b.roll(die).fire('G5', 'F2');
  expect([b.cells, b.general('F2').at]).toEqual([[cell], at]);
});

test('case 5, N5.6: shaken fire shifts two columns left, or off the table', () => {
  const guard = battle({ blue: { G5: 'guard shaken' }, red: { F4: 'regulars' } });
  guard.roll(4).fire('G5', 'F4');
  expect([guard.cells, guard.unit('F4').strength, guard.tests]).toEqual([['C 1'], 11, []]);
  const square = battle({ blue: { G5: 'regulars square shaken' }, red: { F4: 'regulars' } }).fire('G5', 'F4');
  expect([square.cells, square.unit('F4').strength]).toEqual([[], 12]);
  expect(square.log).toContain('N5.6 That shifts off the table, so the fire has no effect.');
});

test('case 6, N3.2, N4.3, N4.4: shots are free, and only undrilled infantry costs more afterwards', () => {
  const b = battle({ blue: { F5: 'regulars', H5: 'guard', G8: 'general' }, red: { E4: 'regulars', H4: 'regulars' } });
  b.roll(1, 1).fire('F5', 'E4').fire('H5', 'H4');
  expect(b.general('G8').pips).toBe(7);
  expect(b.reform('F5', 'square').general('G8').pips).toBe(4);
  expect(b.reform('H5', 'square').general('G8').pips).toBe(2);
});

test('case 7, N8.2, N8.3: being shaken counts only against a charge', () => {
  const shot = battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars shaken' } });
  expect(shot.roll(4, 9).fire('G5', 'F4').tests).toEqual([10]);
  expect(shot.log).toContain('N8.3 Regulars passed, with 9 against 10.');

  const charged = battle({ blue: { G5: 'regulars' }, red: { F4: 'regulars 10 shaken' } });
  charged.roll(9, 1, 1).charge('G5', 'F4');
  expect(charged.tests).toEqual([8]);
  expect(charged.log).toContain('N6.5 Regulars, being shaken, could only stand.');
  expect(charged.unit('F4')).toMatchObject({ at: 'F4', shaken: true });
});

test('case 9, N4.2, N4.5, N4.7: a shaken unit comes no closer, and a rally is its whole order', () => {
  const b = battle({ blue: { G6: 'regulars column shaken', G8: 'general' }, red: { G3: 'regulars' } });
  expect(b.moves('G6')).not.toContain('G5');
  expect(b.moves('G6')).toContain('F6');
  expect(b.refusal(b.unit('G6'), 'G5')).toMatch(/^N4.7/);
  b.rally('G6');
  expect([b.unit('G6').shaken, b.general('G8').pips, b.kinds('G6')]).toEqual([false, 5, []]);
});

test.each([
  [8, { at: 'F4', shaken: false }],
  [9, { at: 'F4', shaken: true }],
  [11, { at: 'F4', shaken: true }],
  [12, { at: 'F3', shaken: true }],
  [15, { at: 'F3', shaken: true }],
  [16, { at: 'lost', strength: 0 }],
])('case 10, N8.2, N8.3: guns at 6 SP test against 8, and roll %i', (die, after) => {
  const b = battle({ blue: { G5: 'regulars' }, red: { F4: 'foot-guns' } });
  b.roll(5, die).fire('G5', 'F4');
  if (b.asking === 'fallBack') b.answer('fallBack', 'F3');
  expect(b.tests).toEqual([8]);
  expect(b.unit('F4')).toMatchObject(after);
});

test('case 11, N7.3, N7.5, N7.6, N9.5: a star in a melee', () => {
  const b = battle({ blue: { G5: 'regulars column' }, red: { F4: 'regulars + general' } });
  b.roll(7, 5, 3, 5).charge('G5', 'F4').answer('stand').answer('fallBack', 'F3');
  expect([b.cells, b.tests, b.general('F4').at]).toEqual([['F 4*', 'E 2'], [15, 6], 'lost']);
  expect(b.unit('F4')).toMatchObject({ strength: 8, shaken: true, at: 'F3' });
  expect(b.unit('G5')).toMatchObject({ strength: 10, shaken: false, at: 'F4' });
});

test('case 13, N9.1, N10.1, N10.2: a lost general misses one roll, and is replaced within two hexes', () => {
  const b = battle({ blue: { G8: 'foot-guns' }, red: { G5: 'general', K2: 'regulars' } });
  b.endTurn().endTurn().endTurn().endTurn().roll(6).fire('G8', 'G5').endTurn();
  expect([b.state.board.turn.number, b.general('G5').pips, b.kinds()]).toEqual([6, 0, ['finish']]);
  expect(b.refusal(b.unit('K2'))).toMatch(/^N9.1/);
  b.endTurn();
  expect(b.hexes('place')).toHaveLength(19);
  expect(b.hexes('place')).toContain('I5');
  expect(b.hexes('place')).not.toContain('J5');
  b.answer('place', 'I5').endTurn();
  expect(b.general('G5')).toMatchObject({ at: 'I5', pips: 7, strength: 1, props: { quality: 'good' } });
});

test('case 14, N11.2, N11.3, N11.5: a general in the path runs through his own cavalry', () => {
  const b = battle({ blue: { D5: 'light-horse south-east' }, red: { F5: 'heavy-horse south-west', E5: 'general' } });
  b.roll(1).charge('D5', 'E5', 'F5');
  expect([b.general('E5').at, b.unit('D5').at, b.tests]).toEqual(['H5', 'E5', [13]]);
  b.roll(3, 2).answer('stand').endTurn();
  expect([b.general('E5').pips, b.rides('E5')]).toEqual([7, []]);
  expect(b.refusal(b.general('E5'))).toMatch(/^N11.5/);
  expect(b.endTurn().endTurn().rides('E5')).toContain('I5');
});

const offTable = () =>
  battle({ blue: { K5: 'light-horse south-east' }, red: { L5: 'general', M3: 'regulars', M2: 'regulars' } })
    .charge('K5', 'L5')
    .endTurn();

test('case 16, N4.3, N12.1, N12.2: off the table he commands from two hexes beyond his exit', () => {
  const b = offTable();
  expect(b.general('L5')).toMatchObject({ at: 'off-table', pips: 7, props: { exit: b.grid.parse('M5') } });
  expect(b.reform('M3', 'square').general('L5').pips).toBe(5);
  expect(b.reform('M2', 'square').general('L5').pips).toBe(2);
});

test('case 17, N11.5, N12.3: he returns a round later, on the edge, within three hexes', () => {
  const b = offTable().endTurn();
  expect([b.state.board.turn.number, b.general('L5').at]).toEqual([3, 'off-table']);
  b.endTurn().endTurn();
  expect(b.hexes('place')).toEqual(['M2', 'M3', 'M4', 'M5', 'M6', 'M7', 'M8']);
  expect(b.answer('place', 'M7').general('L5').at).toBe('M7');
});

test('case 18, N6.3, N6.4, N11.1: a general evades with his unit, and keeps his move', () => {
  const b = battle({ blue: { F5: 'heavy-horse south-east' }, red: { G5: 'light-horse south-west + general' } });
  b.charge('F5', 'G5').answer('evade').answer('fallBack', 'H5').answer('fallBack', 'I5');
  expect([b.unit('G5').at, b.general('G5').at, b.tests]).toEqual(['I5', 'I5', []]);
  expect(b.unit('F5')).toMatchObject({ at: 'G5', shaken: false });
  expect(b.endTurn().rides('G5')).toContain('L5');
});

/** Eleven a side. Each of so many units has 1 SP, and stands in front of an enemy line. */
function attrition(blueLosses, redLosses) {
  const [blue, red] = [{ A9: 'guard', B9: 'guard' }, { A1: 'guard' }];
  const files = 'CEGIKM'.split('');
  const pairs: string[][][] = [[], []];
  files.slice(0, redLosses).forEach((file) => {
    Object.assign(blue, { [`${file}3`]: 'guard' });
    Object.assign(red, { [`${file}2`]: 'militia 1' });
    pairs[0].push([`${file}3`, `${file}2`]);
  });
  files.slice(0, blueLosses).forEach((file) => {
    Object.assign(red, { [`${file}6`]: 'guard' });
    Object.assign(blue, { [`${file}7`]: 'militia 1' });
    pairs[1].push([`${file}6`, `${file}7`]);
  });
  for (const [army, spare] of [
    [blue, ['D9', 'E9']],
    [red, ['A4', 'A5']],
  ] as const) {
    for (const hex of spare) if (Object.keys(army).length < 11) army[hex] = 'guard';
  }
  const b = battle({ blue, red, bare: true, objectives: ['A9', 'B9', 'A1'].map((hex) => ({ hex })) });
  for (const shots of pairs) {
    for (const [from, to] of shots) b.roll(1).fire(from, to);
    if (b.asking !== 'nothing') b.endTurn();
  }
  return b;
}

test('case 20, N13.4, N13.5: seven points each is a draw, and a sixth loss would have ended it', () => {
  const b = attrition(5, 3);
  while (b.asking !== 'nothing') b.endTurn();
  const { turn, tracks, outcome } = b.state.board;
  expect([turn.number, tracks.points, outcome.winner]).toEqual([24, [7, 7], NOBODY]);
  expect(attrition(6, 3).state.board).toMatchObject({ turn: { number: 2 }, outcome: { winner: 1 } });
});
