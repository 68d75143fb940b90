import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { act, decisionOf, loadMatch, loadScenario, startMatch, writeRecord } from '../../src';
import { keyedGenerator } from '../../src/engine/chance/keyed-dice';

test('draw n is the HMAC of n under the key', () => {
  const key = 'ab'.repeat(32);
  const dice = keyedGenerator(key, [5]);
  const expected = [5, 6, 7].map(
    (n) => createHmac('sha256', Buffer.from(key, 'hex')).update(`${n}`).digest().readUInt32BE() % 6,
  );
  expect([dice.below(6), dice.below(6), dice.below(6)]).toEqual(expected);
  expect(dice.state()).toEqual([8]);
});

test('a match with no seed gets a key of 256 bits, and the same luck after saving', async () => {
  const setting = await loadScenario('skirmish');
  const [match, other] = [startMatch(setting), startMatch(setting, {})];
  expect(match.record.key).toMatch(/^[\da-f]{64}$/);
  expect(match.record.key).not.toBe(other.record.key);
  expect(match.record).not.toHaveProperty('seed');

  const playedOn = (from) => {
    for (let step = 0; step < 30 && !from.state.board.outcome; step++) {
      from = act(from, decisionOf(setting, from.state).choices[0].action);
    }
    return from.record;
  };
  const ahead = playedOn(match);
  expect(ahead.generator[0]).toBeGreaterThan(match.record.generator[0]);
  expect(playedOn(await loadMatch(writeRecord(match.record)))).toEqual(ahead);
});
