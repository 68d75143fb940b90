import { expect, test } from 'vitest';
import { being, duelOf, having, rider, skirmish, wounded } from './skirmish';

const blow = (attacker, defender, how, ...dice) =>
  duelOf(attacker, defender).order('F5', `attack G5 ${how}`.trim(), ...dice);
/** The odds that a man in F5 would have against one in G5, as they are offered. */
const odds = (attacker, defender, more = {}, how = '') =>
  /at (\S+)/.exec(duelOf(attacker, defender, more).until('melee').preview('F5', `attack G5 ${how}`.trim()))![1];

test('M6.1: each man attacks once and is attacked once', () => {
  const fight = skirmish({ red: { 'F5 G4 F9': 'archer' }, blue: { 'G5 E5 G9': 'archer' } }).order('F5', 'attack G5', 8);
  expect([fight.can('F5', 'attack'), fight.can('G4', 'attack'), fight.can('F9', 'attack')]).toEqual([
    false,
    false,
    true,
  ]);
  expect(fight.refusal('F5')).toBe('M6.1 Archer (F5) has had his attack.');
});

test('M6.2, M1.3: one may attack several; their lead gives the armour, and alone is wounded', () => {
  const fight = skirmish({ red: { F5: rider('baron') }, blue: { 'G5 F4': 'peasant', F6: 'sapper' } });
  fight.order('F5', 'call attack').answer('join F4').answer('attack').answer('lead F4', 3);
  expect([fight.melee, fight.status('F4'), fight.status('G5')]).toEqual(['30/4 6:1 3 DW', 'F4 wounded', 'G5']);
});

test('M6.3: odds are capped at 12 before the shifts, and the roll is clamped', () => {
  expect(odds(rider('baron'), wounded('peasant'), { terrain: { scrub: ['F5'] } })).toBe('11:1');
  expect(odds('peasant', 'housecarl', { terrain: { scrub: ['F5'], doorway: ['G5'] } })).toBe('<1:1');
  expect(blow('sergeant', 'sergeant', '', 10).melee).toBe('11/9 1:1 10 –');
});

test('M6.4: ground and height shift the column', () => {
  expect(odds('sergeant', 'archer', { terrain: { doorway: ['F5'], scrub: ['G5'] } })).toBe('5:1');
  const hill = (top) => odds('sergeant', 'archer', { terrain: { slope: ['F5'] }, levels: { 1: [top] } });
  expect([hill('F5'), hill('G5')]).toEqual(['4:1', '2:1']);
});

test('M6.5, M6.6: against a rider the horse may die, or be spared', () => {
  const at = (die) => blow(rider('baron'), 'horse-archer', '', die);
  expect([at(2).melee, at(2).status('G5'), at(2).typesAt('G5')]).toEqual([
    '30/7 4:1 2 HS',
    'G5 stunned',
    ['horse-archer', 'dead-horse'],
  ]);
  expect(at(1).status('G5')).toBe('G5 wounded mounted');
  expect(blow(rider('baron'), wounded('horse-archer'), '', 1).typesAt('G5')).toEqual(['body', 'horse']);
});

test('M6.7, M2.2: all the losers recoil, clear of the enemy; one who cannot is wounded, or killed if stunned', () => {
  const both = skirmish({ red: { 'F5 F4': 'archer' }, blue: { G5: 'knight' } }).order('F5', 'attack G5 together', 3);
  expect([both.melee, both.status('F5') === 'F5', both.status('F4') === 'F4']).toEqual(['8/12 1:1 4 AR', false, false]);
  const cornered = duelOf('sergeant', 'archer', { terrain: { wall: ['H5', 'G4', 'G6'] } }).order('F5', 'attack G5', 3);
  expect(cornered.status('G5')).toBe('G5 wounded');
  const stunned = blow('archer', being('spearman', 'stunned'), '', 4);
  expect([stunned.melee, stunned.status('G5')]).toEqual(['4/1 4:1 4 DR', 'dead']);
});

