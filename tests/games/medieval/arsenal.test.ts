import { describe, expect, test } from 'vitest';
import { checkScenario } from '../../../src/formats/scenario-file';
import { Grid } from '../../../src/hex/grid';
import medieval from '../../../src/games/medieval';
import { being, scenarioOf, skirmish } from './skirmish';

// Each engine, weapon and structure is put to work by real orders. The figures are the rule book's.

const grid = new Grid(190, 20);
/** The hex so many east of C5. */
const east = (hexes) => grid.label(grid.parse('C5') + hexes);
/** The six hexes beside C5, then those behind them. None is on its line to the east until the sixth. */
const POSTS = 'B5 B4 B6 C4 C6 D5 A5 C3 C7 B3 B7 A4'.split(' ');
const crew = (men, type: any = 'pikeman') => (men > 0 ? { [POSTS.slice(0, men).join(' ')]: type } : {});
/** A spotter in A1 is the one man who is not of the crew. */
const battery = (engine, men, more = {}) =>
  skirmish({ red: { C5: engine, ...crew(men), A1: 'pikeman' }, columns: 190, ...more });

/** M19.1: least range, the end of each band, what the class adds, turns, damage, dice and crew. */
const ENGINES = {
  ballista: [6, [30, 60, 90], -1, 3, 15, 1, 3],
  catapult: [9, [0, 50, 75], 0, 3, 20, 3, 4],
  mangonel: [11, [0, 80, 120], -1, 5, 35, 3, 6],
  onager: [5, [0, 35, 50], -1, 1, 10, 1, 3],
  perrier: [5, [0, 30, 60], 0, 1, 10, 2, 4],
  scorpion: [4, [20, 50, 75], -1, 2, 15, 1, 2],
  trebuchet: [21, [0, 120, 180], -1, 7, 50, 3, 8],
} as const;

/** M5.5, M5.6: the end of each band, and the highest total that hits a man on foot. */
const WEAPONS = {
  javelin: [[3, 6, 10], 5],
  angon: [[3, 6, 10], 5],
  sling: [[8, 15, 30], 4],
  shortbow: [[10, 25, 50], 5],
  longbow: [[12, 30, 90], 6],
  crossbow: [[15, 30, 75], 7],
} as const;

const NO = undefined;

/** M4.2, M20.1: points, MP to enter on foot, cover, whether it blocks sight, and the crew that shifts it. */
const STRUCTURES = {
  wall: [60, NO, 0, true],
  'fortified-wall': [120, NO, 0, true],
  battlement: [120, 1, 0, false],
  door: [20, NO, 0, true],
  'reinforced-door': [40, NO, 0, true],
  window: [10, 4, 2, false],
  drawbridge: [25, NO, 0, true],
  hut: [25, 1, 2, true],
  tent: [15, 1, 2, true],
  table: [20, 3, 1, false],
  cart: [30, 3, 2, false],
  wagon: [45, 3, 2, false],
  barricade: [40, 4, 2, false],
  stakes: [30, 4, 0, false],
  screen: [20, NO, 2, false, 1],
  mantlet: [30, NO, 3, false, 1],
  ram: [120, NO, 0, false, 4],
  cat: [90, 1, 3, false, 4],
  'siege-tower': [120, 2, 3, true, 6],
  belfry: [150, 2, 3, true, 6],
  'hand-ladder': [15, 1, 0, false, 1],
  'mobile-ladder': [20, 1, 0, false, 2],
  ballista: [35, NO, 0, true],
  catapult: [40, NO, 0, true],
  mangonel: [50, NO, 0, true],
  onager: [15, NO, 0, true],
  perrier: [15, NO, 0, true],
  scorpion: [25, NO, 0, true],
  trebuchet: [60, NO, 0, true],
} as const;

test('every engine, weapon and structure of the standard tables is used below', () => {
  const { engines, weapons, structures } = medieval.rules.standard as any;
  const names = (table) => Object.keys(table).sort();
  expect([ENGINES, WEAPONS, STRUCTURES].map(names)).toEqual([engines, weapons, structures].map(names));
});

