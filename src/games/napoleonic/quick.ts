import type { Course, Patches, Recipe } from '../../quick/recipe';
import { messages, places } from './words/quick';

const kind = 'patches';
const FEW = { small: 1, medium: 1, large: 2 };
const SOME = { small: 1, medium: 2, large: 3 };
const MANY = { small: 2, medium: 3, large: 5 };
const ROUNDS = { small: 10, medium: 12, large: 14 };

const highway: Course = { kind: 'road', runs: 'down' };
const byway: Course = { kind: 'road', runs: 'across' };
const brook: Course = { kind: 'river', runs: 'across' };
const town: Patches = {
  kind,
  terrain: 'village',
  pairs: 1,
  wide: [0, 0],
  deep: [0, 0],
  astride: true,
  site: 'village',
};
const hamlets: Patches = { kind, terrain: 'village', pairs: 1, wide: [0.45, 0.75], deep: [0, 0.35], site: 'village' };
const woods: Patches = { kind, terrain: 'wood', pairs: SOME, hexes: [2, 5], wide: [0.5, 1] };
const rises: Patches = { kind, terrain: 'hill', pairs: FEW, hexes: [2, 3], deep: [0.3, 0.8], ridge: true };

const column = (type: string): { type: string; formation: string } => ({ type, formation: 'column' });

export const recipe: Recipe = {
  sizes: {
    small: { columns: 10, rows: 7, zone: { rows: 1, reach: 4.5 }, budget: 42, mostPieces: 9 },
    medium: { columns: 13, rows: 9, zone: { rows: 2, reach: 4.5 }, budget: 72, mostPieces: 17 },
    large: { columns: 16, rows: 11, zone: { rows: 2, reach: 6 }, budget: 104, mostPieces: 24 },
  },
  countries: {
    farmland: { features: [highway, byway, town, { ...hamlets, beside: 'road', astride: true }, rises, woods] },
    ridges: {
      features: [
        highway,
        town,
        {
          kind,
          terrain: 'hill',
          pairs: 1,
          hexes: [3, 5],
          wide: [0.4, 0.7],
          deep: [0.2, 0.35],
          ridge: true,
          site: 'hill',
        },
        { ...rises, pairs: SOME, hexes: [3, 5], deep: [0.4, 1] },
        { ...woods, pairs: FEW },
      ],
    },
    woods: { features: [highway, byway, town, hamlets, { ...woods, pairs: MANY, hexes: [4, 7], wide: [0.3, 1] }] },
    brook: {
      features: [
        brook,
        highway,
        town,
        { kind, terrain: 'lake', pairs: 1, hexes: [2, 3], wide: [0.7, 0.9], beside: 'river', astride: true },
        { ...hamlets, wide: [0.3, 0.6] },
        woods,
        rises,
      ],
    },
  },
  // N1.6
  obstacles: ['wood', 'lake'],
  troops: {
    marshal: { cost: 6, rank: 'leader', most: 1, piece: { type: 'general', quality: 'good' } },
    general: { cost: 4, rank: 'leader', most: SOME },
    guard: { cost: 9, rank: 0, most: MANY, piece: column('guard') },
    regulars: { cost: 6, rank: 0, piece: column('regulars') },
    militia: { cost: 4, rank: 0, piece: column('militia') },
    'foot-guns': { cost: 4, rank: 0, most: MANY },
    'horse-guns': { cost: 6, rank: 0, wing: true, most: MANY },
    'heavy-horse': { cost: 11, rank: 1, wing: true },
    'light-horse': { cost: 8, rank: 0, wing: true },
  },
  // prettier-ignore
  armies: {
    line: { troops: ['general', 'regulars', 'regulars', 'foot-guns', 'light-horse', 'regulars', 'militia'] },
    guard: { troops: ['marshal', 'guard', 'regulars', 'heavy-horse', 'horse-guns', 'regulars', 'general', 'guard', 'militia'] },
    vanguard: { troops: ['general', 'light-horse', 'regulars', 'heavy-horse', 'horse-guns', 'regulars', 'light-horse'] },
    levy: { troops: ['general', 'militia', 'foot-guns', 'militia', 'regulars', 'militia', 'light-horse', 'regulars'] },
  },
  needsLeader: true,
  colours: ['#24478f', '#b3261e'],
  places,
  messages,
  complete({ scenario, size, sites: { village = [], hill = [] }, courses, places: names }) {
    const named = village.map((hex, index) => ({ hex, name: names[index]! }));
    const map = { ...scenario.map, roads: courses.road, brooks: courses.river, places: named };
    const [objectives, rounds] = [[...village, ...hill].map((hex) => ({ hex })), ROUNDS[size]];
    return { scenario: { ...scenario, map, objectives, rounds }, victory: { rounds } };
  },
};