test('M2.3: a stunned man has DEF 2 in armour, and wakes only after a turn that he began stunned', () => {
  expect(odds('sergeant', being('knight', 'stunned'))).toBe('5:1');
  const fight = blow('sergeant', 'archer', '', 2).until('move', 2);
  expect([fight.can('G5', 'move'), fight.until('move', 3).status('G5')]).toEqual([false, 'G5']);
  const own = duelOf('archer', 'sergeant').order('F5', 'move B5').answer('strike', 2);
  expect([own.until('move', 3).status('F5'), own.until('move', 4).status('F5')]).toEqual(['F5 stunned', 'F5']);
});

test('M6.8: a winner may advance half his MVT, through the loser’s hex, unprovoked by him', () => {
  const fight = blow('sergeant', 'archer', '', 3);
  const paths = fight.decision.choices.flatMap(({ path }) => (path ? [path] : []));
  expect(new Set(paths.map((path) => path[1]))).toEqual(new Set([fight.hex('G5')]));
  expect(Math.max(...paths.map((path) => path.length - 1))).toBe(3);
  expect(fight.answer('advance G3').status('F5')).toBe('G3');
  expect(blow('sergeant', 'archer', '', 1).asked).not.toBe('advance');
  expect(blow('sergeant', 'archer', '', 6).decision.side).toBe(1);
});

test('M9.1: special attacks are for one man against one, unsupported', () => {
  const fight = skirmish({ red: { F5: 'sergeant' }, blue: { G5: 'archer', H5: 'spearman' } });
  expect(fight.order('F5', 'attack G5 trip', 10).melee).toBe('11/3 3:1 10 –');
});

test('M9.2: a knock-out never kills, lasts a d6 of Recoveries, and meets double armour', () => {
  const fight = blow('sergeant', wounded('archer'), 'knock-out', 1, 2);
  expect([fight.melee, fight.status('G5')]).toEqual(['11/2 5:1 1 DK', 'G5 wounded stunned']);
  expect([fight.until('move', 3).status('G5'), fight.until('move', 5).status('G5')]).toEqual([
    'G5 wounded stunned',
    'G5 wounded',
  ]);
  expect(blow('sergeant', 'sergeant', 'knock-out', 5).melee).toBe('11/9 1:1 7 –');
});

test('M9.3: a leap doubles ATT, with a column from above and one less against a rider', () => {
  const leap = (target) =>
    skirmish({ red: { E5: 'spearman' }, blue: { G5: target }, levels: { 1: ['E5'] } })
      .order('E5', 'jump F5', 1)
      .until('melee');
  expect(leap('spearman').order('E5', 'attack G5 leap', 10).melee).toBe('14/7 3:1 10 –');
  expect(leap('horse-archer').order('E5', 'attack G5 leap', 10).melee).toBe('14/7 2:1 10 –');
  expect(duelOf('spearman', 'spearman').until('melee').can('F5', 'attack G5 leap')).toBe(false);
});

test('M9.3, M1.4, M15.4: a man whom nobody saw attacks by surprise, and his target checks morale', () => {
  const fight = skirmish({
    red: { C5: 'spearman' },
    blue: { H5: 'spearman' },
    terrain: { hut: ['D5'], marsh: ['F5'] },
    alone: true,
  });
  fight.order('C5', 'move E5').order('C5', 'jump G5', 1).order('C5', 'attack H5 leap', 10);
  expect([fight.melee, fight.tested()]).toEqual(['14/7 3:1 10 –', ['H5']]);
});

test('M9.4: a rider strikes to his flank and rides on, with no blow back and no Melee attack', () => {
  const passing = () =>
    skirmish({ red: { C5: rider('knight') }, blue: { F4: 'spearman', K5: 'spearman' } }).order('C5', 'move F5');
  const fight = passing().order('C5', 'attack F4 ride-by', 10).answer('move J5');
  expect([fight.status('C5'), fight.until('melee').state.board.turn.number]).toEqual(['J5 mounted', 2]);
  expect(passing().order('C5', 'attack F4 ride-by', 7).can('C5', 'move')).toBe(false);
  expect(duelOf(rider('knight'), 'archer').until('move').can('F5', 'attack')).toBe(false);
});

