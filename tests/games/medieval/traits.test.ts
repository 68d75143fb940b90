import { expect, test } from 'vitest';
import medieval from '../../../src/games/medieval';
import { GRADES, profiles, QUALITIES, TRAIT_RULES } from '../../../src/games/medieval/rules/tables/men';
import { FORMATIONS } from '../../../src/games/medieval/rules/upkeep';
import { being, duelOf, rider, skirmish, wounded } from './skirmish';

// Everything here is played through real orders. The last test fails when something is added to the game without a case.

const blow = (attacker, defender, ...dice) => duelOf(attacker, defender).order('F5', 'attack G5', ...dice);
const range = (shooter, target, more = {}) => skirmish({ red: { B5: shooter }, blue: { H5: target }, ...more });
const shot = (shooter, target, ...dice) => range(shooter, target).order('B5', 'shoot H5', ...dice);
const charged = (charger, target, ...dice) =>
  skirmish({ red: { B5: charger }, blue: { G5: target } }).order('B5', 'charge G5 F5', ...dice);
const beside = (man, terrain, more = {}) => skirmish({ red: { F5: man }, terrain: { [terrain]: ['G5'] }, ...more });
const climb = (man) => beside(man, 'floor', { levels: { 1: ['G5'] } }).order('F5', 'climb G5', 6);
const kindle = (man) => beside(man, 'scrub').order('F5', 'kindle G5', 7).roll(7).until('move', 2).total('ignition');
/** A blue archer in K5 is shot dead, and those near him check morale with the dice given. */
const loss = (blue, ...dice) =>
  skirmish({ red: { B5: 'longbowman' }, blue: { K5: 'archer', ...blue } }).order('B5', 'shoot K5', 1, ...dice);
const kinds = (fight) => [...new Set(fight.decision.choices.map(({ action }) => action.kind))].join(' ');

type Bearer = (type: string, more?: object) => object;

