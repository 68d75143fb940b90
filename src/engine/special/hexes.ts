import type { Grid, HexId } from '../../hex/grid';

const parsed = new WeakMap<readonly string[], { grid: Grid; hexes: readonly HexId[] }>();

/** The hexes of a rule's list, each once. They are asked for after every action, and so are kept. */
export function hexesOf(grid: Grid, labels: readonly string[] | undefined): readonly HexId[] {
  if (!labels) return [];
  let known = parsed.get(labels);
  if (known?.grid !== grid) {
    const hexes = [...new Set(labels.map((label) => grid.parse(label)))].filter((hex) => grid.has(hex));
    parsed.set(labels, (known = { grid, hexes }));
  }
  return known.hexes;
}