test('M9.5: a second wound falls on the rider, and horsemanship counts for either side', () => {
  const fight = blow('housecarl', 'horse-archer', 'unhorse', 10);
  expect(fight.melee).toBe('14/7 2:1 10 –');
  const rules = { profiles: { housecarl: { att: 20 } } };
  expect(duelOf('housecarl', 'horse-archer', { rules }).order('F5', 'attack G5 unhorse', 1).status('G5')).toMatch(
    /^\w\d wounded$/,
  );
  const skilled = (type) => having(type, 'horseman');
  expect([
    odds(skilled('housecarl'), 'horse-archer', {}, 'unhorse'),
    odds('housecarl', skilled('horse-archer'), {}, 'unhorse'),
  ]).toEqual(['3:1', '1:1']);
});

test('M2.6: with no room to fall, the rider stays and the horse bolts', () => {
  const fight = duelOf('guard', wounded('horse-archer'), { terrain: { wall: ['H5', 'G4', 'G6', 'F4', 'F6'] } });
  expect(fight.order('F5', 'attack G5 unhorse', 1).typesAt('G5')).toEqual(['horse-archer']);
});

test('M9.6, M11.3: a trip ignores armour, and knocks down whoever loses', () => {
  const fight = blow('housecarl', wounded('sergeant'), 'trip', 1);
  expect(fight.melee).toBe('14/5 2:1 1 DS');
  expect(blow('sergeant', 'archer', 'trip', 1).status('G5')).toBe('G5 prone');
  expect(blow('sergeant', 'archer', 'trip', 7).status('F5')).toBe('F5 prone');
  expect(odds(being('sergeant', 'prone'), 'archer')).toBe('2:1');
  const spent = skirmish({ red: { A5: 'sergeant' }, blue: { G5: 'spearman' } })
    .order('A5', 'move F5')
    .until('melee');
  expect(spent.can('A5', 'attack G5 trip')).toBe(false);
});

test('M9.7: an overrun needs a move, knocks down instead of wounding, and must advance', () => {
  expect(duelOf('sergeant', 'spearman').until('melee').can('F5', 'attack G5 overrun')).toBe(false);
  const fight = skirmish({
    red: { E5: 'sergeant' },
    blue: { G5: 'pikeman' },
    rules: { profiles: { pikeman: { traits: ['armour'] } } },
  });
  fight.order('E5', 'move F5').order('E5', 'attack G5 overrun', 1);
  expect([fight.melee, fight.status('G5'), fight.asked]).toEqual(['11/3 3:1 1 DW', 'G5 prone', 'advance']);
  expect(fight.decision.choices.map(({ action }) => action.kind)).not.toContain('finish');
});

test('M9.8: a kneeling man has the DEF of his unengaged neighbours, until he moves or attacks', () => {
  const fight = skirmish({
    red: { F5: rider('baron') },
    blue: { G5: being('archer', 'kneeling'), H5: 'archer', F4: 'archer' },
  });
  expect(fight.order('F5', 'attack G5', 10).melee).toBe('30/6 5:1 10 –');
  const own = duelOf('spearman', 'spearman').order('F5', 'kneel');
  expect([own.status('F5'), own.cost('F5', 'B5'), own.cost('F5', 'A5')]).toEqual(['F5 kneeling', 4, undefined]);
  expect(own.order('F5', 'attack G5', 10).status('F5')).toBe('F5');
});

test('M10.2, M13.7: a defender’s supporter adds his plain DEF, once a phase', () => {
  const fight = skirmish({
    red: { 'F5 G3': rider('baron', 'south-east') },
    blue: { 'G5 G4': 'archer', H5: 'pikeman' },
  });
  fight.until('melee').order('F5', 'attack G5').answer('support', 10);
  expect(fight.melee).toBe('30/6 5:1 10 –');
  expect(fight.order('G3', 'attack G4', 10).melee).toBe('30/3 10:1 10 DR');
});

test('M13.1: a two-handed weapon costs a column in defence', () => {
  expect(odds('sergeant', 'housecarl')).toBe('2:1');
});

