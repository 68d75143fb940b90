import { expect, test } from 'vitest';
import { valueOf } from '../../../src/games/medieval/rules/values';
import { being, duelOf, having, rider, skirmish, wounded } from './skirmish';

test('case 1, M6.1, M6.5: 24 against 7 rounds down to 3:1, where a 2 stuns', () => {
  const fight = duelOf(rider('knight'), 'spearman').order('F5', 'attack G5', 2);
  expect([fight.melee, fight.status('G5')]).toEqual(['24/7 3:1 2 DS', 'G5 stunned']);
});

test('case 2, M6.6: a 7 there wounds the knight', () => {
  const fight = duelOf(rider('knight'), 'spearman').order('F5', 'attack G5', 7);
  expect([fight.melee, fight.status('F5')]).toEqual(['24/7 3:1 7 AW', 'F5 wounded mounted']);
});

/** A corridor along row 5, with bodies laid in it. */
function withBodies(hex, ...types) {
  const walls = ['4', '6'].flatMap((row) => ['D', 'E', 'F', 'G', 'H', 'I', 'J'].map((column) => column + row));
  const fight = skirmish({ red: { E5: 'knight' }, terrain: { 'deep-water': walls } });
  const { pieces } = fight.state.board;
  for (const type of types)
    pieces.push({ ...pieces[0], id: pieces.length, side: -1, type, hex: fight.hex(hex), markers: [] });
  return fight;
}

test('case 3, M4.5: a dead man and a dead horse double the cost of their hex', () => {
  const fight = withBodies('H5', 'body', 'dead-horse');
  expect([fight.cost('E5', 'H5'), fight.cost('E5', 'I5')]).toEqual([4, undefined]);
});

test('case 4, M4.5: two dead men cost nothing', () => {
  expect(withBodies('H5', 'body', 'body').cost('E5', 'I5')).toBe(4);
});

test('case 5, M6.2: two men add their ATT, and outnumbering gives a column', () => {
  const fight = skirmish({ red: { F5: 'sergeant', F4: 'spearman' }, blue: { G5: 'archer' } });
  fight.order('F5', 'attack G5 together', 3);
  expect([fight.melee, fight.status('G5'), fight.typesAt('G5')]).toEqual(['18/3 7:1 3 DK', 'dead', ['body']]);
});

test('case 6, M2.1, M2.2: a stun kills a wounded man', () => {
  const fight = duelOf('sergeant', wounded('spearman')).order('F5', 'attack G5', 1);
  expect([fight.melee, fight.status('G5')]).toEqual(['11/4 2:1 1 DS', 'dead']);
});

test('case 8, M7.2, M13.4, M15.4, M15.5, M15.7: a knight charges a spearman who holds', () => {
  const fight = skirmish({ red: { B5: rider('knight') }, blue: { G5: 'spearman', J5: 'pikeman' } });
  fight.order('B5', 'charge G5 F5', 7);
  expect([fight.needed(), fight.status('G5'), fight.tested('counter-charge')]).toEqual([7, 'G5', []]);
  fight.order('B5', 'attack G5', 3, 1);
  expect([fight.melee, fight.status('G5')]).toEqual(['24/7 5:1 2 DW', 'G5 wounded']);
  expect(fight.piece('B5').markers).toContain('lance-broken');
});

test('case 10, M13.1, M5.6, M18.8: a housecarl strikes twice as hard, and is easier to shoot', () => {
  const fight = skirmish({ red: { F5: 'housecarl' }, blue: { G5: 'archer', F13: 'archer' } });
  expect(fight.order('F5', 'attack G5', 2).melee).toBe('14/3 4:1 2 DW');
  fight.order('F13', 'shoot F5', 3);
  expect(fight.total()).toBe('3 DS');
  expect(fight.status('F5')).toMatch(/^(E5|E4)$/);
});

test('case 11, M13.6, M2.4: a mace ignores armour', () => {
  expect(duelOf(rider('man-at-arms'), 'guard').order('F5', 'attack G5', 1).melee).toBe('18/9 2:1 1 DS');
  const rules = { profiles: { 'man-at-arms': { traits: ['armour'] } } };
  expect(duelOf(rider('man-at-arms'), 'guard', { rules }).order('F5', 'attack G5', 1).melee).toBe('18/9 2:1 2 DR');
});

test('case 12, M5.5, M5.6: range, cover and a wound add to a shot', () => {
  const fight = skirmish({ red: { B5: wounded('longbowman') }, blue: { V5: 'spearman' }, terrain: { scrub: ['V5'] } });
  expect(fight.order('B5', 'shoot V5', 2).total()).toBe('6 DR');
});

test('case 14, M8.1: an angon drags at a shield until a whole move frees it', () => {
  const fight = skirmish({ red: { D5: 'javelinman' }, blue: { G5: 'spearman' } }).order('D5', 'shoot G5', 4);
  expect([fight.total(), valueOf(fight.setting, fight.piece('G5'), 'def')]).toEqual(['4 DR', 4]);
  fight.until('move', 2).order('G5', 'unpin');
  expect([valueOf(fight.setting, fight.piece('G5'), 'def'), fight.can('G5', 'move')]).toEqual([7, false]);
});

test('case 15, M17.4: six longbowmen volley at a man whom only a friend sees', () => {
  const fight = skirmish({
    red: { 'B5 B4 B6 B3 B7 C5': 'longbowman', A5: 'sergeant', V10: 'pikeman' },
    blue: { V5: 'archer' },
    terrain: { wall: ['U5', 'U4', 'U6'] },
  });
  fight.order('B5', 'call volley').answer('volley V5', 2, 1, 10, 10, 10, 10, 10);
  const [first] = fight.rolls('shot');
  expect([fight.rolls('shot').length, first.meanings[1], first.meanings[2]]).toEqual([6, 'DW', 'DS']);
  expect(fight.status('V5')).toBe('V5 wounded');
});

