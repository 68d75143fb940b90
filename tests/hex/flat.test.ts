import { describe, expect, test } from 'vitest';
import { restyled } from '../../src/app/workshop/draft/hexes';
import { Layout } from '../../src/battlefield/geometry';
import { planOf } from '../../src/battlefield/ground/plan';
import { Land } from '../../src/battlefield/themes/kit/land';
import { BOTS } from '../../src/bots';
import { buildMap, Grid, newBoard, sightLine } from '../../src/engine';
import { eventsTo } from '../../src/engine/record/record';
import { verify } from '../../src/engine/record/verify';
import { asHex } from '../../src/formats/names';
import { checkScenario } from '../../src/formats/scenario-file';
import { paintedMap, readTiled } from '../../src/formats/tiled';
import { loadRulesets } from '../../src/games';
import ancients from '../../src/games/ancients';
import { recordGame } from '../../src/lab/simulate';
import { wordingFor, faultsIn } from '../../src/testing/words';

const PRINTED = { flat: true, numbered: true };
const around = (grid, label) => [0, 1, 2, 3, 4, 5].map((way) => grid.label(grid.neighbour(grid.parse(label), way)));

test('on a printed map the even columns sit lower, unless the first does', () => {
  const grid = new Grid(6, 6, [], PRINTED);
  expect(grid.sides).toEqual(['south-east', 'south', 'south-west', 'north-west', 'north', 'north-east']);
  expect(around(grid, '0303')).toEqual(['0403', '0304', '0203', '0202', '0302', '0402']);
  expect(around(grid, '0403')).toEqual(['0504', '0404', '0304', '0303', '0402', '0503']);
  const other = new Grid(6, 6, [], { ...PRINTED, firstLow: true });
  expect(around(other, '0303')).toEqual(['0404', '0304', '0204', '0203', '0302', '0403']);
});

describe.each([PRINTED, { ...PRINTED, firstLow: true }, {}])('a grid of style %j', (style) => {
  const map = buildMap({ columns: 9, rows: 7, ...style }, 'open');
  const { grid } = map;

  test('has distances that count steps', () => {
    for (const start of grid.hexes) {
      const steps = new Map([[start, 0]]);
      for (const [hex, count] of steps)
        for (const next of grid.around(hex)) if (!steps.has(next)) steps.set(next, count + 1);
      expect(grid.hexes.map((hex) => grid.distance(start, hex))).toEqual(grid.hexes.map((hex) => steps.get(hex)));
      expect(grid.within(start, 2).sort((a, b) => a - b)).toEqual(grid.hexes.filter((hex) => steps.get(hex) <= 2));
    }
  });

  test.each([false, true])('is drawn, clicked and painted alike, turned %s', (turned) => {
    const layout = new Layout(grid, turned);
    const look = { theme: 'meadow', terrain: {}, hexsides: {}, dividers: [] };
    const land = new Land(planOf({ map, look, board: newBoard({ pieces: [] }) }, layout));
    expect(land.within(layout.bounds).filter(({ onMap }) => onMap)).toHaveLength(63);
    for (const hex of grid.hexes) {
      const { x, y } = layout.centre(hex);
      const cell = land.under({ x: x + 20, y: y - 20 });
      expect([cell.x - x, cell.y - y, cell.onMap]).toEqual([0, 0, true]);
      for (const way of [0, 1, 2, 3, 4, 5]) {
        const out = (far) => ({ x: x + far * Math.cos(layout.angle(way)), y: y + far * Math.sin(layout.angle(way)) });
        expect([layout.hexAt(out(43)), layout.hexAt(out(47))]).toEqual([hex, grid.neighbour(hex, way)]);
      }
    }
  });
});

test('sight along a row of a flat map runs between two hexes', () => {
  const grid = new Grid(6, 6, [], PRINTED);
  const { crossed, left, right } = sightLine(grid, grid.parse('0103'), grid.parse('0303'));
  expect([crossed, left, right].map((hexes) => hexes.map((hex) => grid.label(hex)))).toEqual([[], ['0202'], ['0203']]);
});

test('numbers are read as people type them, and grow a digit past 99', () => {
  expect(['101', ' 0101', '01-01', "'0101", '001001', '100007', '7100'].map(asHex)).toEqual([
    ...Array(5).fill('0101'),
    '100007',
    '7100',
  ]);
  const grid = new Grid(100, 100, [], PRINTED);
  expect([grid.at(98, 98), grid.at(99, 6), grid.at(6, 99)].map((hex) => grid.label(hex))).toEqual([
    '9999',
    '100007',
    '007100',
  ]);
});

test('a file is told of a label or a side that its map does not have', () => {
  const { skirmish } = ancients.scenarios as any;
  const withMap = (map) => () => checkScenario(ancients, { ...skirmish, map: { columns: 13, rows: 9, ...map } });
  expect(withMap({ terrain: { forest: ['0302'] } })).toThrow('On this map 0302 is called C2');
  expect(withMap({ numbered: true, terrain: { forest: ['1402'] } })).toThrow('runs from 0101 to 1309');
  expect(withMap({ flat: true, hexsides: { wall: { C2: ['east'] } } })).toThrow('A flat-topped hex has no east side');
});

test.each([
  ['odd', {}],
  ['even', { firstLow: true }],
])('a flat Tiled map staggered %s keeps its columns and rows', (staggerindex, style) => {
  const layers = [{ type: 'tilelayer', name: 'ground', width: 3, height: 2, data: [1, 1, 2, 2, 1, 1] }];
  const file = { type: 'map', orientation: 'hexagonal', staggeraxis: 'x', staggerindex, width: 3, height: 2, layers };
  const tiled = readTiled(Buffer.from(JSON.stringify(file)), undefined, { flat: true });
  expect(paintedMap(tiled, new Map([[2, 'forest']]), 'open', true)).toEqual({
    columns: 3,
    rows: 2,
    ...PRINTED,
    ...style,
    terrain: { forest: ['0301', '0102'] },
  });
});

test.each(await loadRulesets())('$id is played on a map of either kind', (ruleset) => {
  const first: any = Object.values(ruleset.scenarios)[0];
  // Roads run through neighbours, which change with the map.
  const plain = { ...first, map: { ...first.map, roads: undefined, rails: undefined } };
  const file = restyled(ruleset, JSON.parse(JSON.stringify(plain)), first.map.flat ? {} : PRINTED);
  expect(file.pieces[0].hex).toMatch(first.map.flat ? /^[A-Z]\d+$/ : /^\d{4}$/);
  const { setting } = checkScenario(ruleset, file);
  const bots = [BOTS.get('greedy'), BOTS.get('random')];
  const { record, tally } = recordGame({ setting, bots, seed: 1, maxTurns: 300 }, 0);
  expect(tally.unfinished).toBe(0);
  expect(verify(setting, record)).toBeUndefined();
  expect(faultsIn(eventsTo(record), wordingFor(setting, ruleset.look(setting).dice))).toEqual([]);
});