test('M13.2: a polearm gains a column against water, and reaches over a ledge at no risk', () => {
  expect([
    odds('spearman', 'archer', { terrain: { marsh: ['G5'] } }),
    odds('sapper', 'peasant', { terrain: { marsh: ['G5'] } }),
  ]).toEqual(['4:1', '3:1']);
  const fight = duelOf('spearman', 'archer', { levels: { 1: ['F5'] } }).order('F5', 'attack G5', 5);
  expect([fight.melee, fight.status('F5')]).toEqual(['7/3 1:1 5 AW', 'F5']);
  expect(
    duelOf('spearman', 'archer', { levels: { 2: ['F5'] } })
      .until('melee')
      .can('F5', 'attack'),
  ).toBe(false);
});

test('M13.3, M11.2: an enraged berserker attacks again, at most three times, and ends fatigued', () => {
  const fight = duelOf(having('sergeant', 'berserk'), having('archer', 'fanatic')).order('F5', 'attack G5', 3, 8);
  fight.answer('attack G5', 3, 6).answer('attack G5', 3, 6).answer('attack G5', 3);
  expect([fight.rolls('melee').length, fight.rolls('rage').length, fight.status('F5')]).toEqual([4, 3, 'F5 fatigued']);
  expect(duelOf(having('sergeant', 'berserk'), 'archer').order('F5', 'attack G5', 1, 7).status('F5')).toBe('F5');
});

test('M13.3: in blind fury he falls on the nearest man, even a friend', () => {
  const fight = skirmish({
    red: { F5: wounded('housecarl', { traits: ['berserk'] }), 'D5 F7': 'archer' },
    blue: { G5: wounded('peasant') },
  });
  fight.order('F5', 'attack G5', 1).answer('finish', 9, 2, 7, 10);
  expect([fight.total('rage'), fight.melee]).toEqual(['11 fury', '8/3 2:1 10 –']);
  expect(fight.log).toContain('In blind fury, Housecarl (F5) made for Archer (D5).');
});

test('M13.4: a lance helps only in a charge, and not once broken', () => {
  const fight = skirmish({ red: { B5: rider('knight') }, blue: { G5: 'spearman' } }).order('B5', 'charge G5 F5');
  fight.order('B5', 'attack G5', 2, 2);
  expect([fight.melee, fight.piece('B5').markers.includes('lance-broken')]).toEqual(['24/7 5:1 1 DK', false]);
  expect(blow(rider('knight'), 'spearman', '', 10).rolls('lance')).toEqual([]);
});

test('M13.7: a pike adds 5 against foot, 10 against a rider and 15 against his charge, unless its man is down', () => {
  expect(blow('pikeman', 'archer', '', 10).melee).toBe('9/3 3:1 10 –');
  expect(blow(rider('baron'), 'pikeman', '', 10).melee).toBe('30/13 2:1 10 –');
  expect(blow('sergeant', being('pikeman', 'prone'), '', 10).melee).toBe('11/3 3:1 10 –');
  const fight = skirmish({ red: { B5: rider('man-at-arms') }, blue: { G5: 'pikeman' } }).order('B5', 'charge G5 F5');
  expect(fight.order('B5', 'attack G5', 10).melee).toBe('18/18 3:1 10 –');
});

test('M13.8: an elite may charge fiercely, and defends a column worse for the cycle', () => {
  const fight = skirmish({ red: { D5: 'guard' }, blue: { G5: 'sergeant' } }).order('D5', 'charge G5 F5');
  expect(fight.order('D5', 'attack G5 fierce', 10).melee).toBe('10/9 3:1 10 –');
  expect(fight.until('melee', 2).order('G5', 'attack D5', 10).melee).toBe('11/9 2:1 10 –');
  expect(fight.until('move', 3).status('D5')).toBe('F5');
  expect(
    ['guard', 'sergeant'].map((man) => duelOf(man, 'archer').until('melee').can('F5', 'attack G5 fierce-trip')),
  ).toEqual([true, false]);
});

