import { expect, test } from 'vitest';
import { being, having, skirmish, wounded } from './skirmish';

const CREW = ['A5', 'A4', 'B4', 'A6', 'B6'];
/** An engine in B5, with so many men around it. */
const battery = (engine, men, more = {}) =>
  skirmish({ red: { B5: engine, [CREW.slice(0, men).join(' ')]: 'pikeman' }, ...more });

test('M19.1: the seven engines', () => {
  const figures = Object.entries(skirmish({}).setting.rules.engines).map(([name, it]: [string, any]) =>
    [
      name,
      ...Object.values(it.range),
      it.row.at(-1) + (it.accurate ? '+' : ''),
      it.turnsPerShot,
      it.damage,
      it.dice,
    ].join(' '),
  );
  expect(figures).toEqual([
    'ballista 6 30 60 90 f+ 3 15 1',
    'catapult 9 0 50 75 f 3 20 3',
    'mangonel 11 0 80 120 f+ 5 35 3',
    'onager 5 0 35 50 g+ 1 10 1',
    'perrier 5 0 30 60 g 1 10 2',
    'scorpion 4 20 50 75 g+ 2 15 1',
    'trebuchet 21 0 120 180 f+ 7 50 3',
  ]);
});

test('M20.1: the points of every structure', () => {
  const points = Object.entries(skirmish({}).setting.rules.structures).map(
    ([name, it]: [string, any]) => `${name} ${it.points}`,
  );
  expect(points.join(', ')).toBe(
    'wall 60, fortified-wall 120, battlement 120, door 20, reinforced-door 40, window 10, drawbridge 25, hut 25, ' +
      'tent 15, table 20, cart 30, wagon 45, barricade 40, stakes 30, screen 20, mantlet 30, ram 120, cat 90, ' +
      'siege-tower 120, belfry 150, hand-ladder 15, mobile-ladder 20, ballista 35, catapult 40, mangonel 50, ' +
      'onager 15, perrier 15, scorpion 25, trebuchet 60',
  );
});

test('M19.2, M19.3: an engine needs its crew, its least range, and for a ballista a line of fire', () => {
  const shoots = (engine, men, hex, terrain?) =>
    battery(engine, men, { blue: { [hex]: 'guard' }, terrain }).can('B5', `shoot ${hex}`);
  expect([shoots('ballista', 3, 'H5'), shoots('ballista', 2, 'H5'), shoots('ballista', 3, 'G5')]).toEqual([
    true,
    false,
    false,
  ]);
  expect([shoots('ballista', 3, 'L5', { wall: ['D5'] }), shoots('catapult', 4, 'L5', { wall: ['D5'] })]).toEqual([
    false,
    true,
  ]);
  const hidden = { wall: ['K5', 'M5', 'K4', 'L4', 'K6', 'L6'] };
  expect(shoots('catapult', 4, 'L5', hidden)).toBe(false);
});

test('M19.3, M5.6: against a man it ignores armour but not cover, and its crew do nothing else', () => {
  const fight = battery('ballista', 3, { blue: { L5: 'guard' }, terrain: { rubble: ['L5'] } }).order(
    'B5',
    'shoot L5',
    5,
  );
  expect([fight.total(), fight.status('L5'), fight.until('move').can('A5', 'move')]).toEqual([
    '6 DW',
    'L5 wounded',
    false,
  ]);
});

test('M19.2: it is wound only in turns when its crew stay idle', () => {
  const shot = () => battery('catapult', 4, { terrain: { wall: ['N5'] } }).order('B5', 'shoot N5', 10);
  const fight = shot();
  expect([3, 5, 7].map((turn) => fight.until('fire', turn).can('B5', 'shoot'))).toEqual([false, false, true]);
  const slack = shot().until('move', 3).order('A5', 'kneel');
  expect([7, 9].map((turn) => slack.until('fire', turn).can('B5', 'shoot'))).toEqual([false, true]);
});

test('M19.3, M20.2: a hit deals its damage, and a fallen wall is rubble', () => {
  const fight = battery('catapult', 4, { blue: { N5: { type: 'wall', strength: 50 } } }).order(
    'B5',
    'shoot N5',
    7,
    1,
    2,
    3,
  );
  expect([fight.total(), fight.piece('N5').strength]).toEqual(['8 hit', 24]);
  fight.until('fire', 7).order('B5', 'shoot N5', 1, 1, 1, 2);
  expect([fight.typesAt('N5'), fight.terrainAt('N5')]).toEqual([[], 'rubble']);
});

