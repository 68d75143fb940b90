import { expect, test } from 'vitest';
import { resume } from '../../src/engine/record/match';
import { CannotResume } from '../../src/engine/record/verify';
import { checkRecord } from '../../src/formats/record-file';
import { duel, duelAfter } from '../engine/duel';

// The parts of a record that only its ruleset understands.

const match = duelAfter('strike', 'pass', 'draw');
const saved = () => JSON.parse(JSON.stringify(match.record));

test.each([[[]], [[{ kind: 'nonsense' }]]])('a match whose last snapshot has the stack %j still resumes', (stack) => {
  const record = saved();
  record.moves.findLast(({ snapshot }) => snapshot).snapshot.stack = stack;
  const resumed = resume(match.setting, checkRecord(duel, record).record);
  expect([resumed.match.state, resumed.difference]).toEqual([match.state, undefined]);

  record.start.pieces[0].strength = 8;
  expect(() => resume(match.setting, checkRecord(duel, record).record)).toThrow(CannotResume);
});

test('a piece with props that its ruleset cannot read is refused, at the start or later', () => {
  const [early, late] = [saved(), saved()];
  early.start.pieces[1].props.title = 5;
  late.moves[1].events.unshift({ kind: 'prop', piece: 1, name: 'title', value: 5 });
  expect(() => checkRecord(duel, early)).toThrow('start.pieces[1]: The rules cannot make sense of this piece.');
  expect(() => checkRecord(duel, late)).toThrow('moves[1].events[0]: The rules cannot make sense of this piece.');
});