test('case 16, M4.7, M4.8: walking away provokes a blow, and disengaging does not', () => {
  const fight = duelOf('archer', 'sergeant').until('move');
  expect(fight.cost('F5', 'E5', 'disengage')).toBe(5);
  fight.order('F5', 'move C5').answer('strike', 4);
  expect([fight.melee, fight.status('F5'), fight.can('F5', 'move')]).toEqual(['11/3 3:1 4 DR', 'F5', false]);
  expect(duelOf('archer', 'sergeant').order('F5', 'disengage E5').status('F5')).toBe('E5');
});

test('case 18, M10.2: support adds ATT without outnumbering', () => {
  const fight = skirmish({ red: { 'F5 E5': 'guard' }, blue: { G5: 'horse-archer' } });
  expect(fight.order('F5', 'attack G5 together', 1).melee).toBe('20/7 2:1 1 DR');
});

test('case 19, M9.5, M2.6: unhorsing wounds the horse and throws the rider', () => {
  const fight = duelOf('guard', wounded('horse-archer')).order('F5', 'attack G5 unhorse', 1);
  expect(fight.melee).toBe('10/4 3:1 1 DW');
  expect(fight.status('G5')).toMatch(/^(H5|G4|G6) wounded$/);
  expect(fight.state.board.pieces.at(-1)).toMatchObject({ type: 'horse', strength: 1, hex: fight.hex('G5') });
});

test('case 21, M10.1: a shield wall gives a column, and a man who recoils out of command leaves it', () => {
  const fight = skirmish({ red: { 'F5 F4': 'spearman', D5: 'sergeant' }, blue: { J5: 'sergeant' } });
  fight.order('F5', 'call shield-wall').answer('form').order('D5', 'move A9');
  fight.until('move', 2).order('J5', 'move G5').order('J5', 'attack F5', 1);
  expect([fight.melee, fight.piece('F5').markers, fight.tested('order')]).toEqual(['11/7 <1:1 1 DR', [], []]);
});

test.each([
  [5, 'I5 wounded'],
  [4, 'F5 stunned'],
  [3, 'F5 stunned'],
  [2, 'I5'],
])('case 22, M12.1: a man in armour who rolls %i over a ditch of two ends %s', (die, status) => {
  const fight = skirmish({ red: { F5: 'sergeant' }, levels: { '-1': ['G5', 'H5'] } });
  expect(fight.order('F5', 'jump I5', die).status('F5')).toBe(status);
});

test('case 23, M12.3: a rope makes up for a wall face', () => {
  const fight = skirmish({
    red: { F5: having('guard', 'rope') },
    terrain: { battlement: ['G5'] },
    levels: { 1: ['G5'] },
  });
  fight.order('F5', 'climb G5', 3);
  expect([fight.total('climb'), fight.status('F5'), fight.can('F5', 'move')]).toEqual(['4 up', 'G5', false]);
});

test.each([[[]], [['fanatic']]])('case 25, M15.5, M15.7, M18.3: a peasant (%j) routs on the count alone', (traits) => {
  const fight = skirmish({
    red: { F5: rider('baron'), I9: 'longbowman', 'H3 J3': 'guard' },
    blue: { I5: { type: 'peasant', traits }, G5: { type: 'archer', grade: 'captain' }, I6: 'archer' },
  });
  fight.order('I9', 'shoot I6', 1).order('F5', 'attack G5', 1);
  expect(fight.log).toContain('The rout count of 6 exceeded the Morale of Peasant (I5), 3.');
});

test('case 27, M15.10: a rally reaches only those within the radius', () => {
  const fight = skirmish({
    red: { F5: 'sergeant', 'I5 J5': being('archer', 'rout') },
    terrain: { wall: ['H5', 'K5', 'H4', 'I4', 'J4', 'H6', 'I6', 'J6'] },
  });
  fight.order('F5', 'rally', 5);
  expect([fight.needed('rally'), fight.status('I5'), fight.status('J5')]).toEqual([5, 'I5', 'J5 rout']);
});

test('case 28, M14.1, M14.2, M14.3, M14.4: a torched hut burns down in two more rounds', () => {
  const fight = skirmish({ red: { F5: 'sapper' }, terrain: { hut: ['G5'] } });
  fight.order('F5', 'kindle G5').roll(9).until('move', 3);
  expect([fight.total('ignition'), fight.piece('G5').strength]).toEqual(['3 alight', 25]);
  expect(fight.roll(4).until('move', 5).piece('G5').strength).toBe(11);
  fight.roll(1).until('move', 7);
  expect([fight.status('G5'), fight.typesAt('G5'), fight.terrainAt('G5')]).toEqual(['dead', [], 'burnt-ground']);
});

test('case 30, M21.1, M21.2, M11.1: a stunned knight far from friends yields at 9:1', () => {
  const fight = skirmish({
    red: { F5: 'sergeant', F4: 'spearman' },
    blue: { G5: being('knight', 'stunned'), K5: 'pikeman' },
  });
  fight.order('F5', 'summon G5', 4);
  expect(fight.status('G5')).toBe('G5 captive');
  expect((['att', 'def', 'mvt'] as const).map((value) => valueOf(fight.setting, fight.piece('G5'), value))).toEqual([
    7, 6, 4,
  ]);
});