test('M20.2: a man deals ATT + d6 and a sapper ATT + d10; a broken door is a doorway', () => {
  const fight = skirmish({ red: { F5: 'sergeant', F4: 'sapper' }, terrain: { door: ['G5'] } }).order(
    'F5',
    'smash G5',
    2,
  );
  expect(fight.piece('G5').strength).toBe(7);
  fight.order('F4', 'smash G5', 2);
  expect([fight.rolls('damage').map(({ die }) => die), fight.terrainAt('G5')]).toEqual([['d6', 'd10'], 'doorway']);
  const engaged = skirmish({ red: { F5: 'sergeant' }, blue: { E5: 'archer' }, terrain: { door: ['G5'] } });
  expect(engaged.until('melee').can('F5', 'smash')).toBe(false);
});

test('M20.2: a ram deals 30 + 2d10, and a battlement falls with the man on it', () => {
  const fight = skirmish({
    red: { F5: 'ram', 'E5 E4 E6 F4': 'pikeman' },
    blue: { G5: ['spearman', { type: 'battlement', strength: 35 }] },
    levels: { 2: ['G5'] },
  });
  fight.order('F5', 'smash G5', 2, 3);
  expect([fight.status('G5'), fight.terrainAt('G5')]).toEqual(['G5 stunned', 'rubble']);
  expect(fight.until('melee', 3).can('F4', 'attack G5')).toBe(true);
});

test('M20.3: a crew shifts its structure two hexes of clear ground, with its whole move', () => {
  const position = (men) => ({
    red: { F5: 'ram', [men]: 'pikeman' },
    terrain: { scrub: ['F6'], 'filled-moat': ['G5'] },
  });
  const fight = skirmish(position('E5 E4 E6 F4')).until('move');
  expect(['H5', 'I5', 'F6'].map((hex) => fight.can('F5', `shift ${hex}`))).toEqual([true, false, false]);
  fight.order('F5', 'shift H5');
  expect([...['F5', 'E5', 'F4'].map((hex) => fight.status(hex)), fight.can('E5', 'move')]).toEqual([
    'H5',
    'G5',
    'H4',
    false,
  ]);
  expect(skirmish(position('E5 E4 E6')).until('move').can('F5', 'shift')).toBe(false);
});

test('M20.3: a ladder links one neighbour at 2 MP a level, and a tower all at 1', () => {
  const wall = (level, structure) => ({ red: { F5: structure, E5: 'archer' }, levels: { [level]: ['G5', 'F4'] } });
  const fight = skirmish(wall(2, 'hand-ladder')).until('move');
  expect(fight.cost('E5', 'G5')).toBeUndefined();
  expect([fight.order('F5', 'lean G5').cost('E5', 'G5'), fight.cost('E5', 'F4')]).toEqual([5, 6]);
  expect(['hand-ladder', 'mobile-ladder'].map((it) => skirmish(wall(3, it)).until('move').can('F5', 'lean'))).toEqual([
    false,
    true,
  ]);
  const tower = skirmish(wall(2, 'siege-tower')).until('move');
  expect([tower.cost('E5', 'G5'), tower.cost('E5', 'F4')]).toEqual([4, 4]);
  expect(['siege-tower', 'belfry'].map((it) => skirmish(wall(3, it)).until('move').cost('E5', 'G5'))).toEqual([
    undefined,
    5,
  ]);
});

test('M20.1: a defender’s whole move lowers the drawbridge', () => {
  const fight = skirmish({ red: { 'F5 F4': 'spearman', G5: 'drawbridge' } }).until('move');
  expect(fight.cost('F4', 'G5')).toBeUndefined();
  fight.order('F5', 'work G5');
  expect([fight.can('F5', 'move'), fight.cost('F4', 'G5')]).toEqual([false, 1]);
});

