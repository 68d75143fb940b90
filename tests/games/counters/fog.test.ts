import { expect, test } from 'vitest';
import { logOf, recordFor } from '../../../src';
import { undoLock } from '../../../src/engine/record/match';
import { always, battle, corridor } from './battle';

const canUndo = ({ match }) => !undoLock(match);
const fog = { fog: true };
const secret: any = ['red G4 7-7-7', { name: 'Secret' }];
const seenByBlue = (b) => JSON.stringify([{ ...recordFor(0, b.match.record), scenario: null }, logOf(b.match, 0)]);

test('C1.4: only the top counter of a stack is seen, until a unit adjoins it', () => {
  const b = battle(['blue C4', 'red G4', secret], fog, corridor());
  b.until('red move').move([1, 2], 'H4').until('blue move');
  expect(seenByBlue(b)).not.toMatch(/Secret|7-7-7/);
  expect(seenByBlue(b.move(0, 'G4'))).toMatch(/Secret/);
  expect(seenByBlue(battle(['blue C4', 'red G4', secret]))).toMatch(/Secret/);
});

test('C1.4 C2.4: a move can be undone, unless it showed something, if only that a counter is alone', () => {
  const undoable = (to, units, rules = fog) =>
    canUndo(battle(['blue C4', 'red G4', ...units], rules, corridor()).move(0, to));
  expect([undoable('E4', [secret]), undoable('F4', [secret]), undoable('F4', [])]).toEqual([true, false, false]);
  expect(undoable('F4', [secret], { fog: false })).toBe(true);
});

test('C1.4 C6.5: guns are offered no odds on an unseen stack, and the combat shows all of it', () => {
  const b = battle([['blue E4', { type: 'artillery' }], 'red G4 1-1-1', secret], fog).aim([0], 'G4');
  expect(b.column).toBe('?');
  // 4 against 8.
  expect(b.act({ kind: 'attack' }, 5).log).toContain('5 in column 1:2 is “-”: no effect.');
  expect(seenByBlue(b)).toMatch(/Secret/);
});

test('C1.6: an unseen unit’s zone is not shown in the choices, and ends the move', () => {
  const lake = corridor().map.terrain.lake.filter((hex) => hex !== 'E3');
  const b = battle(['blue B4 1-1-5', 'red E3 0-1-1', 'red E3'], fog, { map: { terrain: { lake } } });
  expect(b.along(0)).toBe('ACDEFG');
  expect(b.move(0, 'G4').where(0)).toBe('D4');
});

test('C1.4 C6.5: an untried unit has a zone and no factors, and draws them by a die at its first combat', () => {
  const units = { infantry: { untried: ['1-1-4', '9-9-4 5-5-4', '2-2-4'] } };
  const untried = () => battle(['blue D4 3-3-4', ['red E4', { untried: true }]], { units, zones: 'locking' });
  expect(untried().reach(0)).toEqual([]);
  expect(untried().aim([0], 'E4').column).toBe('?');
  const tried = (face) =>
    untried()
      .attack([0], 'E4', face, face === 1 ? 1 : 5)
      .log.filter((line) => /proved| in column /.test(line));
  expect(tried(1)).toEqual(['Infantry proved to be 1-1-4.', '1 in column 3:1 is “-”: no effect.']);
  expect(tried(2)).toEqual(['Infantry proved to be 9-9-4.', '5 in column 1:2 is “-”: no effect.']);
});

test('C2.4: a loss can be undone by its owner, and the roll before it cannot', () => {
  const b = battle(['blue D4', 'blue D4', 'red E4'], always({ attacker: { lose: 2 } })).attack([0, 1], 'E4');
  expect(canUndo(b)).toBe(false);
  expect(canUndo(b.act({ kind: 'lose', piece: 0 }))).toBe(true);
});
