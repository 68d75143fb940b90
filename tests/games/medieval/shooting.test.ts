import { expect, test } from 'vitest';
import { being, having, rider, skirmish, wounded } from './skirmish';

const range = (shooter, target, more = {}) => skirmish({ red: { B5: shooter }, blue: { H5: target }, ...more });
const sees = (more) => range('longbowman', 'spearman', more).can('B5', 'shoot H5');

test('M5.1, M3.4: a bow has a shot of each kind in a cycle, and a crossbow one in all', () => {
  const fight = skirmish({ red: { B5: 'archer', B9: 'crossbowman' }, blue: { J7: 'spearman' } });
  fight.order('B5', 'shoot J7', 10).order('B9', 'shoot J7', 10);
  expect([fight.asked, fight.can('B9', 'move'), fight.can('B5', 'move')]).toEqual(['move', false, true]);
  fight.until('lastShots', 2);
  expect([fight.can('B5', 'shoot'), fight.can('B9', 'shoot')]).toEqual([true, false]);
  expect(fight.answer('atWill', 10).until('fire', 3).can('B9', 'shoot')).toBe(true);
});

test('M5.1: the engaged, the prone and the panicking do not shoot, and javelins run out', () => {
  const engaged = skirmish({ red: { B5: 'archer', B9: 'archer' }, blue: { 'C5 H9': 'spearman' } });
  expect([engaged.can('B5', 'shoot'), engaged.refusal('B5')]).toEqual([
    false,
    'M5.1 Archer (B5) has an enemy in reach.',
  ]);
  const able = ['prone', 'panic', 'kneeling'].map((state) =>
    range(being('archer', state), 'spearman').can('B5', 'shoot'),
  );
  expect(able).toEqual([false, false, true]);
  const fight = range('javelinman', 'spearman')
    .order('B5', 'shoot H5', 10)
    .until('fire', 3)
    .order('B5', 'shoot H5', 10);
  expect(fight.until('fire', 5).can('B5', 'shoot')).toBe(false);
});

test('M5.2: shots are assigned along a path; a hit ends the move, and shots further on are kept', () => {
  const fight = skirmish({ red: { B5: 'spearman' }, blue: { 'E10 G10': 'longbowman' } }).order('B5', 'move H5');
  fight.answer('shoot E10 D5').answer('shoot G10 G5', 3);
  expect([fight.status('B5'), fight.can('B5', 'move')]).toEqual(['D5 wounded', false]);
  fight.until('lastShots');
  expect([fight.can('E10', 'shoot'), fight.can('G10', 'shoot')]).toEqual([false, true]);
});

test('M5.2: after a miss he goes on', () => {
  const fight = skirmish({ red: { B5: 'spearman' }, blue: { E10: 'longbowman' } }).order('B5', 'move H5');
  expect(fight.answer('atWill', 10).status('B5')).toBe('H5');
});

test('M5.3: walls, huts, two trees and upright men block a line of fire', () => {
  expect(
    [{ wall: ['E5'] }, { hut: ['E5'] }, { tree: ['E5'] }, { tree: ['E5', 'F5'] }].map((terrain) => sees({ terrain })),
  ).toEqual([false, false, true, false]);
  const past = (man) => sees({ red: { B5: 'longbowman', E5: man } });
  expect([past('spearman'), past(being('spearman', 'prone')), past(being('spearman', 'kneeling'))]).toEqual([
    false,
    true,
    true,
  ]);
  const fight = skirmish({ red: { B5: 'longbowman' }, blue: { 'H5 H9': 'spearman' }, terrain: { wall: ['E5'] } });
  expect(fight.refusal('H5')).toBe('M5.3 The line of fire is blocked at E5.');
});

test('M5.3: from a height he sees over a wall, unless it stands next to the lower end', () => {
  const over = (wall) => sees({ levels: { 1: ['B5'] }, terrain: { wall: [wall] } });
  expect([over('C5'), over('F5'), over('G5'), sees({ levels: { 1: ['E5'] } })]).toEqual([true, true, false, false]);
});

test('M5.3: a line along a hexside is blocked only by both hexes', () => {
  const between = (wall) =>
    skirmish({ red: { F3: 'longbowman' }, blue: { F5: 'spearman' }, terrain: { wall } }).can('F3', 'shoot');
  expect([between(['E4']), between(['F4']), between(['E4', 'F4'])]).toEqual([true, true, false]);
});