describe.each(Object.entries(ENGINES))('M19: the %s', (engine, [least, bands, aim, turns, base, dice, men]) => {
  const near = east(least);
  const first = bands.findIndex((end) => end > 0);

  test('shoots with its crew and no fewer, within its bands', () => {
    expect(battery(engine, men - 1, { blue: { [near]: 'guard' } }).can('C5', 'shoot')).toBe(false);
    const fight = battery(engine, men, { blue: { [near]: 'guard' } }).order('C5', `shoot ${near}`, 5 - aim - first);
    expect([fight.total(), fight.status(near)]).toEqual(['5 DW', `${near} wounded`]);

    const totalAt = (hexes) => {
      const far = battery(engine, men, { terrain: { wall: [east(hexes)] } });
      const order = `shoot ${east(hexes)}`;
      return far.can('C5', order) ? parseInt(far.roll(10).answer(order).total()) - 10 - aim : NO;
    };
    const ends = bands.filter((end) => end > 0).flatMap((end) => [end, end + 1]);
    expect([least - 1, ...ends].map(totalAt)).toEqual([NO, ...(first === 0 ? [0, 1] : []), 1, 2, 2, NO]);
  });

  test('damages a wall, and shoots again after its turns', () => {
    const fight = battery(engine, men, { terrain: { 'fortified-wall': [near] } });
    fight.order('C5', `shoot ${near}`, 1, ...Array(dice).fill(2));
    expect(fight.log).toContain(`took ${base} + ${2 * dice} = ${base + 2 * dice} damage`);
    expect(fight.piece(near).strength).toBe(120 - base - 2 * dice);
    const later = Array.from({ length: turns }, (_, turn) => fight.until('fire', 3 + 2 * turn).can('C5', 'shoot'));
    expect(later).toEqual([...Array(turns - 1).fill(false), true]);
  });
});

test('M19.2: only a crew of more than six has a second rank, which a wall cuts off', () => {
  const target = { wall: [east(30)] };
  const shoots = (engine, hexes, wall: string[] = []) =>
    skirmish({
      red: { C5: engine, [hexes]: 'pikeman' },
      columns: 40,
      terrain: { wall: [...target.wall, ...wall] },
    }).can('C5', 'shoot');
  expect(shoots('catapult', 'B5 B4 B6 A5')).toBe(false);
  const eight = 'B5 B4 B6 C4 C6 A5 C3 E5';
  expect([shoots('trebuchet', eight), shoots('trebuchet', eight, ['D5', 'D4', 'D6'])]).toEqual([true, false]);
});

test('M19.2: a second rank is spared when everyone is told to shoot', () => {
  const red = { C5: 'trebuchet', ...crew(8, 'peasant'), C12: 'archer' };
  const fight = skirmish({ red, blue: { C16: 'spearman' } }).answer('atWill', 10);
  expect(fight.rolls('shot')).toHaveLength(1);
});

test('M19.2: the log counts the turns of winding, and says why one was lost', () => {
  const fight = battery('catapult', 4, { terrain: { wall: ['N5'] } }).order('C5', 'shoot N5', 10);
  fight.until('move', 3).order('B5', 'kneel').until('fire', 9);
  expect(fight.log.split('\n').filter((line) => line.includes('wound'))).toEqual([
    'Catapult (C5) was not wound: it needs an idle crew of 4, and had 3.',
    'Catapult (C5) was wound: 1 of 2.',
    'Catapult (C5) was wound, 2 of 2, and is ready to shoot.',
  ]);
});

test('M19.2, M20.3: a crew that cannot be had draws a warning, and refuses nothing', () => {
  const warnings = (position) => checkScenario(medieval, scenarioOf(position)).warnings.join();
  const mangonel = { C5: 'mangonel', 'A1 A2 A3 A7 A8': 'pikeman' };
  expect(warnings({ red: mangonel })).toBe('');
  expect(warnings({ red: mangonel, terrain: { door: ['D5'] } })).toBe('');
  for (const cramped of [{ terrain: { wall: ['D5'] } }, { levels: { 1: ['D5'] } }]) {
    expect(warnings({ red: mangonel, ...cramped })).toMatch(/in C5 needs a crew of 6, .* room .* only 5 \(M19.2\)/);
  }
  expect(warnings({ red: { A1: 'catapult', ...crew(4) } })).toMatch(/room at it for only 2/);
  expect(warnings({ red: { C5: 'ram', ...crew(2) } })).toMatch(/crew of 4, and its side has only 3 \(M20.3\)/);
  expect(warnings({ red: { C5: 'trebuchet', ...crew(8) } })).toBe('');
});

