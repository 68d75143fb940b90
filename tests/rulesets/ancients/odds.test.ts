import { expect, test } from 'vitest';
import { stagedOdds } from '../../../src/engine/staged-odds';
import { checkScenario } from '../../../src/formats/scenario-file';
import ancients from '../../../src/rulesets/ancients';
import cases from '../../fixtures/ancients-odds.json';

// The expected odds were worked out apart from the engine.
test.each(cases.map((combat, index) => ({ ...combat, number: index + 1 })))(
  'combat $number, $from against $to, has its exact odds',
  ({ scenario, from, to, evade, expected }) => {
    const { setting } = checkScenario(ancients, scenario);
    const odds = stagedOdds(setting, setting.map.grid.parse(from), setting.map.grid.parse(to), evade);
    const found = Object.fromEntries(
      odds.pieces.filter(({ hurt }) => hurt > 0).map(({ piece, strength }) => [scenario.pieces[piece].id, strength]),
    );

    expect(odds.estimated).toBeNull();
    expect(Object.keys(found).sort()).toEqual(Object.keys(expected).sort());
    for (const [id, chances] of Object.entries(expected)) {
      expect(Object.keys(found[id])).toEqual(Object.keys(chances));
      for (const [strength, chance] of Object.entries(chances)) {
        expect(Math.abs(found[id][strength] - chance)).toBeLessThan(1e-9);
      }
    }
  },
);
