import { groundRow, NOBODY, NOWHERE, sideNamed, type HexId, type SideId } from 'hexfield/game';
import { columnOf, type Column } from './columns';
import type { Action, Field, Phase } from './game';
import { OPEN_GROUND } from './standard';
import type { GroundRow, Result, Rules } from './tables';

/** A terrain or a hexside feature, by its name in the tables. */
export interface Feature {
  name: string;
  row: GroundRow;
}

export interface Objective {
  points: number;
  /** `NOBODY` if it scores for either side. */
  scores: SideId;
}

/** Tables by crossing are indexed by `hex * 6 + direction`. */
export interface Survey {
  terrain: Feature[];
  hexsides: Map<number, Feature[]>;
  /** For each hex, a bit for each direction in which one leaves it. */
  roads: Uint8Array;
  rails: Uint8Array;
  /** The same, for each direction in which the side, or the hex beyond, has that effect. C3.3: a road never stops. */
  stops: Uint8Array;
  blocksZones: Uint8Array;
  /** Room for `Reach` to work in, by hex. */
  scratch: { passing: Float64Array; bestLeg: Uint32Array };
  /** What each crossing costs a class, worked out when the class is first asked for. */
  costs: Map<string, Float64Array>;
  /** The move to each hex, made once since so many are listed. */
  moves: Action[];
  columns: Column[];
  objectives: Map<HexId, Objective>;
  /** The hexes whose owner matters. */
  owned: Set<HexId>;
  sides: { sources: HexId[]; depots: HexId[]; citadels: HexId[] }[];
}

function hexsidesOf({ map, rules }: Field): Survey['hexsides'] {
  const crossings: Survey['hexsides'] = new Map();
  const add = (crossing: number, name: string): void => {
    const [known = [], row] = [crossings.get(crossing), rules.hexsides[name]];
    if (row && !known.some((other) => other.name === name)) crossings.set(crossing, [...known, { name, row }]);
  };
  for (const [hex, sides] of map.hexsides) {
    for (const { direction, feature } of sides) {
      const other = map.grid.neighbour(hex, direction);
      add(hex * 6 + direction, feature);
      if (other !== NOWHERE) add(other * 6 + ((direction + 3) % 6), feature);
    }
  }
  return crossings;
}

function linksOf({ map: { grid } }: Field, courses: readonly string[][] = []): Uint8Array {
  const links = new Uint8Array(grid.size);
  for (const course of courses) {
    const hexes = course.map((label) => grid.parse(label));
    for (const [index, hex] of hexes.entries()) {
      const next = hexes[index + 1] ?? NOWHERE;
      const direction = hex === NOWHERE || next === NOWHERE ? -1 : grid.direction(hex, next);
      if (direction < 0) continue;
      links[hex]! |= 1 << direction;
      links[next]! |= 1 << ((direction + 3) % 6);
    }
  }
  return links;
}

export function survey(field: Field): Survey {
  const { scenario, map, rules } = field;
  const { grid } = map;
  const hexesOf = (labels: readonly string[] = []): HexId[] =>
    [...new Set(labels.map((label) => grid.parse(label)))].filter((hex) => hex !== NOWHERE);
  const sides = scenario.sides.map(({ sources, edge, depots, citadels }) => ({
    sources: sources || !edge ? hexesOf(sources) : grid.edge(edge),
    depots: hexesOf([...(depots ?? []), ...(citadels ?? [])]),
    citadels: hexesOf(citadels),
  }));
  const objectives = new Map(
    (scenario.objectives ?? []).map(({ hex, points = 1, scores }) => [
      grid.parse(hex),
      { points, scores: scores === undefined ? NOBODY : sideNamed(scenario, scores) },
    ]),
  );
  objectives.delete(NOWHERE);
  const terrain = map.terrain.map((name, hex) => ({
    name,
    row: groundRow(map, hex, rules.terrain[name] ?? rules.terrain[OPEN_GROUND]!),
  }));
  const [hexsides, roads] = [hexsidesOf(field), linksOf(field, scenario.map.roads)];
  const crossingsThat = (effect: 'stops' | 'blocksZones'): Uint8Array => {
    const bits = new Uint8Array(grid.size);
    for (const hex of grid.hexes)
      for (const next of terrain[hex]!.row[effect] ? grid.around(hex) : [])
        bits[next]! |= 1 << grid.direction(next, hex);
    for (const [crossing, features] of hexsides)
      if (features.some(({ row }) => row[effect])) bits[Math.floor(crossing / 6)]! |= 1 << (crossing % 6);
    return bits;
  };
  return {
    terrain,
    hexsides,
    roads,
    stops: crossingsThat('stops').map((bits, hex) => bits & ~roads[hex]!),
    blocksZones: crossingsThat('blocksZones'),
    scratch: { passing: new Float64Array(grid.size).fill(Infinity), bestLeg: new Uint32Array(grid.size) },
    rails: linksOf(field, scenario.map.rails),
    costs: new Map(),
    moves: terrain.map((_, to) => ({ kind: 'move', to })),
    columns: rules.combat.columns.map((heading) => columnOf(heading) ?? { kind: 'ratio', least: Infinity }),
    objectives,
    owned: new Set([...objectives.keys(), ...sides.flatMap(({ depots }) => depots)]),
    sides,
  };
}

/** A code as `results` spells it. Capitals and the length of a dash make no difference. */
export function codeIn({ results }: Pick<Rules, 'results'>, typed: string): string | undefined {
  if (Object.hasOwn(results, typed)) return typed;
  const bare = (code: string): string =>
    code
      .toLowerCase()
      .replaceAll(/\p{Pd}+/gu, '-')
      .trim();
  return Object.keys(results).find((code) => bare(code) === bare(typed));
}

export function resultOf(rules: Rules, cell: string): Result {
  return rules.results[codeIn(rules, cell) ?? ''] ?? {};
}

/** C2.1 */
export function phasesOf({ scenario, rules }: Field, side: SideId, round: number): Phase[] {
  const { opening, phases = rules.phases } = scenario.sides[side]!;
  const typed = ((round === 1 && opening) || phases).map((phase) => phase.trim().toLowerCase());
  return typed.map((phase, index) => {
    const [kind, ...words] = phase.split(/\s+/);
    const earlier = typed.slice(0, index).filter((other) => other === phase).length;
    const name = earlier > 0 ? `${phase} ${earlier + 1}` : phase;
    return { kind: kind as Phase['kind'], name, ...(words.length > 0 && { tag: words.join('-') }) };
  });
}
