import type { Patches, Recipe, Troop } from '../../quick/recipe';
import { units } from './rules/tables/units';
import { messages, places } from './words/quick';

const kind = 'patches';
const FEW = { small: 1, medium: 1, large: 2 };
const SOME = { small: 2, medium: 2, large: 3 };

/** S8.5 */
const TERMS = {
  small: { rounds: 4, pointsToWin: 7 },
  medium: { rounds: 6, pointsToWin: 12 },
  large: { rounds: 8, pointsToWin: 20 },
};

const homes: Patches = { kind, terrain: 'home', pairs: 1, wide: [0, 0.2], deep: [1, 1], site: 'home' };
const core: Patches = { kind, terrain: 'core-beacon', pairs: 1, wide: [0, 0], deep: [0, 0] };
const beacons: Patches = { kind, terrain: 'beacon', pairs: FEW, wide: [0.45, 0.85], deep: [0, 0.35] };
const mines: Patches = { kind, terrain: 'mine', pairs: 2, wide: [0.15, 0.85], deep: [0.2, 0.7] };
const rifts: Patches = { kind, terrain: 'rift', pairs: FEW, wide: [0.1, 0.6], deep: [0, 0.5] };

/** S9.3: the costs and pools are the game's own. */
const troops = Object.entries(units).map(([id, { cost, pool, faction, kind: flies, keywords }]): [string, Troop] => [
  id,
  { cost, most: pool, faction, rank: keywords.includes('assist') ? 1 : 0, ...(flies === 'air' && { wing: true }) },
]);

export const recipe: Recipe = {
  round: true,
  // Short battles teach it to buy armies that lose long ones.
  taught: ['medium', 'large'],
  sizes: {
    small: { columns: 7, rows: 7, zone: { rows: 2, reach: 1.5 }, budget: 12, mostPieces: 12 },
    medium: { columns: 7, rows: 7, zone: { rows: 2, reach: 1.5 }, budget: 18, mostPieces: 14 },
    large: { columns: 9, rows: 9, zone: { rows: 2, reach: 2 }, budget: 26, mostPieces: 18 },
  },
  countries: {
    crater: { features: [homes, core, beacons, mines, rifts] },
    rifts: { features: [homes, core, beacons, { ...mines, pairs: FEW }, { ...rifts, hexes: [2, 3], ridge: true }] },
    lodes: {
      features: [homes, core, beacons, { ...mines, pairs: { small: 3, medium: 3, large: 4 }, wide: [0.15, 1] }],
    },
    shards: {
      features: [
        homes,
        { ...core, terrain: 'rift' },
        { ...beacons, pairs: SOME, wide: [0.15, 0.85] },
        { ...mines, pairs: FEW },
      ],
    },
  },
  // S1.1
  obstacles: ['rift'],
  stack: 2,
  purses: { 'rust-tide': 1.35, 'pale-synod': 0.9 },
  troops: Object.fromEntries(troops),
  armies: {
    garrison: { faction: 'harbor-league', troops: ['picket', 'bulwark', 'mortar', 'kestrel', 'picket', 'spotter'] },
    fleet: {
      faction: 'harbor-league',
      troops: ['ironclad', 'picket', 'spotter', 'picket', 'kestrel', 'bulwark', 'picket', 'kestrel'],
    },
    swarm: {
      faction: 'rust-tide',
      troops: ['riveter', 'mite', 'riveter', 'mite', 'slagbarge', 'riveter', 'mite', 'grinder', 'tinker'],
    },
    wreckers: { faction: 'rust-tide', troops: ['grinder', 'riveter', 'riveter', 'gnat', 'mite', 'slagbarge'] },
    procession: {
      faction: 'pale-synod',
      troops: ['pilgrim', 'lancer', 'pilgrim', 'reliquary', 'lancer', 'pilgrim', 'lancer'],
    },
    veiled: { faction: 'pale-synod', troops: ['veil', 'moth', 'pilgrim', 'pilgrim', 'lancer', 'lancer'] },
  },
  places,
  messages,
  complete({ scenario, size, armies }) {
    // S1.3: credits left over are kept.
    const sides = scenario.sides.map((side, index) => {
      const { faction, budget, spent, sites } = armies[index]!;
      return { ...side, faction, home: sites.home![0], credits: budget - spent };
    });
    return { scenario: { ...scenario, sides, rules: TERMS[size] }, victory: TERMS[size] };
  },
};
