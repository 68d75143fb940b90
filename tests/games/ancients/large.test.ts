import { expect, test, vi } from 'vitest';
import { Grid } from '../../../src/hex/grid';
import { labelOf } from '../../../src/hex/labels';
import { Play } from '../../../src/engine/rules/runner';
import { position } from './position';

const rank = (row, type, length) =>
  Object.fromEntries(Array.from({ length }, (_, column) => [labelOf({ column, row: row - 1 }), type]));

/** Two ranks of this length, with one empty row between them. */
const ranks = (length) =>
  position({
    south: rank(7, 'archers', length),
    north: rank(5, 'heavy-infantry', length),
    map: { columns: length, missing: [] },
  });

/** How often the rules look at a hex, a piece or a distance while a card is played and its orders are listed. */
function workOf(length, card, ...orders) {
  const battle = ranks(length);
  const spies = [vi.spyOn(Play.prototype, 'piecesAt'), vi.spyOn(Grid.prototype, 'distance')];
  battle.play(card).pick(...orders);
  const work = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
  vi.restoreAllMocks();
  return work;
}

test('A6.1: in a large army, as in a small one, a unit fires at those in range and sight', () => {
  // From F7 the hexes of row 5 that are two away are E5, F5 and G5. D5 and H5 are three away, over open ground.
  for (const length of [13, 130])
    expect(ranks(length).play('volleys').targets('F7')).toEqual(['D5', 'E5', 'F5', 'G5', 'H5']);
});

test.each([['volleys'], ['line-advance', 'F7']])(
  'the work of %s grows with the army, not with its square',
  (...play) => {
    expect(workOf(240, ...play) / workOf(120, ...play)).toBeLessThan(2.2);
  },
);