/** Each trait: one piece of play, and how it goes for a man without the trait and for the same man with it. */
const TRAITS: Record<string, [play: (man: Bearer) => unknown, without: unknown, having: unknown]> = {
  armour: [(man) => blow('sergeant', man('archer'), 2).melee, '11/3 3:1 2 DS', '11/3 3:1 3 DR'],
  shield: [(man) => shot('javelinman', man('pikeman'), 2).status('H5'), 'H5 stunned', 'H5 pinned stunned'],
  pavise: [(man) => shot('javelinman', man('pikeman'), 2).status('H5'), 'H5 stunned', 'H5 pinned stunned'],
  'piercing-ammunition': [
    (man) => {
      const fight = range(man('archer'), 'sergeant');
      return fight.order('B5', fight.can('B5', 'pierce') ? 'pierce H5' : 'shoot H5', 5).total();
    },
    '6 miss',
    '5 DR',
  ],
  marksman: [(man) => shot(man('archer'), 'pikeman', 6).total(), '6 miss', '5 DR'],
  horseman: [
    (man) => duelOf(man('sergeant'), 'horse-archer').order('F5', 'attack G5 unhorse', 10).melee,
    '11/7 1:1 10 –',
    '11/7 2:1 10 –',
  ],
  athletics: [(man) => beside(man('pikeman'), 'marsh').order('F5', 'jump H5', 9).status('F5'), 'F5 stunned', 'H5'],
  climber: [(man) => climb(man('pikeman')).status('F5'), 'F5', 'G5'],
  rope: [(man) => climb(man('pikeman')).status('F5'), 'F5', 'G5'],
  'two-handed': [(man) => blow(man('sergeant'), 'spearman', 10).melee, '11/7 1:1 10 –', '22/7 3:1 10 –'],
  polearm: [
    (man) => duelOf(man('sergeant'), 'archer', { terrain: { marsh: ['G5'] } }).order('F5', 'attack G5', 10).melee,
    '11/3 4:1 10 –',
    '11/3 5:1 10 –',
  ],
  berserk: [(man) => blow(man('sergeant'), 'archer', 1, 8).asked === 'rampage', false, true],
  lance: [
    (man) => charged(man('man-at-arms', { mounted: true }), 'sapper').order('B5', 'attack G5', 3, 2).melee,
    '18/4 6:1 3 DW',
    '18/4 6:1 2 DK',
  ],
  'missile-parry': [(man) => shot('longbowman', man('pikeman'), 2, 3).status('H5'), 'H5 wounded', 'H5'],
  mace: [(man) => blow(man('sergeant'), 'guard', 7).melee, '11/9 1:1 8 –', '11/9 1:1 7 –'],
  pike: [(man) => blow(rider('baron'), man('spearman'), 10).melee, '30/7 4:1 10 –', '30/17 1:1 10 –'],
  torch: [(man) => kindle(man('pikeman')), '4 nothing', '2 alight'],
  engineer: [(man) => kindle(man('pikeman')), '4 nothing', '2 alight'],
  sapper: [(man) => beside(man('pikeman'), 'door').order('F5', 'smash G5', 6).rolls('damage')[0].die, 'd6', 'd10'],
  incendiaries: [
    (man) => {
      const fight = range(man('archer'), 'pikeman', { terrain: { scrub: ['D7'] } });
      return (fight.can('B5', 'incendiary D7') ? fight.answer('incendiary D7', 1, 7) : fight).typesAt('D7');
    },
    [],
    ['fire'],
  ],
  musician: [(man) => secondRoll({ P5: man('guard'), Q5: 'sergeant' }), 'N5 panic', 'N5'],
  'standard-bearer': [
    (man) => loss({ N5: 'spearman', P5: man('guard'), Q5: 'sergeant' }, 8).status('N5'),
    'N5 panic',
    'N5',
  ],
  honourable: [
    (man) => duelOf(man('sergeant'), being('archer', 'stunned')).until('melee').can('F5', 'attack'),
    true,
    false,
  ],
  staff: [
    (man) =>
      skirmish({ red: { F5: 'sergeant', E5: man('pikeman'), F7: being('archer', 'panic') } })
        .order('F5', 'rally', 9)
        .needed('rally'),
    6,
    7,
  ],
  undaunted: [
    (man) => loss({ N5: man('spearman', { states: ['panic'] }) }, 10).piece('N5').markers,
    ['rout'],
    ['panic'],
  ],
  stubborn: [(man) => loss({ N5: man('spearman') }, 10).status('N5'), 'N5 panic', 'N5'],
  fanatic: [(man) => loss({ N5: man('spearman') }, 10).tested(), ['N5'], []],
  faith: [(man) => secondRoll({ Q5: man('guard') }), 'N5 panic', 'N5'],
  hatred: [(man) => blow('sergeant', man('archer'), 10).melee, '11/3 3:1 10 –', '11/3 2:1 10 –'],
  fear: [(man) => blow('sergeant', man('archer'), 10).rolls('melee').length, 1, 0],
  frenzy: [
    (man) => blow(rider('knight'), man('spearman'), 1).until('melee', 2).order('G5', 'attack F5', 10).melee,
    '4/14 <1:1 10 –',
    '6/14 <1:1 10 –',
  ],
  tough: [(man) => blow('sergeant', man('archer'), 3).status('G5') === 'G5', false, true],
};

function secondRoll(friends) {
  const fight = loss({ N5: 'spearman', ...friends }, 10);
  return (fight.asked === 'retest' ? fight.answer('retest', 1) : fight).status('N5');
}

test.each(Object.entries(TRAITS))('the trait %s changes play', (trait, [play, without, having]) => {
  const played = [[], [trait]].map((traits) => play((type, more) => ({ type, traits, ...more })));
  expect(played).toEqual([without, having]);
});

/**
 * M2.7, as play shows it: the ATT and DEF that he fights a spearman with, the hexes that he walks, the roll that he needs
 * in a check, what a shot of 4 does from 3 hexes, and his ATT and DEF in the saddle.
 */
