import { expect, test } from 'vitest';
import { being, duelOf, having, rider, skirmish, wounded } from './skirmish';

const moving = (position) => skirmish(position).until('move');

test('M3.3, M1.2: the higher roll with its best leader chooses, and ties are rolled again', () => {
  const fight = skirmish({ red: { F5: 'sergeant', B9: 'baron' }, blue: { Z5: 'sergeant' }, initiative: [4, 5, 3, 5] });
  expect([fight.rolls('initiative').length, fight.asked, fight.decision.side]).toEqual([4, 'firstPlayer', 1]);
  expect(fight.answer('playSecond').state.board.turn).toEqual({ number: 1, side: 0 });
  expect(fight.log).toContain('Blue won the initiative, and chose to play second.');
});

test('M3.1, M3.2: a round is a turn for each side, and phases with nothing to decide pass', () => {
  const fight = skirmish({
    red: { F5: 'longbowman', F9: 'spearman', F12: 'knight' },
    blue: { J9: 'archer', G12: 'guard' },
  });
  const asked = Array.from({ length: 9 }, () => [fight.decision.side, fight.asked, fight.skip()].slice(0, 2).join(' '));
  expect(asked.slice(0, 5)).toEqual(['0 fire', '0 charge', '0 move', '1 lastShots', '0 melee']);
  expect(asked[5]).toBe('1 fire');
  expect(skirmish({}).skip().skip().asked).toBe('firstPlayer');
});

test('M4.1, M2.1, M2.7: a move may have several legs, and ends when another man moves', () => {
  const fight = moving({ red: { F5: 'spearman', F9: wounded('spearman') } });
  expect([fight.cost('F5', 'L5'), fight.cost('F5', 'M5')]).toEqual([6, undefined]);
  expect([fight.cost('F9', 'I9'), fight.cost('F9', 'J9')]).toEqual([3, undefined]);
  fight.order('F5', 'move H5');
  expect([fight.cost('F5', 'L5'), fight.cost('F5', 'M5')]).toEqual([4, undefined]);
  expect(fight.refusal('M5')).toBe('M4.1 Spearman (H5) has no way to M5 within 4 MP.');
  expect(fight.order('F9', 'move G9').can('F5', 'move')).toBe(false);
});

test('M4.1: a whole move always buys one step', () => {
  expect(moving({ red: { F5: wounded('knight') }, terrain: { marsh: ['G5'] } }).cost('F5', 'G5')).toBe(2);
});

test.each([
  ['road', 1, 1],
  ['bridge', 1, 1],
  ['scrub', 2, 4],
  ['tree', 2, undefined],
  ['slope', 2, 4],
  ['marsh', 3, 4],
  ['shallow-water', 3, 4],
  ['deep-water', 5, undefined],
  ['moat', 5, undefined],
  ['filled-moat', 2, undefined],
  ['rubble', 2, undefined],
  ['floor', 1, undefined],
  ['doorway', 1, 2],
  ['window', 4, undefined],
  ['stairs', 2, undefined],
  ['battlement', 1, undefined],
  ['wall', undefined, undefined],
  ['door', undefined, undefined],
  ['hut', 1, undefined],
  ['wagon', 3, undefined],
  ['stakes', 4, undefined],
])('M4.2, M20.1: %s costs %s on foot and %s on horseback', (terrain, foot, horse) => {
  const fight = moving({ red: { F5: 'spearman', F9: 'horse-archer' }, terrain: { [terrain]: ['G5', 'G9'] } });
  expect([fight.cost('F5', 'G5'), fight.cost('F9', 'G9')]).toEqual([foot, horse]);
});

test('M4.2: deep water is closed to armour, and nobody shoots from it', () => {
  const fight = skirmish({
    red: { F5: 'sergeant', F9: 'archer' },
    blue: { K9: 'spearman' },
    terrain: { moat: ['G5', 'F9'] },
  });
  expect([fight.can('F9', 'shoot'), fight.until('move').cost('F5', 'G5')]).toEqual([false, undefined]);
});

test('M4.2: a door opens for 1 MP, but not to the enemy of its fort', () => {
  const position = { red: { F5: 'spearman' }, terrain: { door: ['G5'] } };
  const fight = skirmish(position).order('F5', 'work G5');
  expect([fight.cost('F5', 'K5'), fight.cost('F5', 'L5')]).toEqual([5, undefined]);
  expect(moving({ ...position, sides: [{}, { fort: ['G5'] }] }).can('F5', 'work')).toBe(false);
});

test('M4.3, M1.4: slopes link levels, and a ledge parts men who are adjacent', () => {
  const levels = { 1: ['G5', 'G9'] };
  const fight = moving({ red: { 'F5 F9': 'spearman' }, terrain: { slope: ['F5'] }, levels });
  expect([fight.cost('F5', 'G5'), fight.cost('F9', 'G9')]).toEqual([1, undefined]);
  expect(duelOf('sergeant', 'sergeant', { levels }).until('melee').can('F5', 'attack')).toBe(false);
});

