import { describe, expect, test } from 'vitest';
import { DIRECTIONS, turned } from '../../src/hex/directions';
import { Grid, NOWHERE } from '../../src/hex/grid';
import { sidesEntered, sightLine } from '../../src/hex/sight';

const grid = new Grid(21, 21);

describe.each(['K11', 'K10'])('from %s', (label) => {
  const centre = grid.parse(label);

  describe.each(DIRECTIONS.map((name, direction) => [name, direction]))('looking %s', (_, ahead) => {
    const aside = turned(ahead, 1);
    const walk = (...steps) => steps.reduce((hex, direction) => grid.neighbour(hex, direction), centre);

    test('A6.5: nothing lies between neighbours', () => {
      expect(sightLine(grid, centre, walk(ahead))).toEqual({ crossed: [], left: [], right: [] });
    });

    test('A6.5: a line along a row of hexes crosses each, nearest first', () => {
      const line = sightLine(grid, centre, walk(ahead, ahead, ahead));
      expect(line).toEqual({ crossed: [walk(ahead), walk(ahead, ahead)], left: [], right: [] });
    });

    test('A6.5: a line through a corner runs along the edge between two hexes', () => {
      expect(sightLine(grid, centre, walk(ahead, aside, ahead, aside))).toEqual({
        crossed: [walk(ahead, aside)],
        left: [walk(ahead), walk(ahead, aside, ahead)],
        right: [walk(aside), walk(ahead, aside, aside)],
      });
    });

    test('A6.5: a slanting line crosses the hexes it cuts', () => {
      const line = sightLine(grid, centre, walk(ahead, ahead, aside));
      expect(line).toEqual({ crossed: [walk(ahead), walk(ahead, aside)], left: [], right: [] });
    });

    test('a line enters by the side that faces it, or by two at a corner', () => {
      expect(sidesEntered(grid, walk(ahead, ahead, aside), centre)).toEqual([ahead]);
      expect(new Set(sidesEntered(grid, walk(ahead, aside), centre))).toEqual(new Set([ahead, aside]));
    });
  });

  test('A6.5: a line reversed meets the same hexes, with left and right exchanged', () => {
    for (const to of grid.within(centre, 8)) {
      const [out, back] = [sightLine(grid, centre, to), sightLine(grid, to, centre)];
      expect(new Set(back.crossed)).toEqual(new Set(out.crossed));
      expect(back.left).toEqual(out.right.toReversed());
      expect(back.right).toEqual(out.left.toReversed());
    }
  });
});

test('a line down the edge of the map has nothing on one side', () => {
  const line = sightLine(grid, grid.parse('A1'), grid.parse('A3'));
  expect(line).toEqual({ crossed: [], left: [grid.parse('A2')], right: [NOWHERE] });
});
