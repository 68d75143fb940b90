import { expect, test } from 'vitest';
import starfall from '../../../src/games/starfall';
import { standardRules } from '../../../src/games/starfall/rules/tables';
import { outlookFor } from '../../app/outlook';

function outlook(attacker, defender, { distance = 1, rules = {} } = {}): any {
  const fighters = [attacker, defender].map((type) => ({ type, strength: 1, terrain: 'plain', leader: '' }));
  return outlookFor(starfall, { rules }, { fighters, distance, evade: false });
}

/** Every combat card of a faction has these values, and no card has an ability. */
function flatDecks(values) {
  const cards = Object.entries(standardRules.cards).map(([face, { type, faction }]) => {
    const flat = type === 'combat' && values[faction];
    return [face, { abilities: [], ...(flat && { major: flat, minor: flat }) }];
  });
  return { cards: Object.fromEntries(cards) };
}

test('S6.5, S6.6: a match-up is fought with the draft’s cards, by any two factions', () => {
  const rules = flatDecks({ 'rust-tide': { attack: 5, health: 5 }, 'pale-synod': { attack: 4, health: 5 } });
  const { chances, estimated } = outlook('mite', 'pilgrim', { rules });
  expect(estimated).toBe(true);
  expect(chances[0].destroyed).toBe(0);
  expect(chances[1].destroyed).toBeCloseTo(1);
});

test('S6.6, S8.1: a unit that cannot hit its foe never destroys it', () => {
  const rules = flatDecks({ 'rust-tide': { attack: 9, health: 9 }, 'harbor-league': { attack: 1, health: 1 } });
  const { chances } = outlook('mite', 'kestrel', { rules });
  expect(chances[1].destroyed).toBe(0);
  expect(chances[0].displaced).toBeCloseTo(1);
});

test('S1.3: each sample deals other hands', () => {
  const { destroyed } = outlook('picket', 'pilgrim').chances[0];
  expect(destroyed).toBeGreaterThan(0.05);
  expect(destroyed).toBeLessThan(0.99);
});

test('S1.3, S3.1: a match-up that cannot happen says why', () => {
  expect(outlook('mortar', 'pilgrim', { distance: 2 }).refused).toMatch(/Mortar/);
  expect(outlook('mortar', 'picket').refused).toMatch(/different factions/);
});
