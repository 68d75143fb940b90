import { expect, test } from 'vitest';
import example from '../../../src/games/starfall/ui/example.json';
import { boardAfter } from '../../../src/engine/record/record';
import { verify } from '../../../src/engine/record/verify';
import { checkRecord } from '../../../src/formats/record-file';
import starfall from '../../../src/games/starfall';

test('the annotated replay opens, plays the same under today’s rules, is a finished game, and has its notes on lines of the log', () => {
  const { setting, record } = checkRecord(starfall, example);
  expect(verify(setting, record)).toBeUndefined();
  expect(boardAfter(record).outcome).toMatchObject({ winner: 0 });
  const noted = record.moves.flatMap(({ notes = {}, events }) => Object.keys(notes).map((at) => events[at].kind));
  expect(noted).toEqual(Array(18).fill('cue'));
});
