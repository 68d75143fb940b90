import { expect, test } from 'vitest';
import { stagedOdds } from '../../../src/engine/odds/staged-odds';
import { checkScenario } from '../../../src/formats/scenario-file';
import ancients from '../../../src/games/ancients';
import cases from '../../fixtures/ancients-odds.json';
import { position } from './position';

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

test('A10.5: odds name the target first, then the attacker, and last those whom a rampage may reach', () => {
  const unit = (side, type, hex) => ({ side, type, hex });
  const pieces = [unit('north', 'auxilia', 'G5'), unit('south', 'elephants', 'F6'), unit('north', 'auxilia', 'F5')];
  const { setting } = checkScenario(ancients, { ...cases[0].scenario, pieces });
  const odds = stagedOdds(setting, setting.map.grid.parse('F6'), setting.map.grid.parse('F5'));
  expect(odds.pieces.map(({ piece, bystander }) => [piece, bystander])).toEqual([
    [2, false],
    [1, false],
    [0, true],
  ]);
});

test.each([
  ['A2.1', 'heavy-infantry', 'F6', 'heavy-infantry', 'F5', 'no.outrun.none'],
  ['A8.1', 'heavy-infantry', 'F2', 'archers', 'F1', 'no.noRear'],
  ['A6.2', 'archers', 'F7', 'archers', 'F5', 'no.evadeFire'],
  ['A11.4', 'heavy-infantry', 'F6', 'leader', 'F5', 'no.evadeFirst'],
])('%s: odds with an evade give the reason why there can be none', (_, attacker, from, defender, to, key) => {
  const { setting, grid } = position({ south: { [from]: attacker }, north: { [to]: defender } });
  expect(stagedOdds(setting, grid.parse(from), grid.parse(to), true)).toMatchObject({ refused: { key } });
});