const TYPES = {
  baron: [16, 15, 4, 9, null, [30, 17]],
  knight: [13, 12, 4, 8, null, [24, 14]],
  'man-at-arms': [10, 8, 6, 7, null, [18, 10]],
  'horse-archer': [6, 5, 8, 5, 'DR', [10, 7]],
  sergeant: [11, 9, 6, 7, null],
  guard: [10, 9, 6, 8, null],
  housecarl: [2 * 7, 9, 6, 8, null],
  spearman: [7, 7, 6, 6, null],
  pikeman: [4 + 5, 3 + 5, 6, 6, null],
  berserker: [12, 6, 8, 8, null],
  crossbowman: [5, 4, 6, 6, 'DW'],
  longbowman: [6, 4, 8, 6, 'DS'],
  archer: [4, 3, 8, 5, 'DR'],
  javelinman: [6, 5, 8, 5, 'DR'],
  sapper: [5, 4, 6, 5, null],
  peasant: [3, 2, 8, 3, 'DR'],
} as const;

test.each(Object.entries(TYPES))('M2.7: a %s fights, walks, tests and shoots with his own values', (type, values) => {
  const [att, def, mvt, morale, hit, saddle] = values;
  const fought = (man) => {
    const fight = blow(man, 'spearman', 10);
    const struck = fight.melee.split('/')[0];
    return [struck, /\/(\d+)/.exec(fight.until('melee', 2).order('G5', 'attack F5', 10).melee)![1]].map(Number);
  };
  const man = { type, mounted: false };
  expect(fought(man)).toEqual([att, def]);
  if (saddle) expect(fought(rider(type))).toEqual(saddle);

  const [last, beyond] = [0, 1].map((more) => `${'BCDEFGHIJKL'[mvt + more]}5`);
  const walk = skirmish({ red: { B5: man } }).until('move');
  expect([walk.can('B5', `move ${beyond}`), walk.order('B5', `move ${last}`).status('B5')]).toEqual([false, last]);
  expect(loss({ N5: man }).needed()).toBe(morale);
  const aim = skirmish({ red: { B5: man }, blue: { E5: 'spearman' } });
  expect(aim.can('B5', 'shoot E5') ? aim.answer('shoot E5', 4).total() : null).toBe(hit && `4 ${hit}`);
});

const wall = (man, leader = 'archer') => skirmish({ red: { 'F5 F6': man, D5: leader } }).until('move');
const spearman = (quality) => ({ type: 'spearman', quality });