test('M4.4, M1.1, M11.3: friends on foot and the fallen can be crossed, but not stopped on', () => {
  const past = (side, other, mover: any = 'spearman') => {
    const fight = moving({ red: { F5: mover }, [side]: { ...(side === 'red' && { F5: mover }), G5: other } });
    return [fight.cost('F5', 'G5'), fight.cost('F5', 'H5')];
  };
  expect(past('red', 'spearman')).toEqual([undefined, 2]);
  expect(past('red', rider('knight'))).toEqual([undefined, 3]);
  expect(past('blue', 'spearman')).toEqual([undefined, 3]);
  expect(past('blue', being('spearman', 'stunned'))).toEqual([undefined, 2]);
  expect(past('red', 'spearman', rider('knight'))[1]).toBe(3);
  const walled = moving({
    red: { F5: 'spearman', G5: being('archer', 'prone') },
    terrain: { wall: ['F4', 'G4', 'F6', 'G6'] },
  });
  expect(walled.cost('F5', 'H5')).toBe(3);
});

test('M4.4, M5.2: a man shot in a friend’s hex goes back to suffer it', () => {
  const fight = skirmish({ red: { E5: 'spearman', G5: 'pikeman' }, blue: { G11: 'longbowman' } });
  fight.order('E5', 'move I5').answer('shoot G5', 2).skip();
  expect(fight.status('E5')).toBe('F5 wounded');
});

test('M4.6, M2.5: a rider has his horse’s 12 MP, and pays to turn beyond his front', () => {
  const fight = moving({ red: { F5: rider('knight') } });
  expect(['R5', 'S5', 'F6', 'E6', 'E5'].map((hex) => fight.cost('F5', hex))).toEqual([12, undefined, 1, 2, 3]);
  expect(fight.order('F5', 'move F6').piece('F5').facing).toBe(1);
  expect(fight.order('F5', 'face 3').cost('F5', 'A6')).toBe(5);
  expect(duelOf(rider('knight', 'west'), 'archer').until('melee').can('F5', 'attack')).toBe(false);
});

test('M2.6: dismounting and mounting cost 3 MP, end the move, and need room from the enemy', () => {
  const fight = skirmish({ red: { F5: rider('knight') } }).order('F5', 'dismount G5');
  expect([fight.status('F5'), fight.typesAt('F5'), fight.can('F5', 'move')]).toEqual(['G5', ['horse'], false]);
  fight.until('move', 3).order('F5', 'mount F5');
  expect([fight.status('F5'), fight.typesAt('F5')]).toEqual(['F5 mounted', ['knight']]);
  expect(duelOf(rider('knight'), 'archer').until('move').can('F5', 'dismount')).toBe(false);
  expect(moving({ red: { F5: 'spearman', G5: 'horse' } }).can('F5', 'mount')).toBe(false);
});

test('M4.7: results against the attacker are ignored, and each enemy strikes once a turn', () => {
  const fight = duelOf('archer', 'sergeant').order('F5', 'move F4').answer('strike', 7);
  expect([fight.melee, fight.status('G5'), fight.status('F5')]).toEqual(['11/3 3:1 7 AW', 'G5', 'F4']);
  expect(fight.order('F5', 'move F2').status('F5')).toBe('F2');
});

test('M4.7, M11.3: a wound ends the move, with no advance; the prone do not strike', () => {
  const fight = duelOf('archer', 'sergeant').order('F5', 'move B5').answer('strike', 1);
  expect([fight.status('F5'), fight.asked]).toEqual(['F5 wounded', 'move']);
  expect(duelOf('archer', being('sergeant', 'prone')).order('F5', 'move B5').status('F5')).toBe('B5');
});

test('M4.9: a group keeps its shape', () => {
  const fight = skirmish({ red: { 'F5 F7 E5': 'spearman', F14: 'spearman' } }).order('F5', 'call march');
  fight.answer('drop F7').answer('join F7').answer('march J5');
  expect(['F5', 'F7', 'E5', 'F14'].map((hex) => fight.status(hex))).toEqual(['J5', 'J7', 'I5', 'F14']);
});

