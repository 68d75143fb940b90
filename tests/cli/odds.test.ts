import { expect, test } from 'vitest';
import cases from '../fixtures/ancients-odds.json';
import { complaint, hexfield, json, saved } from './run';

test.each([false, true])('odds gives the final strengths worked out apart from it (evade: %s)', async (evade) => {
  const { scenario, from, to, expected } = cases.find((combat) => combat.evade === evade);
  const file = saved('combat.json', JSON.stringify(scenario));
  const odds = await json('odds', file, '--from', from.toLowerCase(), '--to', to, ...(evade ? ['--evade'] : []));
  expect(odds.exact).toBe(true);
  expect(Object.keys(odds.pieces).sort()).toEqual(Object.keys(expected).sort());
  for (const [id, chances] of Object.entries(expected)) {
    for (const [left, chance] of Object.entries(chances)) expect(odds.pieces[id].strength[left]).toBeCloseTo(chance, 9);
  }
});

test('odds prints a table with its assumptions', async () => {
  // A6.3: two dice, each hitting light troops on one face in six, miss together 25 times in 36.
  const { scenario, from, to } = cases[0];
  const { stdout } = await hexfield('odds', saved('shot.json', JSON.stringify(scenario)), '--from', from, '--to', to);
  expect(stdout).toMatch(/Slingers at F5 \(North\)\n +4 left +69%/);
  expect(stdout).toMatch(/Exact, assuming that /);
});

test('odds says why there can be no attack', async () => {
  expect(await complaint('odds', 'skirmish', '--from', 'C6', '--to', 'C3')).toMatch(/Sight is blocked by C5/);
  expect(await complaint('odds', 'skirmish', '--from', 'Z99', '--to', 'C3')).toMatch(
    /--from: .* is not a hex of this map/,
  );
});