/** Each quality, formation and special order: a piece of play that uses it, and what comes of it. */
const USES: Record<string, [play: () => unknown, result: unknown]> = {
  elite: [() => wall(spearman('elite')).order('F5', 'call shield-wall').answer('form').status('F6'), 'F6 shield-wall'],
  regular: [
    () => ['archer', 'sergeant'].map((it) => wall(spearman('regular'), it).can('F5', 'call shield-wall')),
    [false, true],
  ],
  irregular: [() => blow('knight', spearman('irregular'), 1).log.includes('cost him his next attack'), true],
  undisciplined: [() => kinds(skirmish({ red: { D5: spearman('undisciplined') }, blue: { G5: 'pikeman' } })), 'charge'],

  'shield-wall': [
    () =>
      skirmish({ red: { 'F5 F4': 'guard' }, blue: { G5: rider('baron', 'west') } })
        .order('F5', 'call shield-wall')
        .answer('form')
        .until('melee', 2)
        .order('G5', 'attack F5', 10).melee,
    '30/9 2:1 10 –',
  ],
  'spear-wall': [
    () =>
      skirmish({ red: { 'F4 F5 F6': 'guard' }, blue: { G5: 'archer' } })
        .order('F5', 'call spear-wall')
        .answer('form 0')
        .order('F5', 'attack G5', 10).melee,
    '10/3 2:1 10 –',
  ],
  march: [() => wall('pikeman', 'knight').order('F5', 'call march').answer('march H5').status('F6'), 'H6'],
  attack: [
    () =>
      skirmish({ red: { 'F5 F4': 'sapper' }, blue: { G5: 'archer' } })
        .order('F5', 'call attack')
        .answer('attack', 10).melee,
    '10/3 4:1 10 –',
  ],
  volley: [
    () =>
      skirmish({ red: { 'B5 B7 B9': 'longbowman', A7: 'sergeant' }, blue: { K7: 'spearman' } })
        .order('B5', 'call volley')
        .answer('volley K7', 10, 10, 10)
        .total(),
    '9 miss',
  ],

  pierce: [
    () =>
      range({ type: 'archer', traits: ['piercing-ammunition'] }, 'guard')
        .order('B5', 'pierce H5', 2)
        .total(),
    '2 DW',
  ],
  incendiary: [
    () =>
      beside({ type: 'archer', traits: ['incendiaries'] }, 'hut')
        .order('F5', 'incendiary G5', 5, 7)
        .total('ignition'),
    '3 alight',
  ],
  pair: [
    () =>
      skirmish({ red: { 'B5 B6': 'crossbowman' }, blue: { L5: 'spearman' } })
        .order('B5', 'pair B6')
        .order('B5', 'shoot L5', 10)
        .until('lastShots', 2)
        .order('B5', 'shoot L5', 2)
        .status('L5'),
    'L5 wounded',
  ],
  disengage: [() => duelOf('spearman', 'sergeant').order('F5', 'disengage E5').status('F5'), 'E5'],
  face: [
    () => duelOf(rider('knight', 'west'), 'spearman').order('F5', 'face 0').order('F5', 'attack G5', 10).melee,
    '24/7 3:1 10 –',
  ],
  mount: [
    () =>
      skirmish({ red: { F5: 'knight', G5: 'horse' } })
        .order('F5', 'mount G5')
        .status('F5'),
    'G5 mounted',
  ],
  dismount: [
    () =>
      skirmish({ red: { F5: rider('knight') } })
        .order('F5', 'dismount G5')
        .typesAt('F5'),
    ['horse'],
  ],
  jump: [() => beside('pikeman', 'moat').order('F5', 'jump H5', 8).status('F5'), 'H5'],
  climb: [
    () =>
      beside('pikeman', 'floor', { levels: { 1: ['G5'] } })
        .order('F5', 'climb G5', 4)
        .status('F5'),
    'G5',
  ],
  open: [() => beside('pikeman', 'door').order('F5', 'work G5').order('F5', 'move G5').status('F5'), 'G5'],
  shut: [() => beside('pikeman', 'door').order('F5', 'work G5').order('F5', 'work G5').can('F5', 'move G5'), false],
  openBridge: [
    () => beside('pikeman', 'drawbridge').order('F5', 'work G5').until('move', 3).order('F5', 'move G5').status('F5'),
    'G5',
  ],
  shutBridge: [
    () =>
      skirmish({ red: { 'F5 F4': 'pikeman', G5: being('drawbridge', 'open') } })
        .order('F5', 'work G5')
        .can('F4', 'move G5'),
    false,
  ],
  kindle: [() => kindle('sapper'), '1 alight'],
  smash: [() => beside('sergeant', 'window').order('F5', 'smash G5', 1).terrainAt('G5'), 'doorway'],
  together: [
    () =>
      skirmish({ red: { F5: 'sapper', E5: 'spearman' }, blue: { G5: 'archer' } }).order('F5', 'attack G5 together', 10)
        .melee,
    '12/3 4:1 10 –',
  ],
  fierce: [() => charged(rider('baron'), 'sergeant').order('B5', 'attack G5 fierce', 10, 2).melee, '30/9 6:1 10 AW'],
  'knock-out': [
    () => duelOf('sergeant', wounded('archer')).order('F5', 'attack G5 knock-out', 1, 6).status('G5'),
    'G5 wounded stunned',
  ],
  leap: [
    () =>
      skirmish({ red: { D5: 'sapper' }, blue: { G5: 'archer' }, terrain: { marsh: ['E5'] } })
        .order('D5', 'jump F5', 1)
        .order('D5', 'attack G5 leap', 10).melee,
    '10/3 3:1 10 –',
  ],
  'ride-by': [
    () =>
      skirmish({ red: { C5: rider('knight') }, blue: { F4: 'spearman' } })
        .order('C5', 'move F5')
        .order('C5', 'attack F4 ride-by', 1)
        .answer('move J5')
        .status('F4'),
    'F4 wounded',
  ],
  unhorse: [
    () =>
      duelOf({ type: 'housecarl', traits: ['polearm'] }, 'horse-archer')
        .order('F5', 'attack G5 unhorse', 1)
        .typesAt('G5'),
    ['horse'],
  ],
  trip: [() => duelOf('sergeant', 'archer').order('F5', 'attack G5 trip', 1).status('G5'), 'G5 prone'],
  overrun: [() => overrunning('sergeant').order('E5', 'attack G5 overrun', 2).status('G5'), 'G5 prone'],
  'fierce-trip': [() => duelOf('guard', 'archer').order('F5', 'attack G5 fierce-trip', 2).status('G5'), 'G5 prone'],
  'fierce-overrun': [() => overrunning('guard').order('E5', 'attack G5 fierce-overrun', 3).status('G5'), 'G5 prone'],
  challenge: [() => duelOf('guard', 'knight').order('F5', 'challenge G5').status('G5'), 'G5 duelling'],
  summon: [() => duelOf('spearman', being('archer', 'stunned')).order('F5', 'summon G5', 5).status('G5'), 'G5 captive'],
  undaunted: [() => blessed('undaunted', 10).status('N5'), 'N5 wounded panic undaunted'],
  stubborn: [() => blessed('stubborn', 10).status('N5'), 'N5 stubborn'],
  fanatic: [() => blessed('fanatic').tested(), []],
};

