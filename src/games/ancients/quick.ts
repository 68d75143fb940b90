import type { Patches, Recipe } from '../../quick/recipe';
import { messages, places } from './words/quick';

const kind = 'patches';
const FEW = { small: 1, medium: 1, large: 2 };
const SOME = { small: 1, medium: 2, large: 3 };
const MANY = { small: 2, medium: 3, large: 4 };

const flankWoods: Patches = { kind, terrain: 'forest', pairs: SOME, hexes: [2, 4], wide: [0.7, 1] };
const knoll: Patches = {
  kind,
  terrain: 'hill',
  pairs: FEW,
  hexes: [2, 3],
  wide: [0.3, 0.9],
  deep: [0, 0.5],
  ridge: true,
};

/** A3.1: each side's cards in hand, and the banners that win. */
const TERMS = {
  small: { command: 4, banners: 4 },
  medium: { command: 5, banners: 6 },
  large: { command: 6, banners: 8 },
};

export const recipe: Recipe = {
  sizes: {
    small: { columns: 10, rows: 7, zone: { rows: 2, reach: 3.5 }, budget: 56, mostPieces: 12 },
    medium: { columns: 13, rows: 9, zone: { rows: 3, reach: 4.5 }, budget: 92, mostPieces: 20 },
    large: { columns: 16, rows: 11, zone: { rows: 3, reach: 6 }, budget: 134, mostPieces: 28 },
  },
  countries: {
    plain: {
      features: [knoll, flankWoods, { kind, terrain: 'broken-ground', pairs: FEW, hexes: [1, 2], wide: [0.5, 1] }],
    },
    river: {
      features: [
        { kind: 'river', runs: 'across', terrain: 'river', crossing: 'ford', gap: [1, 3] },
        { kind: 'road', runs: 'down', crossing: 'bridge' },
        { kind, terrain: 'marsh', pairs: 1, hexes: [1, 2], wide: [0.7, 1], beside: 'river' },
        flankWoods,
        { kind, terrain: 'hill', pairs: FEW, hexes: [2, 3], deep: [0.6, 1], ridge: true },
      ],
    },
    hills: {
      features: [
        {
          kind,
          terrain: 'steep-hill',
          pairs: 1,
          hexes: [1, 3],
          wide: [0.85, 1],
          fringe: { terrain: 'hill', share: 0.7 },
        },
        { kind, terrain: 'hill', pairs: SOME, hexes: [3, 5], wide: [0, 0.7], deep: [0.2, 0.4], ridge: true },
        { kind, terrain: 'broken-ground', pairs: FEW, hexes: [1, 2], wide: [0.4, 1] },
        { ...flankWoods, pairs: FEW },
      ],
    },
    forest: {
      features: [
        {
          kind,
          terrain: 'lake',
          pairs: { small: 0, medium: 1, large: 1 },
          hexes: [2, 3],
          wide: [0.85, 1],
          fringe: { terrain: 'marsh', share: 0.3 },
        },
        { kind, terrain: 'forest', pairs: MANY, hexes: [4, 6], wide: [0.6, 1] },
        { kind, terrain: 'forest', pairs: 1, hexes: [2, 3], wide: [0.15, 0.5], deep: [0, 0.3] },
      ],
    },
    desert: {
      map: { climate: 'arid' },
      features: [
        {
          kind,
          terrain: 'lake',
          pairs: 1,
          wide: [0.6, 0.9],
          deep: [0, 0.4],
          fringe: { terrain: 'forest', share: 0.4 },
        },
        { kind, terrain: 'hill', pairs: SOME, hexes: [2, 4], deep: [0.2, 1], ridge: true },
        { kind, terrain: 'broken-ground', pairs: SOME, hexes: [1, 3], wide: [0.4, 1] },
      ],
    },
  },
  // A13.2: war machines cannot stand in the last two.
  obstacles: ['river', 'lake', 'steep-hill', 'marsh', 'broken-ground'],
  troops: {
    leader: { cost: 12, rank: 'leader', most: SOME },
    'heavy-infantry': { cost: 8, rank: 1 },
    'medium-infantry': { cost: 6, rank: 1 },
    warriors: { cost: 8, rank: 1 },
    auxilia: { cost: 7, rank: 1 },
    'light-infantry': { cost: 5, rank: 0 },
    archers: { cost: 6, rank: 0 },
    slingers: { cost: 6, rank: 0 },
    'war-machine': { cost: 3, rank: 2, most: FEW },
    'light-cavalry': { cost: 3, rank: 0, wing: true },
    'horse-archers': { cost: 3, rank: 0, wing: true },
    'medium-cavalry': { cost: 4, rank: 1, wing: true },
    'heavy-cavalry': { cost: 5, rank: 1, wing: true },
    cataphracts: { cost: 6, rank: 1, wing: true },
    camels: { cost: 3, rank: 1, wing: true },
    'light-chariots': { cost: 3, rank: 0, wing: true },
    'heavy-chariots': { cost: 4, rank: 1, wing: true },
    elephants: { cost: 5, rank: 0, most: MANY },
  },
  // prettier-ignore
  armies: {
    legion: { troops: ['leader', 'heavy-infantry', 'medium-infantry', 'light-infantry', 'medium-cavalry', 'medium-infantry', 'auxilia', 'heavy-infantry', 'light-infantry'] },
    phalanx: { troops: ['leader', 'heavy-infantry', 'heavy-infantry', 'slingers', 'heavy-cavalry', 'auxilia', 'archers', 'light-cavalry'] },
    tribes: { troops: ['leader', 'warriors', 'warriors', 'medium-cavalry', 'warriors', 'slingers', 'light-chariots', 'light-infantry', 'light-cavalry'] },
    riders: { troops: ['leader', 'cataphracts', 'horse-archers', 'medium-infantry', 'cataphracts', 'horse-archers', 'camels', 'auxilia', 'medium-infantry'] },
    elephants: { troops: ['leader', 'elephants', 'heavy-infantry', 'medium-infantry', 'medium-cavalry', 'warriors', 'slingers', 'auxilia'] },
  },
  colours: ['#a3281f', '#26477d'],
  places,
  messages,
  complete: ({ scenario, size }) => ({
    scenario: { ...scenario, sides: scenario.sides.map((side) => ({ ...side, ...TERMS[size] })) },
    victory: TERMS[size],
  }),
};
