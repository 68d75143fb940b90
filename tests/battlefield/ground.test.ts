import { describe, expect, test } from 'vitest';
import { gap, grown, holds, Layout } from '../../src/battlefield/geometry';
import { chunksFor, tilingFor } from '../../src/battlefield/ground/chunks';
import { changedHexes, planOf } from '../../src/battlefield/ground/plan';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRulesets } from '../../src/games';
import { loadTheme } from '../../src/games/themes';
import { Land } from '../../src/battlefield/themes/kit/land';
import { coursesThrough } from '../../src/battlefield/themes/kit/rivers';
import { newBoard } from '../../src/engine/state/board';
import type { Look } from '../../src/engine/view/look';
import { buildMap } from '../../src/engine/scenario/map';

const look = { terrain: { stream: 'river' }, hexsides: {}, dividers: [] } as unknown as Look;
const terrain = { stream: ['C1', 'C2', 'D4', 'D5', 'G7', 'F6'], ford: ['D3'], lake: ['E5'] };
const hexsides = { palisade: { B2: ['east' as const] } };
const map = buildMap({ columns: 9, rows: 7, missing: ['I2'], terrain, hexsides }, 'grass');
const board = newBoard({ pieces: [] });
const hex = (label: string) => map.grid.parse(label);

describe.each([false, true])('turned: %s', (turned) => {
  const layout = new Layout(map.grid, turned);
  const plan = planOf({ map, look, board }, layout);
  const land = new Land(plan);
  const cell = (label: string) => land.within(grown({ ...layout.centre(hex(label)), width: 0, height: 0 }, 1))[0]!;
  const course = (label: string) =>
    coursesThrough({ land, plan }, cell(label), { flowing: ['river', 'ford'], still: ['lake'] }).flat();

  test('painters see each hex of the map once, with its brush and hexsides', () => {
    const cells = land.within(grown(layout.bounds, 200)).filter(({ onMap }) => onMap);
    expect(cells.map((each) => layout.hexAt(each)).sort((a, b) => a - b)).toEqual(map.grid.hexes);
    expect([cell('C1').brush, cell('E5').brush]).toEqual(['river', 'lake']);
    expect(land.around(cell('B2'))[cell('B2').sides[0]!.direction]).toEqual(cell('C2'));
  });

  test('a river is unbroken through a ford', () => {
    for (const [from, to] of [
      ['C1', 'C2'],
      ['C2', 'D3'],
      ['D3', 'D4'],
    ] as const) {
      expect(Math.min(...course(from).flatMap((a) => course(to).map((b) => gap(a, b))))).toBeCloseTo(0);
    }
  });

  test('a river runs off the edge or into a lake, and otherwise ends at a spring', () => {
    const leaves = (label: string) => course(label).some((point) => !holds(grown(layout.bounds, 300), point));
    expect(['C1', 'G7', 'D5', 'F6'].map(leaves)).toEqual([true, true, false, false]);
    expect(course('D5').map((point) => layout.hexAt(point))).toContain(hex('E5'));
  });
});

test('only a change of terrain calls for repainting', () => {
  const after = newBoard({ pieces: [], hexes: { 0: { terrain: 'camp' }, 1: { owner: 0 }, 3: { terrain: 'grass' } } });
  expect(changedHexes(map, board, after)).toEqual([0]);
  expect(changedHexes(map, after, board)).toEqual([0]);
});

test('chunks cover a panned view, and a small zoom keeps them', () => {
  const view = { x: -333, y: 71, width: 1200, height: 750 };
  const tiling = tilingFor({ ...view, x: 40, y: 900 }, 1.2);
  const chunks = chunksFor(view, tiling);
  expect(chunks.length).toBeLessThanOrEqual(4 * 3);
  for (let x = view.x; x <= view.x + view.width; x += 25) {
    for (let y = view.y; y <= view.y + view.height; y += 25) {
      expect(chunks.some(({ box }) => holds(box, { x, y }))).toBe(true);
    }
  }
  expect(tilingFor(view, 1.1, tiling)).toBe(tiling);
  expect(tilingFor(view, 2, tiling).scale).toBe(2);
});

test('an unknown theme is the meadow, and an unknown brush is grass', async () => {
  const theme = await loadTheme('constructor');
  expect(theme).toBe(await loadTheme('meadow'));
  expect(theme.flat('lava')).toBe(theme.flat('grass'));
});

test('every shipped scenario names a theme that exists', async () => {
  const meadow = await loadTheme('meadow');
  for (const ruleset of await loadRulesets()) {
    for (const file of Object.values(ruleset.scenarios)) {
      const { theme } = ruleset.look(checkScenario(ruleset, file).setting);
      expect((await loadTheme(theme)) === meadow, theme).toBe(theme === 'meadow');
    }
  }
});
