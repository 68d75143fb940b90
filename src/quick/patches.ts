import type { Generator } from '../engine/chance/chance';
import type { HexId } from '../hex/grid';
import type { Land } from './land';
import { between, fraction, lowest } from './luck';
import { atSize, type Patches, type Range, type Size } from './recipe';

/** Patches this far apart no longer crowd each other. */
const ELBOW_ROOM = 3;

function isWithin(share: number, [least, most]: Range = [0, 1]): boolean {
  return Math.abs(share) >= least && Math.abs(share) <= most;
}

function suits(land: Land, hex: HexId, { terrain, level, astride }: Patches): boolean {
  const onCourse = land.isOn('river', hex) || land.isOn('road', hex);
  const raised = level !== undefined && land.levels.has(hex);
  return (astride ?? !onCourse) && !raised && land.takes(hex, terrain);
}

/** Where a patch begins: in its part of the map, and clear of other ground and of its own twin. */
function startOf(land: Land, patches: Patches, luck: Generator): HexId | undefined {
  const { field } = land;
  const { grid } = field;
  const { wide, deep, beside } = patches;
  const places = grid.hexes.filter(
    (hex) =>
      field.down(hex) >= 0 &&
      isWithin(field.right(hex) / ((grid.columns - 1) / 2), wide) &&
      isWithin(field.down(hex) / (grid.rows >> 1), deep) &&
      (!beside || grid.around(hex).some((next) => land.isOn(beside, next))) &&
      suits(land, hex, patches),
  );
  const taken = [...land.terrain.keys(), ...land.levels.keys()].filter((hex) => !beside || !land.isOn(beside, hex));
  return lowest(places, (hex) => {
    const room = Math.min(ELBOW_ROOM, ...[...taken, field.twin(hex)].map((other) => grid.distance(hex, other)));
    // The corners have the most room of all, and would take every wood.
    return 2 * fraction(luck) - room - grid.around(hex).length / 4;
  });
}

/** Spreads a patch from its start, into the nooks of its own outline first, so that it is one solid shape. */
function grow(land: Land, start: HexId, patches: Patches, luck: Generator): HexId[] {
  const { field } = land;
  const { terrain, level, ridge, hexes = [1, 1] } = patches;
  const size = between(luck, hexes);
  const patch: HexId[] = [];
  for (let next: HexId | undefined = start; next !== undefined;) {
    patch.push(next);
    if (terrain !== undefined) land.paint(next, terrain);
    if (level !== undefined) for (const hex of land.pair(next)) land.levels.set(hex, level);
    if (patch.length === size) break;
    const rim = rimOf(land, patch).filter((hex) => suits(land, hex, patches));
    next = lowest(rim, (hex) => {
      const touching = field.grid.around(hex).filter((other) => patch.includes(other)).length;
      const astray = ridge ? 2 * Math.abs(field.down(hex) - field.down(start)) : field.grid.distance(hex, start) / 2;
      return astray - touching + 1.6 * fraction(luck);
    });
  }
  return patch;
}

function rimOf({ field: { grid } }: Land, patch: readonly HexId[]): HexId[] {
  return [...new Set(patch.flatMap((hex) => grid.around(hex)))].filter((hex) => !patch.includes(hex));
}

export function layPatches(land: Land, patches: Patches, size: Size, luck: Generator): void {
  const { fringe, site, level } = patches;
  for (let count = atSize(patches.pairs, size); count > 0; count--) {
    const start = startOf(land, patches, luck);
    if (start === undefined) return;
    const patch = grow(land, start, patches, luck);
    if (site !== undefined) (land.sites[site] ??= []).push(...land.pair(start));
    if (!fringe) continue;
    const edging: Patches = { kind: 'patches', pairs: 1, terrain: fringe.terrain, level };
    for (const hex of rimOf(land, patch)) {
      if (fraction(luck) < fringe.share && suits(land, hex, edging)) land.paint(hex, fringe.terrain);
    }
  }
}