test.each(Object.entries(WEAPONS))('M5.5, M5.6: the %s hits within its bands', (weapon, [bands, hits]) => {
  const shot = (hexes, die) => {
    const fight = skirmish({ red: { C5: { type: 'archer', weapon } }, blue: { [east(hexes)]: 'archer' }, columns: 99 });
    const order = `shoot ${east(hexes)}`;
    return fight.can('C5', order) ? `${fight.answer(order, die).total()}, ${fight.log.includes('recoiled')}` : NO;
  };
  const [hit, miss] = [`${hits} DR, true`, `${hits + 1} miss, false`];
  expect(bands.map((end, band) => shot(end, hits - band))).toEqual([hit, hit, hit]);
  expect(bands.map((end, band) => shot(end + 1, hits - band))).toEqual([miss, miss, NO]);
});

describe.each(Object.entries(STRUCTURES))('M20: the %s', (type, [points, mp, cover, blocks, men]: readonly any[]) => {
  test('bars or slows a man, and hides or covers one behind it', () => {
    expect(
      skirmish({ red: { F5: 'archer' }, blue: { G5: type } })
        .until('move')
        .cost('F5', 'G5'),
    ).toBe(mp);
    const fight = skirmish({ red: { B5: 'crossbowman' }, blue: { G5: type, H5: 'archer' } });
    expect(fight.can('B5', 'shoot H5')).toBe(!blocks);
    if (!blocks) expect(fight.answer('shoot H5', 10).total()).toBe(`${10 + cover} miss`);
    if (!mp) return;
    const inside = skirmish({ red: { B5: 'crossbowman' }, blue: { G5: ['archer', type] } });
    expect(inside.order('B5', 'shoot G5', 10).total()).toBe(`${10 + cover} miss`);
  });

  test('falls to as many points as it has', () => {
    const fight = skirmish({ red: { F5: 'housecarl' }, blue: { G5: type } });
    let blows = 0;
    while (fight.typesAt('G5').includes(type)) fight.until('melee', 1 + 2 * blows++).order('F5', 'smash G5', 1);
    // ATT 7, doubled by his weapon, and a die of 1.
    expect(blows).toBe(Math.ceil(points / 15));
  });

  test(men ? `is shifted by ${men} and no fewer` : 'cannot be shifted', () => {
    const crewed = (hands, man?) => skirmish({ red: { C5: type, ...crew(hands, man) } }).until('move');
    expect(crewed((men ?? 7) - 1).can('C5', 'shift')).toBe(false);
    if (!men) return;
    expect(crewed(men, being('pikeman', 'prone')).can('C5', 'shift')).toBe(false);
    expect(crewed(men).order('C5', 'shift E5').status('C5')).toBe('E5');
  });
});

test.each(['door', 'reinforced-door', 'drawbridge'])('M4.2, M20.1: the %s is opened, and then passed', (type) => {
  const fight = skirmish({ red: { 'F5 F4': 'archer', G5: type } }).order('F5', 'work G5');
  expect(fight.order('F4', 'move G5').status('F4')).toBe('G5');
});

test.each([
  ['hand-ladder', 2, 5],
  ['mobile-ladder', 3, 7],
  ['siege-tower', 2, 4],
  ['belfry', 3, 5],
])('M20.3: the %s takes a man up %i levels for %i MP in all', (type, level, mp) => {
  const fight = skirmish({ red: { F5: type, E5: 'archer' }, levels: { [level]: ['G5'] } }).until('move');
  if (type.endsWith('ladder')) fight.order('F5', 'lean G5');
  expect([fight.cost('E5', 'G5'), fight.order('E5', 'move G5').status('E5')]).toEqual([mp, 'G5']);
});
