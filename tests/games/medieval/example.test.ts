import { expect, test } from 'vitest';
import example from '../../../src/games/medieval/ui/example.json';
import { eventsTo } from '../../../src/engine/record/record';
import { verify } from '../../../src/engine/record/verify';
import { checkRecord } from '../../../src/formats/record-file';
import medieval from '../../../src/games/medieval';

test('the annotated replay opens, plays the same under today’s rules, and has its notes where they belong', () => {
  const { setting, record } = checkRecord(medieval, example);
  expect(verify(setting, record)).toBeUndefined();
  expect(eventsTo(record).at(-1)).toEqual({ kind: 'end', winner: 1 });
  const rules = record.moves.flatMap(({ notes = {}, events }) =>
    Object.keys(notes).map((at) => events[at].rule ?? 'turn'),
  );
  expect(rules.join(' ')).toBe('M3.3 M13.1 M5.2 M7.1 M6.1 M15.4 M4.8 M6.3 turn M5.7 M15.10 M13.3 M15.8 M5.2 M9.6 M2.2');
});
