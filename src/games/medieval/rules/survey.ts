import {
  NOBODY,
  objectivesOf,
  sideNamed,
  SIDES,
  type HexId,
  type HexMap,
  type Objective,
  type SideId,
} from '../../../engine';
import type { MedievalScenario } from './scenario';
import type { Rules } from './tables';
import type { Structure } from './tables/ground';
import { LONGEST_MOVE, type Profile } from './tables/men';
import type { Engine, Weapon } from './tables/missiles';

/** A character's profile, with what the scenario adds to it. */
export interface Kit extends Profile {
  missile: Weapon | undefined;
  /** Null if he hates every enemy alike. */
  hates: readonly number[] | null;
  worth: number;
  /** M15.1: his grade's, if he has one. */
  radius: number;
}

/** A structure's type, and its engine's if it is one. */
export interface Works extends Structure {
  engine: Engine | undefined;
}

/** M1.6: what a side must do in a hex, and what that scores. */
export interface Goal extends Objective {
  goal: 'hold' | 'destroy';
  points: number;
}

export interface Survey {
  /** By piece id. */
  kits: readonly (Kit | undefined)[];
  works: readonly (Works | undefined)[];
  /** The longest move that anyone has. */
  longestMove: number;
  /** The structures that the map's terrain places. Their pieces follow the scenario's. */
  built: readonly { type: string; hex: HexId; side: SideId }[];
  /** Each side's characters, objectives, fort and home edge. */
  armies: readonly (readonly number[])[];
  objectives: readonly (readonly Goal[])[];
  forts: readonly ReadonlySet<HexId>[];
  homes: readonly ReadonlySet<HexId>[];
}

function kitFor(scenario: MedievalScenario, rules: Rules, piece: MedievalScenario['pieces'][number]): Kit | undefined {
  const profile = rules.profiles[piece.type];
  if (!profile) return undefined;
  const { grade = profile.grade, quality = profile.quality, weapon = profile.weapon, traits = [], hates } = piece;
  const isHated = ({ id = '', type }: typeof piece): boolean => hates?.includes(id) || hates?.includes(type) || false;
  return {
    // Field by field, so that all kits have one shape.
    att: profile.att,
    def: profile.def,
    mvt: profile.mvt,
    mounted: profile.mounted,
    morale: profile.morale,
    looksLike: profile.looksLike,
    grade,
    quality,
    weapon,
    traits: [...new Set([...profile.traits, ...traits, ...(hates ? (['hatred'] as const) : [])])],
    missile: weapon === undefined ? undefined : rules.weapons[weapon],
    hates: hates ? scenario.pieces.flatMap((other, id) => (isHated(other) ? [id] : [])) : null,
    worth: piece.worth ?? 1,
    radius: grade ? rules.grades[grade].radius : 0,
  };
}

export function survey({ scenario, rules, map }: { scenario: MedievalScenario; rules: Rules; map: HexMap }): Survey {
  const { grid } = map;
  const forts = scenario.sides.map(({ fort = [] }) => new Set(fort.map((label) => grid.parse(label))));
  const built = grid.hexes.flatMap((hex) => {
    const type = (map.drawn ?? map.terrain)[hex]!;
    const owner = forts.findIndex((fort) => fort.has(hex));
    return rules.structures[type] ? [{ type, hex, side: owner < 0 ? NOBODY : owner }] : [];
  });
  const kits = scenario.pieces.map((piece) => kitFor(scenario, rules, piece));
  const works = [...scenario.pieces, ...built].map(({ type }) => {
    const structure = rules.structures[type];
    return structure && { ...structure, engine: rules.engines[type] };
  });
  const armies = scenario.sides.map((_, side) =>
    scenario.pieces.flatMap((piece, id) => (kits[id] && sideNamed(scenario, piece.side) === side ? [id] : [])),
  );
  const longestMove = Math.max(
    // A special rule may give anyone the longest move there is.
    scenario.triggers?.some(({ then }) => then.some(({ unit }) => unit?.mvt)) ? LONGEST_MOVE : 0,
    rules.horse.sound,
    rules.horse.wounded,
    ...Object.values(rules.profiles).map(({ mvt }) => mvt),
  );
  const goals = objectivesOf({ scenario, map }).map((place, index) => ({ ...scenario.objectives![index]!, ...place }));
  const objectives = SIDES.map((side) => goals.filter((goal) => goal.side === side));
  const homes = scenario.sides.map(({ edge }) => new Set(grid.edge(edge)));
  return { kits, works, longestMove, built, armies, objectives, forts, homes };
}
