import { expect, test, vi } from 'vitest';
import { attackOdds, loadScenario } from '../../src';
import { Play } from '../../src/engine/rules/runner';
import { FORD } from '../cli/run';

const ELEPHANTS = [
  { side: 'south', type: 'elephants', hex: 'F5' },
  { side: 'north', type: 'heavy-infantry', hex: 'F4' },
];
const INFANTRY = ELEPHANTS.map((piece) => ({ ...piece, type: 'heavy-infantry' }));
const CROWD = Array.from({ length: 3000 }, (_, at) => ({
  side: at % 2 ? 'south' : 'north',
  type: 'auxilia',
  hex: `${'ABCDEFGHIJKLMNOPQRST'[at % 20]}${20 + Math.floor(at / 20)}`,
}));

/** The odds of F5 against F4, with the dice rolled and the pieces copied to find them. */
async function worked(changes) {
  const setting = await loadScenario({ ...FORD, map: { columns: 20, rows: 200 }, ...changes });
  const rolls = vi.spyOn(Play.prototype, 'roll');
  const odds = attackOdds(setting, 'F5', 'F4');
  const dice = rolls.mock.calls.reduce((sum, [{ count }]) => sum + count, 0);
  const pieces = rolls.mock.calls.length * setting.scenario.pieces.length;
  rolls.mockRestore();
  return { odds, target: odds.pieces[0], work: dice + pieces };
}

test('A14.1: a chain of rolls that has no last link is estimated, within the budget', async () => {
  const { odds, target, work } = await worked({ pieces: ELEPHANTS, options: { elephantRerollChain: true } });
  expect(odds.estimated.because).toBe('dice');
  expect(work).toBeLessThan(1_500_000);
  // Five dice, each hitting on the heavy face or the sword.
  expect(target.hurt).toBeCloseTo(1 - (4 / 6) ** 5, 1);
});

test('a hundred dice are estimated, within the budget', async () => {
  const { odds, target, work } = await worked({
    pieces: ELEPHANTS,
    rules: { units: { 'heavy-infantry': { elephantDice: 100 } } },
  });
  expect(odds.estimated.because).toBe('dice');
  expect(work).toBeLessThan(1_500_000);
  expect(target.destroyed).toBeCloseTo(1, 6);
});

test('thousands of pieces far away do not add to the work', async () => {
  const { target, work } = await worked({ pieces: [...INFANTRY, ...CROWD] });
  expect(work).toBeLessThan(1_500_000);
  expect(target.hurt).toBeCloseTo(1 - (4 / 6) ** 5, 1);
});
