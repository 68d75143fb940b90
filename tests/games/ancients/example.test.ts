import { expect, test } from 'vitest';
import { verify } from '../../../src/engine/record/verify';
import { checkRecord } from '../../../src/formats/record-file';
import ancients from '../../../src/games/ancients';
import example from '../../../src/games/ancients/ui/example.json';

test('the annotated replay opens, and plays the same under today’s rules', () => {
  const { setting, record } = checkRecord(ancients, example);
  expect(verify(setting, record)).toBeUndefined();
});
