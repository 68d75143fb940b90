import { expect, test } from 'vitest';
import { battle } from './battle';

const hussars = { D5: 'light-horse south-east' };

test('N11.2, N11.3: the charger’s path sets the direction of the evade', () => {
  const fled = (...path) =>
    battle({ blue: hussars, red: { F5: 'general' } })
      .charge('D5', ...path)
      .general('F5').at;
  expect([fled('E5', 'F5'), fled('D4', 'E4', 'F5'), fled('D6', 'E6', 'F5')]).toEqual(['I5', 'G8', 'G2']);
});

test('N11.3: a path round the general leaves him be, and each path says what would become of him', () => {
  const b = battle({ blue: hussars, red: { E5: 'general', F5: 'heavy-horse south-west' } }).declare('D5', 'F5');
  const warnings = b.decision.choices.map(({ action, preview }) => [
    action.path.includes(b.grid.parse('E5')),
    preview.reasons.some(({ text }) => text.key.startsWith('fate.')),
  ]);
  expect(new Set(warnings.map(String))).toEqual(new Set(['true,true', 'false,false']));
  expect(
    b
      .roll(1)
      .act(b.actions.find(({ path }) => path.includes(b.grid.parse('D6')) && !path.includes(b.grid.parse('E5'))))
      .general('E5').at,
  ).toBe('E5');
});

test('N11.2: every lone general in the hex runs, and one may end with a friendly unit', () => {
  const b = battle({ blue: hussars, red: { E5: 'general + general', H5: 'regulars' } }).charge('D5', 'E5');
  expect(b.pieces.filter(({ hex }) => hex === b.grid.parse('H5'))).toHaveLength(3);
});

test.each([
  ['a lake in the first hex', { terrain: { lake: ['F5'] } }, 'lost'],
  ['a lake in the last', { terrain: { lake: ['H5'] } }, 'lost'],
  ['an enemy unit on the way', { blue: { G5: 'regulars' } }, 'lost'],
  ['an enemy general on the way', { blue: { G5: 'general' } }, 'H5'],
  ['a wood, and a lake beyond his move', { terrain: { wood: ['F5'], lake: ['I5'] } }, 'H5'],
])('N11.4: evading with %s', (_, { blue, terrain }: any, at) => {
  const b = battle({ blue: { ...hussars, ...blue }, red: { E5: 'general' }, terrain }).charge('D5', 'E5');
  expect([b.general('E5').at, b.unit('D5').at]).toEqual([at, 'E5']);
  if (at === 'lost') expect(b.general('E5').props.fellAt).toBe(b.grid.parse('E5'));
});

test('N11.2, N11.5: a unit falling back puts an enemy general to flight; before his Command, that costs this turn’s move', () => {
  const b = battle({ blue: { G5: 'regulars', G3: 'general' }, red: { F4: 'regulars' } });
  b.roll(5, 14).fire('G5', 'F4').answer('fallBack', 'G3');
  expect(b.general('G3')).toMatchObject({ at: 'off-table', pips: 7 });
  expect(b.endTurn().state.board.turn.number).toBe(2);
  expect(b.endTurn().endTurn().asking).toBe('return');
});

test('N11.5: after his Command, it costs the next turn’s move as well', () => {
  const b = battle({ blue: { D5: 'heavy-horse south-east', F5: 'general' }, red: { E5: 'regulars south-west' } });
  b.roll(16).charge('D5', 'E5').answer('fallBack', 'F5');
  expect([b.general('F5').at, b.rides('F5')]).toEqual(['I5', []]);
  expect(b.endTurn().endTurn().rides('F5')).toEqual([]);
  expect(b.endTurn().endTurn().rides('F5')).toContain('J5');
});

test('N11.5: he cannot accompany an order, and can be made to evade again', () => {
  const b = battle({ blue: { ...hussars, H7: 'light-horse' }, red: { E5: 'general', I2: 'regulars' } });
  b.charge('D5', 'E5').charge('H7', 'G6', 'H5');
  expect(b.general('E5').at).toBe('I2');
  b.endTurn().move('I2', 'I3');
  expect([b.asking, b.general('E5').at]).toEqual(['orders', 'I2']);
});

test('N10.1: a general lost in his own turn waits for the Staff phase of his next', () => {
  const b = battle({ blue: { G5: 'regulars + general' }, red: { F4: 'regulars' } });
  b.roll(1, 4, 6).charge('G5', 'F4').answer('accompany').answer('stand');
  expect(b.endTurn().state.board.turn.number).toBe(2);
  expect([b.endTurn().endTurn().asking, b.state.board.turn.number]).toEqual(['replace', 3]);
});

test('N10.2: the replacement avoids lakes, enemy units and the void, and waits if there is no hex', () => {
  const cornered = { blue: { K1: 'light-horse south-east' }, red: { L1: 'general' }, terrain: { lake: ['M1', 'K2'] } };
  const b = battle(cornered).charge('K1', 'L1').endTurn().endTurn();
  expect(b.hexes('place')).toEqual(['J1', 'J2', 'K1', 'K3', 'L2', 'L3', 'M2', 'M3']);

  const none = battle({ ...cornered, rules: { general: { replacedWithin: 0 } } })
    .charge('K1', 'L1')
    .endTurn()
    .endTurn();
  expect(none.log).toContain('N10.2 There was no free hex for a successor to General.');
  expect(none.move('K1', 'L2').endTurn().endTurn().general('L1').at).toBe('L1');
});

test('N12.1: an evade that ends on the last hex stays on the table; one from that hex leaves at once', () => {
  const fled = (from, hex) =>
    battle({ blue: { [from]: 'light-horse south-east' }, red: { [hex]: 'general' } }).charge(from, hex);
  expect(fled('I5', 'J5').general('J5').at).toBe('M5');
  const b = fled('L5', 'M5');
  expect(b.general('M5')).toMatchObject({ at: 'off-table', props: { exit: b.grid.parse('M5'), exitSide: 0 } });
});

test('N12.3: he may stay away, and does not return onto a lake or any enemy piece', () => {
  const blue = { L5: 'light-horse south-east', M3: 'general' };
  const b = battle({ blue, red: { M5: 'general', M8: 'regulars' }, terrain: { lake: ['M6'] } });
  b.charge('L5', 'M5').endTurn().endTurn().endTurn().endTurn();
  expect(b.hexes('place')).toEqual(['M2', 'M4', 'M7', 'M8']);
  expect(b.answer('stay').endTurn().general('M5')).toMatchObject({ at: 'off-table', pips: 7 });
  expect(b.endTurn().asking).toBe('return');
});
