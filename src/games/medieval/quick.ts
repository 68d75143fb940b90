import type { Course, Patches, Recipe } from '../../quick/recipe';
import { messages, places } from './words/quick';

const kind = 'patches';
const FEW = { small: 1, medium: 1, large: 2 };
const SOME = { small: 2, medium: 2, large: 3 };
const MANY = { small: 3, medium: 4, large: 6 };
const ROUNDS = { small: 8, medium: 10, large: 12 };

/** M1.6: each man is worth his cost, and a side wins on scoring this share of what the enemy spent. */
const BREAKING = 0.6;

const road: Course = { kind: 'road', runs: 'down', terrain: 'road', crossing: 'bridge' };
const copses: Patches = {
  kind,
  terrain: 'tree',
  pairs: SOME,
  hexes: [3, 6],
  wide: [0.7, 1],
  fringe: { terrain: 'scrub', share: 0.35 },
};
const thickets: Patches = { kind, terrain: 'scrub', pairs: FEW, hexes: [2, 4], wide: [0.1, 0.6], deep: [0, 0.5] };

export const recipe: Recipe = {
  sizes: {
    small: { columns: 14, rows: 11, zone: { rows: 2, reach: 3.5 }, budget: 33, mostPieces: 9 },
    medium: { columns: 17, rows: 13, zone: { rows: 2, reach: 4.5 }, budget: 53, mostPieces: 14 },
    large: { columns: 20, rows: 15, zone: { rows: 3, reach: 5.5 }, budget: 77, mostPieces: 20 },
  },
  countries: {
    village: {
      features: [
        road,
        { ...road, runs: 'across' },
        { kind, terrain: 'hut', pairs: MANY, wide: [0, 0.65], deep: [0, 0.55], beside: 'road' },
        { kind, terrain: 'cart', pairs: 1, wide: [0, 0.6], deep: [0, 0.5], beside: 'road' },
        copses,
        thickets,
      ],
    },
    river: {
      features: [
        { kind: 'river', runs: 'across', terrain: 'deep-water', crossing: 'shallow-water', gap: [2, 4] },
        road,
        { kind, terrain: 'marsh', pairs: 1, hexes: [2, 3], wide: [0.6, 1], beside: 'river' },
        copses,
        thickets,
      ],
    },
    greenwood: {
      features: [
        road,
        { ...copses, pairs: MANY, hexes: [5, 9], wide: [0.5, 1] },
        { ...thickets, terrain: 'tree', hexes: [1, 3] },
        thickets,
      ],
    },
    downs: {
      features: [
        // M4.3: a ring of slopes links each hilltop to the ground about it.
        {
          kind,
          level: 1,
          pairs: 1,
          hexes: [5, 9],
          wide: [0.35, 0.6],
          deep: [0.1, 0.35],
          fringe: { terrain: 'slope', share: 1 },
        },
        { ...copses, pairs: FEW },
        { ...thickets, pairs: SOME, wide: [0, 1], deep: [0, 1] },
      ],
    },
  },
  // M4.2, M20.1: no horse can enter these.
  obstacles: ['tree', 'deep-water', 'hut', 'cart'],
  troops: {
    baron: { cost: 14, rank: 1, most: 1, piece: { type: 'baron', mounted: true } },
    sergeant: { cost: 5, rank: 0, most: SOME },
    knight: { cost: 11, rank: 1, wing: true, piece: { type: 'knight', mounted: true } },
    'foot-knight': { cost: 5, rank: 0, piece: { type: 'knight' } },
    'man-at-arms': { cost: 4, rank: 0 },
    guard: { cost: 5, rank: 0 },
    housecarl: { cost: 5, rank: 0 },
    berserker: { cost: 5, rank: 0 },
    spearman: { cost: 2, rank: 0 },
    pikeman: { cost: 3, rank: 0 },
    longbowman: { cost: 7, rank: 0, wing: true },
    crossbowman: { cost: 6, rank: 0, wing: true },
    archer: { cost: 4, rank: 0, wing: true },
    javelinman: { cost: 3, rank: 0, wing: true },
    'horse-archer': { cost: 5, rank: 1, wing: true },
    peasant: { cost: 2, rank: 1 },
  },
  // prettier-ignore
  armies: {
    retinue: { troops: ['sergeant', 'knight', 'crossbowman', 'spearman', 'crossbowman', 'spearman', 'man-at-arms'] },
    bowmen: { troops: ['sergeant', 'longbowman', 'spearman', 'longbowman', 'man-at-arms', 'archer', 'spearman'] },
    raiders: { troops: ['sergeant', 'housecarl', 'berserker', 'archer', 'javelinman', 'housecarl', 'berserker', 'archer'] },
    militia: { troops: ['sergeant', 'guard', 'crossbowman', 'spearman', 'archer', 'spearman', 'pikeman', 'crossbowman'] },
  },
  colours: ['#a3281f', '#26477d'],
  places,
  messages,
  complete({ scenario, size, armies, costs }) {
    const goal = (side: number): number => Math.max(1, Math.ceil(BREAKING * armies[1 - side]!.spent));
    const sides = scenario.sides.map((side, index) => ({ ...side, points: goal(index) }));
    const pieces = scenario.pieces.map((piece, index) => ({ ...piece, worth: costs[index] }));
    const rounds = ROUNDS[size];
    return { scenario: { ...scenario, sides, pieces, rounds }, victory: { rounds, share: 100 * BREAKING } };
  },
};