test.each([
  [{ rubble: ['H5'], scrub: ['E5'] }, undefined, 2],
  [{ scrub: ['E5', 'F5'] }, undefined, 1],
  [{ cart: ['G5'] }, undefined, 2],
  [{ cart: ['F5'] }, undefined, 0],
  [{ battlement: ['H5'] }, { 1: ['H5'] }, 3],
  [{ battlement: ['H5'] }, { 1: ['H5', 'B5'] }, 0],
])('M5.4: %j at levels %j gives cover %i', (terrain, levels, cover) => {
  expect(range('longbowman', 'spearman', { terrain, levels }).order('B5', 'shoot H5', 7).total()).toBe(
    `${7 + cover} miss`,
  );
});

test('M5.5, M2.4, M9.8: armour, kneeling, the saddle, night and range add up, unclamped', () => {
  const fight = range('horse-archer', being('sergeant', 'kneeling'), { night: true }).order('B5', 'shoot H5', 10);
  expect(fight.total()).toBe('14 miss');
  const at = (hex) => skirmish({ red: { A5: 'javelinman' }, blue: { [hex]: 'archer' } });
  expect(['D5', 'E5', 'G5', 'H5', 'K5'].map((hex) => at(hex).order('A5', `shoot ${hex}`, 8).total())).toEqual([
    '8 miss',
    '9 miss',
    '9 miss',
    '10 miss',
    '10 miss',
  ]);
  expect(at('L5').can('A5', 'shoot')).toBe(false);
});

test.each([
  ['sling', 'DW DS DS DR miss miss miss miss', 'DW HS DR DR miss miss miss miss'],
  ['shortbow', 'DW DW DS DR DR miss miss miss', 'DW HS DR DR DR miss miss miss'],
  ['javelin', 'DK DW DS DR DR miss miss miss', 'HW DW HS DR DR miss miss miss'],
  ['longbow', 'DK DW DW DS DR DR miss miss', 'HW DW HS HS DR DR miss miss'],
  ['crossbow', 'DK DW DW DW DS DR DR miss', 'DK HW DW HS HS DR DR miss'],
])('M5.6, M5.7: the %s’s rows', (weapon, foot, riders) => {
  const row = (target) => {
    const fight = skirmish({ red: { E5: { type: 'archer', weapon } }, blue: { H5: target } }).order(
      'E5',
      'shoot H5',
      10,
    );
    return fight.rolls('shot')[0].meanings.slice(0, 8).join(' ');
  };
  expect([row('spearman'), row('horse-archer')]).toEqual([foot, riders]);
});

test('M6.6, M6.7: a shot can kill a horse, and its recoil never nears the shooter', () => {
  const fight = range('longbowman', 'horse-archer').order('B5', 'shoot H5', 3);
  expect([fight.status('H5'), fight.typesAt('H5')]).toEqual(['H5 stunned', ['horse-archer', 'dead-horse']]);
  const driven = Object.assign(range('longbowman', 'spearman'), { manual: true }).order('B5', 'shoot H5', 5);
  const hexes = driven.decision.choices.map(({ action }) => driven.setting.map.grid.label(action.hex));
  expect(hexes.sort()).toEqual(['G4', 'G6', 'H4', 'H6', 'I5']);
});

test('M8.2: piercing ammunition ignores armour and doubles the range modifier', () => {
  const fight = () =>
    skirmish({ red: { A5: having('archer', 'piercing-ammunition') }, blue: { AB5: 'sergeant', E7: 'guard' } });
  expect(fight().order('A5', 'pierce E7', 7).total()).toBe('7 miss');
  expect(fight().order('A5', 'pierce AB5', 7).total()).toBe('11 miss');
  expect(fight().order('A5', 'shoot AB5', 7).total()).toBe('10 miss');
});

test('M8.3: with a loader a crossbowman shoots twice, and neither does anything else', () => {
  const fight = skirmish({ red: { 'B5 B6': 'crossbowman' }, blue: { L5: 'spearman' } }).order('B5', 'pair B6');
  expect(fight.can('B6', 'shoot')).toBe(false);
  fight.order('B5', 'shoot L5', 10).until('move');
  expect([fight.can('B5', 'move'), fight.can('B6', 'move')]).toEqual([false, false]);
  fight.until('lastShots', 2);
  expect([fight.can('B5', 'shoot'), fight.can('B6', 'shoot')]).toEqual([true, false]);
});

