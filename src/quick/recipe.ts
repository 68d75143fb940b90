import type { Ruleset } from '../engine/rules/ruleset';
import type { Scenario } from '../engine/scenario/scenario';

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export type Range = readonly [least: number, most: number];

/** A river or a road. It winds through the centre of the map, from one edge to the opposite one. */
export interface Course {
  kind: 'river' | 'road';
  /** `across` runs between the armies, and `down` from one to the other. */
  runs: 'across' | 'down';
  /** Left out, it is only scenery. */
  terrain?: string;
  /** What a river is where it can be crossed, and what a road is where it crosses one. */
  crossing?: string;
  /** The hexes of river between two crossings. */
  gap?: Range;
}

/** Woods, hills, a village. Each patch has a twin, half a turn round the centre of the map. */
export interface Patches {
  kind: 'patches';
  /** Left out, they are only high ground. */
  terrain?: string;
  /** The pairs of patches, by the size of the battle. */
  pairs: Readonly<Record<Size, number>> | number;
  /** The hexes in each. One, unless it says. */
  hexes?: Range;
  /** Where each begins: from 0 on the middle line to 1 at a flank, and at an army's own edge. */
  wide?: Range;
  deep?: Range;
  beside?: Course['kind'];
  /** It may begin on a road that is only scenery. */
  astride?: true;
  /** They are long from flank to flank, and not round. */
  ridge?: true;
  /** A terrain for this share of the open ground round each. */
  fringe?: { terrain: string; share: number };
  level?: number;
  /** The game is told where each begins, under this name. */
  site?: string;
}

export type Feature = Course | Patches;

export interface Country {
  /** Laid in order, each on the ground that is still open. */
  features: readonly Feature[];
  /** Added to the scenario's map. */
  map?: Readonly<Record<string, unknown>>;
}

export interface Scale {
  /** The rows are odd in number, and the middle one has a middle hex. */
  columns: number;
  rows: number;
  /** A side deploys on so many rows from its edge, up to `reach` hexes to either side of the middle line. */
  zone: { rows: number; reach: number };
  budget: number;
  mostPieces: number;
}

export interface Troop {
  cost: number;
  /** The row of the zone that it is drawn up on, from 0 at the front. A leader shares a hex with a unit. */
  rank: number | 'leader';
  /** It stands at the ends of its rank. */
  wing?: true;
  most?: Readonly<Record<Size, number>> | number;
  /** Only an army of this faction may buy it. */
  faction?: string;
  /** Its entry among a scenario's pieces, where the troop's id is not simply the type. */
  piece?: { type: string; [field: string]: unknown };
}

export interface ReadyArmy {
  /** Two armies of one faction never meet. */
  faction?: string;
  /** Bought in this order, round and round, until nothing more can be. So one list serves every size. */
  troops: readonly string[];
}

/** A battle with what every game's scenario has, for its game to complete. Hexes are labels. */
export interface Outline {
  scenario: Scenario;
  size: Size;
  /** In the order of the scenario's sides. */
  armies: readonly {
    faction: string | undefined;
    budget: number;
    spent: number;
    sites: Readonly<Record<string, string[]>>;
  }[];
  /** The cost of each of the scenario's pieces. */
  costs: readonly number[];
  sites: Readonly<Record<string, string[]>>;
  courses: Readonly<Record<Course['kind'], string[][]>>;
  /** The game's place names, shuffled. The title has the first. */
  places: readonly string[];
}

/** What a game gives to have quick battles. The ids of countries and armies are single words, since codes hold them. */
export interface Recipe {
  sizes: Readonly<Record<Size, Scale>>;
  /** The two sizes that `hexfield train` plays, if not medium and small. */
  taught?: readonly [Size, Size];
  /** The map is a hexagon, and not an oblong. */
  round?: true;
  countries: Readonly<Record<string, Country>>;
  /** Terrain that some troops cannot enter. It is kept out of the zones, and never cuts any ground off. */
  obstacles: readonly string[];
  /** At most 26. Codes know them by their order, so add new ones last. */
  troops: Readonly<Record<string, Troop>>;
  armies: Readonly<Record<string, ReadyArmy>>;
  /** Each faction's share of the budget, where the rules fix the costs. The message `purses` explains it. */
  purses?: Readonly<Record<string, number>>;
  needsLeader?: true;
  /** The units that may deploy in one hex. One, unless it says. */
  stack?: number;
  /** South's and North's, unless factions give them. */
  colours?: readonly [string, string];
  places: readonly string[];
  /** `country.ID` with `.about` and `.title`, `army.ID` with `.about`, `victory`, and `troop.ID` where it is no type. */
  messages: Readonly<Record<string, string>>;
  /** Adds the game's own fields, and gives the values for its `victory` message. */
  complete(outline: Outline): { scenario: Scenario; victory: Record<string, number> };
}

export interface QuickGame {
  ruleset: Ruleset;
  recipe: Recipe;
}

export function atSize(figure: Readonly<Record<Size, number>> | number, size: Size): number {
  return typeof figure === 'number' ? figure : figure[size];
}
