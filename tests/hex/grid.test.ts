import { expect, test } from 'vitest';
import { DIRECTIONS, turned } from '../../src/hex/directions';
import { Grid, NOWHERE } from '../../src/hex/grid';
import { labelOf, parseLabel } from '../../src/hex/labels';
import { connected, pathOf, routesFrom } from '../../src/hex/paths';

const grid = new Grid(13, 9, ['M2', 'M4', 'M6', 'M8']);
const hex = (label) => grid.parse(label);
const labels = (hexes) => [...hexes].map((id) => grid.label(id));

test.each([
  ['A1', 0, 0],
  ['F5', 5, 4],
  ['Z1', 25, 0],
  ['AA1', 26, 0],
  ['AB12', 27, 11],
  ['AZ3', 51, 2],
  ['BA3', 52, 2],
  ['IV256', 255, 255],
])('%s is column %i, row %i', (label, column, row) => {
  expect(labelOf({ column, row })).toBe(label);
  expect(parseLabel(label)).toEqual({ column, row });
});

test.each(['', 'F', '5', 'F0', '5F', 'f5', 'F5 ', 'F-1', 'N1', 'A10', 'M2'])('"%s" is nowhere', (label) => {
  expect(hex(label)).toBe(NOWHERE);
});

test('even rows sit half a hex to the right', () => {
  const ring = (label) => labels(DIRECTIONS.map((_, direction) => grid.neighbour(hex(label), direction)));
  expect(ring('F5')).toEqual(['G5', 'F6', 'E6', 'E5', 'E4', 'F4']);
  expect(ring('F6')).toEqual(['G6', 'G7', 'F7', 'E6', 'F5', 'G5']);
});

test('edges and holes have no neighbours beyond them', () => {
  expect(grid.hexes).toHaveLength(113);
  expect(labels(grid.around(hex('A1')))).toEqual(['B1', 'A2']);
  expect(labels(grid.around(hex('M3')))).toEqual(['L4', 'L3', 'L2']);
});

test('the way back is the opposite direction', () => {
  for (const from of grid.hexes) {
    for (const to of grid.around(from)) expect(grid.direction(to, from)).toBe(turned(grid.direction(from, to), -3));
  }
  expect(grid.direction(hex('A1'), hex('C1'))).toBe(-1);
});

test('distance is the number of steps in a shortest route', () => {
  for (const from of grid.hexes) {
    const routes = routesFrom(grid, from, 99, () => 'free');
    expect(routes).toHaveLength(112);
    expect(routes.map((route) => grid.distance(from, route.hex))).toEqual(routes.map((route) => route.steps));
  }
});

test('within lists exactly the hexes that near', () => {
  expect([0, 1, 2, 3].map((radius) => grid.within(hex('G5'), radius).length)).toEqual([1, 7, 19, 37]);
  for (const centre of grid.hexes) {
    for (const radius of [1, 2, 5, Infinity]) {
      expect(grid.within(centre, radius)).toEqual(grid.hexes.filter((to) => grid.distance(centre, to) <= radius));
    }
  }
});

test('a route goes round what is barred', () => {
  const wall = new Set(['G5', 'F4'].map(hex));
  const routes = routesFrom(grid, hex('F5'), 3, (to) => (wall.has(to) ? 'barred' : 'free'));
  expect(labels(pathOf(routes.find((route) => route.hex === hex('H5'))))).toEqual(['F6', 'G6', 'H5']);
  expect(routes.filter((route) => wall.has(route.hex))).toEqual([]);
});

test.each([
  ['free', ['B1', 'C1', 'D1']],
  ['stop', ['B1']],
  ['pass', ['C1', 'D1']],
  ['barred', []],
])('along a corridor whose first hex is "%s", a move of three ends in %j', (entry, ends) => {
  const corridor = new Grid(6, 1);
  const routes = routesFrom(corridor, 0, 3, (to) => (to === 1 ? entry : 'free'));
  expect(routes.map((route) => corridor.label(route.hex))).toEqual(ends);
});

test('a group is the hexes that touch one another', () => {
  const held = new Set(['F5', 'F6', 'G7', 'J7'].map(hex));
  expect(labels(connected(grid, hex('F5'), (to) => held.has(to)))).toEqual(['F5', 'F6', 'G7']);
});

test('a search may start another from within, and neither disturbs the other', () => {
  const grid = new Grid(9, 9);
  const search = (entry) => routesFrom(grid, grid.parse('E5'), 2, entry).map(({ hex }) => hex);
  const nested = search(() => (search(() => 'free').length === 18 ? 'free' : 'barred'));
  expect(nested.toSorted((a, b) => a - b)).toEqual(
    grid.within(grid.parse('E5'), 2).filter((hex) => hex !== grid.parse('E5')),
  );
});