test('M8.3: the pair ends when either is displaced', () => {
  const fight = skirmish({ red: { 'B5 B6': 'crossbowman' }, blue: { L7: 'longbowman' } }).order('B5', 'pair B6');
  fight.order('B5', 'shoot L7', 10).until('fire', 2).order('L7', 'shoot B6', 5).until('lastShots');
  expect([fight.status('B5'), fight.state.board.turn.number]).toEqual(['B5', 3]);
});

test('M8.4: a marksman has −1, and a further shot without it if all are at short range', () => {
  const fight = range(having('archer', 'marksman'), 'spearman').order('B5', 'shoot H5', 8);
  expect(fight.total()).toBe('7 miss');
  expect(fight.until('melee').order('B5', 'shoot H5', 8).total()).toBe('8 miss');
  const far = skirmish({ red: { B5: having('archer', 'marksman') }, blue: { 'Z7 E3': 'spearman' } });
  expect(far.order('B5', 'shoot Z7', 10).until('melee').state.board.turn.number).toBe(2);
});

test('M8.5: an aimed shot has −1 at a man seen all round, and none at one who comes into view', () => {
  const position = { red: { B5: 'crossbowman' }, blue: { 'H9 J5': 'spearman' }, terrain: { wall: ['I5'] } };
  const aiming = () => skirmish(position).order('B5', 'aim').until('move');
  expect(aiming().can('B5', 'move')).toBe(false);
  expect(aiming().until('lastShots', 2).order('B5', 'shoot H9', 10).total()).toBe('9 miss');
  expect(aiming().until('move', 2).order('J5', 'move I3').answer('atWill', 10).total()).toBe('10 miss');
});

test('M13.5: a man who is aware of a hit may parry it', () => {
  const fencer = having('spearman', 'missile-parry');
  const fight = range('longbowman', fencer, { terrain: { scrub: ['H5'] } }).order('B5', 'shoot H5', 1, 4);
  expect([fight.total('parry'), fight.status('H5')]).toEqual(['4 deflected', 'H5']);
  const hurt = range('peasant', wounded('spearman', { traits: ['missile-parry'] })).order('B5', 'shoot H5', 1, 3);
  expect([hurt.total('parry'), hurt.status('H5')]).toEqual(['5 nothing', 'dead']);
  expect(
    range('longbowman', { ...fencer, states: ['stunned'] })
      .order('B5', 'shoot H5', 2)
      .rolls('parry'),
  ).toEqual([]);
});

test('M17.4: a volley needs three drilled bowmen, and its targets are declared first', () => {
  const bows = (type, leader) => skirmish({ red: { 'B5 B7 B9': type, A7: leader }, blue: { 'K7 K9': 'spearman' } });
  expect([bows('longbowman', 'pikeman'), bows('archer', 'sergeant')].map((it) => it.can('B5', 'call volley'))).toEqual([
    false,
    false,
  ]);
  expect(bows({ type: 'archer', quality: 'elite' }, 'pikeman').can('B5', 'call volley')).toBe(true);
  const fight = bows('longbowman', 'sergeant').order('B5', 'call volley').answer('volley K7');
  fight.answer('shoot K9').answer('shoot K9').answer('shoot K7', 10, 10, 10);
  expect(fight.rolls('shot').map(({ hex }) => hex)).toEqual(['K9', 'K9', 'K7'].map((hex) => fight.hex(hex)));
  expect(fight.total()).toBe('9 miss');
});

test('M17.4: nothing is lobbed at short range, or into a roofed hex', () => {
  const lobs = (hex, more = {}) => {
    const wall = ['D3', 'D4', 'D5', 'D6', 'D7', 'D8', 'D9'];
    const red = { 'B5 B6 B7': 'longbowman', A5: 'sergeant', P12: rider('knight') };
    return skirmish({ red, blue: { [hex]: 'spearman' }, terrain: { wall, ...more }, alone: true }).can(
      'B5',
      'call volley',
    );
  };
  expect([lobs('R5'), lobs('K5'), lobs('R5', { hut: ['R5'] })]).toEqual([true, false, false]);
});