test('M7.1: a charge needs its distance, open ground and a straight finish', () => {
  const ends = (man, from, terrain?) =>
    skirmish({ red: { [from]: man }, blue: { J5: 'pikeman' }, terrain }).can(from, 'charge J5 I5');
  expect([ends('spearman', 'G5'), ends('spearman', 'H5'), ends('spearman', 'C5'), ends('spearman', 'B5')]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect([ends(rider('knight'), 'E5'), ends(rider('knight'), 'F5')]).toEqual([true, false]);
  expect(ends('spearman', 'G5', { scrub: ['H5'] })).toBe(false);
  // He does not ride past a man in order to charge his back.
  const past = skirmish({ red: { F5: rider('knight') }, blue: { H5: 'pikeman' } });
  expect(past.can('F5', 'charge H5 I5')).toBe(false);
});

test('M7.1, M7.2: a charger moves no more and must attack, at +1C on foot', () => {
  const fight = skirmish({ red: { D5: 'spearman' }, blue: { G5: 'pikeman' } }).order('D5', 'charge G5 F5');
  expect(fight.until('move').can('D5', 'move')).toBe(false);
  expect(fight.until('melee').decision.choices.map(({ action }) => action.kind)).not.toContain('finish');
  expect(fight.answer('attack G5', 7).melee).toBe('7/8 1:1 7 –');
});

test('M7.1, M7.2: nobody charges after shooting, and a hit on the way stops a charge', () => {
  const shooter = skirmish({ red: { D5: 'archer' }, blue: { G5: 'pikeman' } }).order('D5', 'shoot G5', 10);
  expect(shooter.asked).toBe('move');
  const fight = skirmish({ red: { B5: 'spearman' }, blue: { G5: 'longbowman' } }).order('B5', 'charge G5 F5');
  expect(fight.answer('shoot D5', 2).status('B5')).toBe('D5 wounded');
});

test('M11.3: standing costs 3 MP, or 4 in armour, and comes before any move', () => {
  const fight = moving({ red: { F5: being('spearman', 'prone'), F9: being('sergeant', 'prone') } });
  expect(fight.can('F5', 'move')).toBe(false);
  expect([fight.order('F5', 'stand').cost('F5', 'I5'), fight.cost('F5', 'J5')]).toEqual([3, undefined]);
  expect([fight.order('F9', 'stand').cost('F9', 'H9'), fight.cost('F9', 'I9')]).toEqual([2, undefined]);
});

test('M11.2: fatigue costs 1 MP and 1 on the roll, until a turn of rest', () => {
  const tired = being('sergeant', 'fatigued');
  expect(duelOf(tired, 'archer').order('F5', 'attack G5', 6).melee).toBe('11/3 3:1 7 AW');
  const fight = moving({ red: { 'F5 F9': tired } });
  expect([fight.cost('F5', 'K5'), fight.cost('F5', 'L5')]).toEqual([5, undefined]);
  fight.order('F5', 'move G5').until('move', 2);
  expect([fight.status('F5'), fight.status('F9')]).toEqual(['G5 fatigued', 'F9']);
});

test.each([
  [6, 'I5 mounted'],
  [7, 'stunned'],
  [9, 'I5 wounded'],
])('M12.1: a rider’s modifiers are not doubled, and a %i leaves him %s', (die, status) => {
  const fight = skirmish({ red: { F5: 'horse-archer' }, terrain: { moat: ['G5', 'H5'] } });
  expect(fight.order('F5', 'jump I5', die).status('F5')).toContain(status);
  expect(fight.typesAt('F5').includes('horse')).toBe(die === 7);
  expect(fight.typesAt('I5').includes('dead-horse')).toBe(die === 9);
});

test('M12.1, M12.2: a jump goes down at most two levels, over nothing higher, and must clear something', () => {
  const from = (level, more = {}) =>
    moving({ red: { F5: having('spearman', 'athletics') }, levels: { [level]: ['F5'] }, ...more });
  expect(from(2).order('F5', 'jump G5', 6).total('jump')).toBe('8 across');
  expect([from(3).can('F5', 'jump G5'), from(0).can('F5', 'jump')]).toEqual([false, false]);
  expect(from(0, { terrain: { hut: ['G5'] } }).can('F5', 'jump H5')).toBe(false);
  expect(from(0, { terrain: { marsh: ['G5'] }, blue: { G5: 'archer' } }).can('F5', 'jump H5')).toBe(false);
  const wide = from(0, { terrain: { moat: ['G5', 'H5', 'I5', 'J5'] } });
  expect([wide.can('F5', 'jump K5'), wide.can('F5', 'jump L5')]).toEqual([true, false]);
});

test('M12.3: a climb gains a level a turn, and a fall loses them', () => {
  const wall = () =>
    skirmish({ red: { F5: having('sergeant', 'climber') }, terrain: { battlement: ['G5'] }, levels: { 2: ['G5'] } });
  const fight = wall().order('F5', 'climb G5', 3);
  expect(fight.status('F5')).toBe('F5 climbing');
  expect(fight.until('move', 3).order('F5', 'climb G5', 8).status('F5')).toBe('F5 climbing');
  expect(fight.until('move', 5).order('F5', 'climb G5', 3).status('F5')).toBe('G5');
  expect(wall().order('F5', 'climb G5', 3).until('move', 3).order('F5', 'climb G5', 9).status('F5')).toBe('F5 stunned');
  expect(wall().order('F5', 'climb G5', 10).status('F5')).toBe('F5 wounded');
});