test('M21.1, M21.2: surrender needs the odds, a lone man and a roll, and takes the attack', () => {
  const offered = (target, more = {}) =>
    duelOf('spearman', being(target, 'stunned'), more).until('melee').can('F5', 'summon');
  expect([offered('archer'), offered('pikeman'), offered('man-at-arms')]).toEqual([true, true, false]);
  const friendAt = (hex) => offered('archer', { blue: { G5: being('archer', 'stunned'), [hex]: 'pikeman' } });
  expect([friendAt('N5'), friendAt('O5')]).toEqual([false, true]);
  const fight = duelOf('spearman', being('archer', 'stunned')).order('F5', 'summon G5', 6);
  expect([fight.status('G5'), fight.state.board.turn.number]).toEqual(['G5 stunned', 2]);
});

test('M11.1: a prisoner is moved by his captor, scores for him, and is freed by a friend', () => {
  const fight = skirmish({ red: { B5: 'spearman' }, blue: { G5: being('knight', 'captive'), M5: 'spearman' } });
  fight.order('G5', 'move I5');
  expect(fight.state.board.tracks.points).toEqual([1, 0]);
  expect(fight.until('move', 2).can('G5', 'move')).toBe(false);
  fight.order('M5', 'move J5').until('move', 3);
  expect([fight.status('G5'), fight.state.board.tracks.points]).toEqual(['I5', [0, 0]]);
});

test('M13.2: at any other level a polearm has −1C in place of height, and takes no harm', () => {
  for (const top of ['F5', 'G5']) {
    const hill = { terrain: { slope: ['F5'] }, levels: { 1: [top] } };
    const at = (die, how = '') => duelOf('spearman', 'archer', hill).order('F5', `attack G5 ${how}`.trim(), die);
    expect([at(4).melee, at(5).melee]).toEqual(['7/3 1:1 4 AR', '7/3 1:1 5 AW']);
    expect([at(4), at(5), at(5, 'trip')].map((fight) => fight.status('F5'))).toEqual(['F5', 'F5', 'F5']);
  }
  expect(blow('spearman', 'archer', '', 6).status('F5')).toBe('F5 wounded');
});

const CORNER = { terrain: { wall: ['H5', 'G4', 'G6'] } };

test.each([
  ['a cornered man', 'archer', 3, 'G5 stunned'],
  ['a cornered, wounded man', wounded('archer'), 5, 'G5 wounded stunned'],
  ['a stunned man', being('archer', 'stunned'), 10, 'G5 stunned'],
  ['a cornered, tough man', having('archer', 'tough'), 1, 'G5 stunned'],
  ['a cornered man whom it drives to frenzy', having('archer', 'frenzy'), 3, 'G5 frenzied stunned'],
])('M9.2: a knock-out only stuns %s', (_, target, die, status) => {
  // Against a stunned man, 10 to 1.
  const attacker = target.states ? 'guard' : 'sergeant';
  const fight = duelOf(attacker, target, CORNER).order('F5', 'attack G5 knock-out', die, 4);
  expect([fight.status('G5'), fight.piece('G5').props.sleeps]).toEqual([status, 4]);
});

test('M9.2: the man who tries a knock-out is wounded if he cannot recoil', () => {
  const fight = duelOf('sergeant', 'archer', { terrain: { wall: ['E5', 'E4', 'E6'] } });
  expect(fight.order('F5', 'attack G5 knock-out', 6).status('F5')).toBe('F5 wounded');
});

test('M9.4: a ride-by needs a hex ridden before it and one after, so it is no way to disengage', () => {
  const standing = () => skirmish({ red: { F5: rider('knight') }, blue: { F4: 'spearman' } }).until('move');
  expect([standing().can('F5', 'attack'), standing().order('F5', 'face 1').can('F5', 'attack')]).toEqual([
    false,
    false,
  ]);
  const from = (hex) => skirmish({ red: { [hex]: rider('knight') }, blue: { N4: 'spearman' } }).order(hex, 'move N5');
  expect(from('B5').can('B5', 'attack N4 ride-by')).toBe(false);
  const fight = from('C5').order('C5', 'attack N4 ride-by', 10);
  expect(new Set(fight.decision.choices.map(({ action }) => action.kind))).toEqual(new Set(['move']));
  expect([fight.answer('move O5').status('C5'), fight.rolls('melee').length]).toEqual(['O5 mounted', 1]);
});
