import { expect, test } from 'vitest';
import { Allowance } from '../../../src/app/computer/allowance';
import { BOTS } from '../../../src/bots';
import { playGame } from '../../../src/lab/simulate';
import { checkScenario } from '../../../src/formats/scenario-file';
import medieval from '../../../src/games/medieval';

function winsOf(id, names, games, changes = {}) {
  const { setting } = checkScenario(medieval, { ...(medieval.scenarios[id] as object), ...changes });
  const batch = { setting, seed: 1, bots: names.map((name) => BOTS.get(name)), maxTurns: 100 };
  const tallies = Array.from({ length: games }, (_, game) => playGame(batch, game));
  expect(tallies.filter(({ unfinished }) => unfinished)).toEqual([]);
  return [0, 1].map((side) => tallies.filter(({ wins }) => wins[side]).length);
}

test('the computer beats random play from either side of the ambush', () => {
  expect(winsOf('greenwood-ford', ['greedy', 'random'], 6)[0]).toBeGreaterThan(3);
  expect(winsOf('greenwood-ford', ['random', 'search'], 3)[1]).toBeGreaterThan(1);
});

test('it gets through a round of the siege', () => {
  expect(winsOf('river-castle', ['greedy', 'greedy'], 1, { rounds: 1 })).toEqual([0, 1]);
});

test('a turn of a hundred slow decisions takes the computer under half a minute, and the next starts afresh', () => {
  const allowance = new Allowance();
  let total = 0;
  for (let count = 0; count < 100; count++) {
    const taken = allowance.next(1, 'hard');
    allowance.spend(1, taken);
    total += taken;
  }
  expect(total).toBeLessThan(30_000);
  expect(allowance.next(2, 'medium')).toBe(1200);
});
