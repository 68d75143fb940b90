import { expect } from 'vitest';
import napoleonic from '../../../src/games/napoleonic';
import { standardRules, TRAITS } from '../../../src/games/napoleonic/rules/tables';
import { byOption, byTrait, eachUsed } from '../uses';
import { battle } from './battle';

const charge = (unit, target, layout, ...dice) =>
  battle({ blue: { G5: unit }, red: { F4: target }, ...layout })
    .roll(...dice)
    .charge('G5', 'F4');

// prettier-ignore
eachUsed('trait', TRAITS, {
  // N4.4: a good general's 7 PIPs, less the order.
  drilled: [(it) => battle({ blue: { G5: 'guard + general' }, red: { F4: 'regulars' }, ...it }).roll(1).fire('G5', 'F4').reform('G5', 'square').general('G5').pips, 6, 5],
  // N6.3. Without it the target tests at once, and a 1 passes.
  evades: [(it) => charge('heavy-horse', 'light-horse', it, ...(it.rules.units['light-horse'].traits.length > 0 ? [] : [1])).asking, 'evade', 'react'],
  // N7.1: 13 × 2 reads G, and 13 × 1½ reads F; the charge's shift is taken away to show it.
  heavy: [({ rules }) => charge('heavy-horse', 'regulars', { rules: { ...rules, meleeShifts: { charging: 0 } } }, 1, 1, 1, 1).answer('stand').cells[0][0], 'G', 'F'],
  // N8.4: guns need 10, so a 15 is a retreat.
  cumbersome: [(it) => charge('heavy-horse', 'foot-guns', it, 15).unit('F4').at, 'lost', 'F4'],
}, byTrait(standardRules.units));

eachUsed('option', Object.keys(napoleonic.options), {}, byOption);

/** N1.6: who gets into B5 and who through it, along a causeway; whether guns see past it; and their column at a unit in it. */
function lieOfTheLand(terrain, expected) {
  const causeway = {
    [terrain]: ['B5'],
    lake: ['A4', 'B4', 'C4', 'A6', 'B6', 'C6', ...(terrain === 'lake' ? ['B5'] : [])],
  };
  const along = (unit, red = {}) => battle({ blue: { A5: `${unit} south-east` }, red, terrain: causeway });
  const entry = (unit) =>
    ['barred', 'stop', 'free'][
      along(unit)
        .moves('A5')
        .filter((hex) => ['B5', 'C5'].includes(hex)).length
    ];
  const sees = along('foot-guns', { C5: 'regulars' }).aims('A5').length > 0;
  const column =
    terrain === 'lake' ? '–' : along('foot-guns', { B5: 'regulars north-west' }).roll(1).fire('A5', 'B5').cells[0][0];
  expect([entry('regulars column'), entry('light-horse'), sees, column]).toEqual(expected);
}

// Foot guns at range 1 are 8 × 2, column E; cover shifts them to D.
// prettier-ignore
eachUsed('terrain', Object.keys(standardRules.terrain), {
  clear:   ['free',   'free',   true,  'E'],
  hill:    ['free',   'free',   false, 'E'],
  wood:    ['stop',   'barred', false, 'D'],
  village: ['stop',   'stop',   false, 'D'],
  lake:    ['barred', 'barred', true,  '–'],
}, lieOfTheLand);

/** N2.2: its strength, and how far it gets along an open row. */
function marches(type, expected) {
  const b = battle({ blue: { A5: `${type} south-east` } });
  expect([b.unit('A5').strength, b.moves('A5').filter((hex) => hex.endsWith('5')).length]).toEqual(expected);
}

// prettier-ignore
eachUsed('type of unit', Object.keys(standardRules.units), {
  militia: [9, 1], regulars: [12, 1], guard: [15, 1],
  'light-horse': [10, 3], 'heavy-horse': [13, 3], 'foot-guns': [8, 1], 'horse-guns': [6, 2],
}, marches);
