import { LIMITS } from '../../src/engine/scenario/limits';
import { labelOf } from '../../src/hex/labels';
import { RULESETS } from './battles';

const SIDE = LIMITS.mapSide;
const ARMY = LIMITS.pieces / 2;
/** The empty row between the armies. */
const MIDDLE = SIDE / 2 - 1;

/** Starfall allows 99 units of a type, so each army needs more types than its faction has. */
function starfall() {
  const { units } = RULESETS.find(({ id }) => id === 'starfall').rules.standard;
  const armies = [
    ['picket', 'bulwark', 'kestrel'],
    ['mite', 'riveter', 'grinder'],
  ].map((types) => [1, 2, 3, 4, 5, 6, 7].flatMap((copy) => types.map((type) => [`${type}${copy}`, type])));
  const homes = [labelOf({ column: 0, row: SIDE - 1 }), 'A1'];
  return {
    types: armies.map((army) => army.map(([name]) => name)),
    scattered: 'mine',
    terrain: { home: homes },
    sides: ['harbor-league', 'rust-tide'].map((faction, side) => ({ faction, home: homes[side] })),
    rules: {
      units: Object.fromEntries(
        armies.flat().map(([name, type]) => [name, { ...units[type], pool: 99, looksLike: type }]),
      ),
    },
  };
}

const both = (value) => [value, value];

const GAMES = {
  ancients: () => ({
    types: both(['heavy-infantry', 'archers', 'medium-infantry', 'light-cavalry', 'auxilia']),
    leader: 'leader',
    scattered: 'forest',
    sides: both({ command: 5, banners: 1000 }),
  }),
  napoleonic: () => ({
    types: both(['regulars', 'regulars', 'light-horse', 'foot-guns', 'guard']),
    leader: 'general',
    scattered: 'wood',
  }),
  medieval: () => ({
    types: both(['spearman', 'archer', 'man-at-arms', 'crossbowman', 'sergeant']),
    scattered: 'scrub',
  }),
  starfall,
};

export const LARGEST = Object.keys(GAMES);

/** The largest map, with the most pieces: two armies eight ranks deep, from edge to edge and one row apart. */
export function largestScenario(ruleset) {
  const { types, leader, scattered, terrain, sides = [], rules } = GAMES[ruleset]();
  const ids = ['south', 'north'];
  const pieces = ids.flatMap((side, which) =>
    Array.from({ length: ARMY }, (_, index) => ({
      side,
      type: leader && index % 13 === 12 ? leader : types[which][index % types[which].length],
      hex: labelOf({ column: index % SIDE, row: MIDDLE + (which ? -1 : 1) * (1 + Math.floor(index / SIDE)) }),
    })),
  );
  const rough = Array.from({ length: (SIDE * SIDE) / 11 }, (_, index) => index * 11)
    .map((hex) => ({ column: hex % SIDE, row: Math.floor(hex / SIDE) }))
    .filter(({ row }) => row > 0 && row < SIDE - 1 && Math.abs(row - MIDDLE) > Math.ceil(ARMY / SIDE));
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset,
    title: 'The largest battle',
    map: { columns: SIDE, rows: SIDE, terrain: { [scattered]: rough.map(labelOf), ...terrain } },
    sides: ids.map((id, side) => ({ id, name: id, edge: id, ...sides[side] })),
    pieces,
    rules,
  };
}
