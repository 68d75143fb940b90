import { describe, expect, test } from 'vitest';
import { corners, Layout, stepped } from '../../src/battlefield/geometry';
import { Grid, NOWHERE } from '../../src/hex/grid';

const grid = new Grid(13, 9, ['M2', 'F5']);

describe.each([false, true])('turned: %s', (turned) => {
  const layout = new Layout(grid, turned);

  test('a hex is found from its centre and from just inside each corner', () => {
    for (const hex of grid.hexes) {
      const centre = layout.centre(hex);
      for (const point of [centre, ...corners(centre, 0.98)]) expect(layout.hexAt(point)).toBe(hex);
    }
  });

  test('a step in a direction reaches that neighbour, or nowhere at an edge or a hole', () => {
    for (const hex of grid.hexes) {
      for (let direction = 0; direction < 6; direction++) {
        const beyond = stepped(layout.centre(hex), layout.angle(direction), 47);
        expect(layout.hexAt(beyond)).toBe(grid.neighbour(hex, direction));
      }
    }
    expect(layout.hexAt({ x: 1e6, y: -1e6 })).toBe(NOWHERE);
  });

  test('the bounds hug the hexes', () => {
    const points = grid.hexes.flatMap((hex) => corners(layout.centre(hex)));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const { x, y, width, height } = layout.bounds;
    expect([x, x + width]).toEqual([Math.min(...xs), Math.max(...xs)]);
    expect([y, y + height]).toEqual([Math.min(...ys), Math.max(...ys)]);
  });
});