test.each([
  ['spearman', 'hut', '7 nothing'],
  ['spearman', 'tent', '6 nothing'],
  [having('spearman', 'torch', 'engineer'), 'scrub', '3 alight'],
])('M14.1, M14.2: %j firing %s on a 10 makes %s', (man, terrain, total) => {
  const fight = skirmish({ red: { F5: man }, terrain: { [terrain]: ['G5'], wall: ['E5'] } }).until('move');
  expect(fight.can('F5', 'kindle E5')).toBe(false);
  expect(fight.order('F5', 'kindle G5').roll(10).until('move', 2).total('ignition')).toBe(total);
});

test('M14.2: an incendiary flies as a javelin, and a hit allows ignition at −4 without harm', () => {
  const position = {
    red: { B5: having('sapper', 'incendiaries') },
    blue: { H5: 'archer' },
    terrain: { hut: ['H5', 'M9'] },
  };
  const fight = skirmish(position);
  expect(fight.can('B5', 'incendiary M9')).toBe(false);
  fight.order('B5', 'incendiary H5', 4, 8);
  expect([fight.total(), fight.total('ignition'), fight.status('H5')]).toEqual(['5 hit', '3 alight', 'H5']);
  expect(skirmish(position).order('B5', 'incendiary H5', 5).rolls('ignition')).toEqual([]);
});

const blaze = (more) =>
  skirmish({ red: { F5: 'sapper' }, ...more })
    .order('F5', 'kindle G5')
    .roll(1)
    .until('move', 3);

test('M14.4: from the next round each flammable neighbour catches on 7', () => {
  const fight = blaze({ terrain: { scrub: ['G5', 'G4', 'H5'] } });
  expect(fight.rolls('spread')).toEqual([]);
  fight.roll(6, 7).until('move', 5);
  expect([fight.typesAt('G4'), fight.typesAt('H5')]).toEqual([[], ['fire']]);
});

test('M14.3, M14.5, M5.3: terrain burns five rounds, barred and blocking sight, and is then clear', () => {
  const fight = blaze({ red: { F5: 'sapper', B5: 'longbowman' }, blue: { K5: 'pikeman' }, terrain: { tree: ['G5'] } });
  expect(fight.order('F5', 'move F3').cost('F5', 'G5')).toBeUndefined();
  expect(fight.until('fire', 5).can('B5', 'shoot K5')).toBe(false);
  expect([fight.until('move', 11).typesAt('G5'), fight.until('move', 13).typesAt('G5')]).toEqual([['fire'], []]);
  expect(fight.order('F5', 'move F4').cost('F5', 'G5')).toBe(1);
});

test('M14.5: whoever stays in the flames is wounded at his Recovery', () => {
  const fight = skirmish({ red: { F5: 'sapper', G5: 'pikeman' }, terrain: { scrub: ['G5'] } });
  expect(fight.order('F5', 'kindle G5').roll(1).until('move', 2).status('G5')).toBe('G5 wounded');
});

test('M1.5: a side with nobody left but the routed and the captive loses', () => {
  const blue = { G5: wounded('archer'), K5: being('archer', 'rout'), M5: being('archer', 'captive') };
  expect(
    skirmish({ red: { F5: 'sergeant' }, blue, alone: true }).order('F5', 'attack G5', 1).state.board.outcome,
  ).toMatchObject({ winner: 0, reason: [{ key: 'end.broken' }] });
});

test('M1.6: points win at once; at the last round a side that holds out wins, and else the higher score', () => {
  const objectives = [{ hex: 'F5', side: 'red', goal: 'hold', points: 2 }];
  const end = (sides, more = {}) => {
    const { board } = skirmish({ red: { F5: 'pikeman' }, rounds: 2, sides, ...more }).until('fire', 99).state;
    return [board.outcome.winner, board.turn.number];
  };
  expect(end([{ points: 2 }], { objectives })).toEqual([0, 2]);
  expect(end([{}, { holdsOut: true }], { objectives })).toEqual([1, 4]);
  expect([end([], { objectives }), end([])]).toEqual([
    [0, 4],
    [-1, 4],
  ]);
  const razed = skirmish({
    red: { F5: 'sergeant' },
    terrain: { window: ['G5'] },
    objectives: [{ hex: 'G5', side: 'red', goal: 'destroy', points: 3 }],
  });
  expect(razed.order('F5', 'smash G5', 1).state.board.tracks.points).toEqual([3, 0]);
});
