import { expect, test } from 'vitest';
import example from '../../../src/games/napoleonic/ui/example.json';
import { eventsTo } from '../../../src/engine/record/record';
import { verify } from '../../../src/engine/record/verify';
import { checkRecord } from '../../../src/formats/record-file';
import napoleonic from '../../../src/games/napoleonic';

test('the annotated replay opens, plays the same under today’s rules, and shows a general’s fates', () => {
  const { setting, record } = checkRecord(napoleonic, example);
  expect(verify(setting, record)).toBeUndefined();
  const events: any[] = eventsTo(record);
  expect(events.at(-1)).toEqual({ kind: 'end', winner: 1 });
  expect(events.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['N9.3', 'N9.5', 'N10.1', 'N11.3', 'N11.4', 'N11.5', 'N12.1', 'N12.2', 'N12.3']),
  );
  const noted = record.moves.flatMap(({ notes = {}, events }) => Object.keys(notes).map((at) => events[at].kind));
  expect([noted.length, noted.filter((kind) => kind !== 'cue' && kind !== 'roll')]).toEqual([17, []]);
});