function overrunning(type) {
  return skirmish({ red: { E5: type }, blue: { G5: 'archer' } }).order('E5', 'move F5');
}

/** M18.4: a man is given a gift, and sees his captain die. But for it, the wounded peasant would rout without a roll. */
function blessed(gift, ...dice) {
  const fight = skirmish({
    red: {
      N5: gift === 'undaunted' ? wounded('peasant') : 'spearman',
      K5: { type: 'archer', grade: 'captain' },
      Q5: { type: 'guard', traits: ['faith', 'fanatic'] },
    },
    blue: { B5: 'longbowman' },
  });
  while (fight.asked !== 'bless') fight.skip();
  return fight.answer(`bless N5 ${gift}`).order('B5', 'shoot K5', 1, ...dice);
}

test.each(Object.entries(USES))('%s can be used in play', (_, [play, result]) => {
  expect(play()).toEqual(result);
});

/** M15.1: the last column in which a leader in B5 can rally a man, and his side's initiative on a roll of 10. */
const RANKS = { lieutenant: ['E', 'F', 12], captain: ['H', 'I', 13], general: ['K', 'L', 14], king: ['N', 'O', 15] };

test.each(Object.entries(RANKS))('M15.1: a %s rallies men as far as his radius', (grade, [inside, outside, total]) => {
  const [near, far] = [`${inside}5`, `${outside}5`];
  const fight = skirmish({ red: { B5: { type: 'knight', grade }, [`${near} ${far}`]: being('pikeman', 'panic') } });
  fight.order('B5', 'rally', 1);
  expect([near, far].map((hex) => fight.log.includes(`Pikeman (${hex}) rallied.`))).toEqual([true, false]);
  expect(fight.log).toContain(`Red: ${total},`);
});

test('every trait, character type, grade, quality, formation, special order and optional rule is used above', () => {
  const buttons = Object.keys(medieval.messages).flatMap((key) => /^(?:mode|do\.call)\.(.+)/.exec(key)?.[1] ?? []);
  const choices = [...QUALITIES, ...Object.keys(FORMATIONS), ...buttons, ...Object.keys(medieval.options)];
  expect(Object.keys(TRAITS).sort()).toEqual(Object.keys(TRAIT_RULES).sort());
  expect(Object.keys(TYPES).sort()).toEqual(Object.keys(profiles).sort());
  expect(Object.keys(RANKS)).toEqual(GRADES);
  expect(new Set(Object.keys(USES))).toEqual(new Set(choices));
});
