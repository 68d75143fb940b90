import { connected, groundRow, NOWHERE, type Ground, type HexId, type SideId } from '../../../engine';
import type { Ancients, AncientsPosition, Sections, Survey } from './game';
import type { Terrain } from './tables/terrain';

/** A1.3: the lines cut the field in thirds, unless the scenario places them. */
function dividersOf({ scenario, map: { grid } }: Ground<Ancients>): Survey['dividers'] {
  const [first, second] = (scenario.map.sections ?? []).map((label) => grid.easting(grid.parse(label)));
  if (first !== undefined && second !== undefined) return [Math.min(first, second), Math.max(first, second)];
  const width = (grid.flat ? 1 : 2) * (grid.columns - 1);
  const third = Math.round(width / 3);
  return [third, width - third];
}

/** A6.6 */
function hillsOf({ map, rules }: Ground<Ancients>): Survey['hills'] {
  const isHill = (hex: HexId): boolean =>
    groundRow(map, hex, rules.terrain[map.terrain[hex] ?? ''])?.obstructs === 'hill';
  const hills = new Map<HexId, number>();
  for (const hex of map.grid.hexes) {
    if (!isHill(hex) || hills.has(hex)) continue;
    for (const member of connected(map.grid, hex, isHill)) hills.set(member, hex);
  }
  return hills;
}

/** The field is the scenario's: the standard one has 113 hexes in nine rows (A1.1). */
export function survey(ground: Ground<Ancients>): Survey {
  const { scenario, rules, map } = ground;
  const rear = scenario.sides.map(({ edge }) => [edge, `${edge}-west`, `${edge}-east`] as const);
  return {
    armies: scenario.sides.map(({ id }) => scenario.pieces.flatMap(({ side }, piece) => (side === id ? piece : []))),
    types: scenario.pieces.map(({ type }) => rules.units[type]),
    preEmpts: Object.entries(rules.cards).flatMap(([face, { orders, copies }]) =>
      Array.from({ length: orders === 'pre-empt' ? copies : 0 }, () => face),
    ),
    dividers: dividersOf(ground),
    rear: rear.map((names) => names.map((name) => map.grid.sides.indexOf(name)).filter((side) => side >= 0)),
    hills: hillsOf(ground),
    terrain: map.terrain.map((name, hex) => groundRow(map, hex, rules.terrain[name]!)),
  };
}

/** A1.3: a hex on a line is in both sections. */
export function sectionsOf(at: AncientsPosition, hex: HexId): Sections {
  const across = at.map.grid.easting(hex);
  const { 0: west, 1: east } = at.survey.dividers;
  return (across <= west ? 1 : 0) | (across >= west && across <= east ? 2 : 0) | (across >= east ? 4 : 0);
}

/** A1.3: North's left is South's right. Turns left-centre-right into west-centre-east, or back. */
export function onTheGround<T>(at: AncientsPosition, side: SideId, sections: readonly T[]): T[] {
  return at.scenario.sides[side]?.edge === 'north' ? sections.toReversed() : sections.slice();
}

/** A1.2: the neighbours that are nearer a side's baseline. */
export function rearHexes(at: AncientsPosition, side: SideId, hex: HexId): HexId[] {
  return at.survey.rear[side]!.map((direction) => at.map.grid.neighbour(hex, direction)).filter(
    (rear) => rear !== NOWHERE,
  );
}

export function rowsFromBaseline(at: AncientsPosition, side: SideId, hex: HexId): number {
  const { grid } = at.map;
  return at.scenario.sides[side]?.edge === 'north' ? grid.row(hex) : grid.rows - 1 - grid.row(hex);
}

export function groundAt(at: AncientsPosition, hex: HexId): Terrain {
  return at.survey.terrain[hex] ?? at.rules.terrain[at.terrainAt(hex)]!;
}
