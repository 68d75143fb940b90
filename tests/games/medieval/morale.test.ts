import { expect, test } from 'vitest';
import { being, duelOf, having, rider, skirmish, wounded } from './skirmish';

/** A red longbowman kills the blue archer in K5. The dice that follow are for the checks. */
function loss(blue, dice: number[] = [], { red = {}, victim = 'archer' as any, ...more }: any = {}) {
  const fight = skirmish({ red: { B5: 'longbowman', ...red }, blue: { K5: victim, ...blue }, ...more });
  return fight.order('B5', 'shoot K5', 1, ...dice);
}
const captain = { type: 'archer', grade: 'captain' };
const near = { red: { N3: 'pikeman' } };

test('M15.4: a death is checked within 3, a leader’s within 6, and by the active only', () => {
  const friends = { 'N5 O5 Q5 R5': 'guard', L5: being('guard', 'stunned') };
  expect(loss(friends).tested()).toEqual(['N5']);
  expect(loss(friends, [], { victim: captain }).tested()).toEqual(['N5', 'O5', 'Q5']);
});

test('M15.4: nobody checks twice in a phase', () => {
  const fight = loss({ N5: 'guard', M7: 'archer' }, [], { red: { B7: 'longbowman' } });
  expect(fight.order('B7', 'shoot M7', 1).tested()).toEqual(['N5', 'M7']);
});

test.each([
  ['nothing', {}, {}, 6],
  ['a dead friend within 2', { M5: 'spearman' }, {}, 5],
  ['night', {}, { night: true, red: { B5: having('longbowman', 'marksman') } }, 5],
  ['a wound', { N5: wounded('spearman') }, {}, 5],
  ['more enemies', {}, { red: { 'N3 N7': 'pikeman' } }, 5],
  ['more friends', { Q5: 'guard' }, near, 7],
  ['a doorway', {}, { terrain: { doorway: ['N5'] } }, 9],
  ['stakes', {}, { terrain: { stakes: ['O5'] } }, 9],
  ['a fort', { N5: wounded('archer') }, { terrain: { doorway: ['N5'] }, sides: [{}, { fort: ['N5'] }] }, 9],
  ['a routed friend', { Q5: being('guard', 'rout') }, {}, 4],
  ['a panicking friend', { Q5: being('guard', 'panic') }, {}, 5],
  ['a routed enemy', {}, { red: { N3: being('guard', 'rout') } }, 8],
  ['a panicking enemy', {}, { red: { N3: being('guard', 'panic') } }, 7],
  ['a dead leader', {}, { victim: captain }, 5],
])('M15.5, M15.6: stress from %s', (_, blue, more, needed) => {
  expect(loss({ ...('M5' in blue ? {} : { N5: 'spearman' }), ...blue }, [], more).needed()).toBe(needed);
});

test('M15.7, M15.8: a failed check is panic, and he runs until 6 from the enemy', () => {
  const fight = loss({ N5: 'spearman' }, [7], near);
  const gap = fight.setting.map.grid.distance(fight.piece('N5').hex, fight.hex('N3'));
  expect([fight.piece('N5').markers, gap]).toEqual([['panic'], 6]);
  expect(fight.until('move', 2).can('N5', 'move')).toBe(false);
  expect(fight.until('move', 3).piece('N5').markers).toEqual([]);
});

test('M15.8, M15.2: in command he panics where he stands, and fights a column worse', () => {
  expect(loss({ N5: 'spearman', Q5: 'sergeant' }, [8], near).status('N5')).toBe('N5 panic');
  expect(duelOf('sergeant', being('archer', 'panic')).order('F5', 'attack G5', 10).melee).toBe('11/3 4:1 10 –');
  expect(
    duelOf(being('sergeant', 'panic'), 'archer', { red: { F5: being('sergeant', 'panic'), E5: 'baron' } }).order(
      'F5',
      'attack G5',
      10,
    ).melee,
  ).toBe('11/3 2:1 10 –');
});

test('M15.7, M15.9, M1.6: a second failure is rout; he runs for home each turn, and leaves for a point', () => {
  const fight = loss({ N5: being('spearman', 'panic') }, [7]);
  expect(fight.status('N5')).toMatch(/^T\d+ rout$/);
  expect(fight.until('move', 2).status('N5')).toMatch(/^Z\d+ rout$/);
  expect([fight.until('move', 4).status('N5'), fight.state.board.tracks.points]).toEqual(['fled', [2, 0]]);
});

test('M15.9, M15.4: flight provokes blows at defence −1C, and a rout shakes those who see it', () => {
  const fight = skirmish({ red: { F5: being('archer', 'rout') }, blue: { G5: 'sergeant' } });
  expect(fight.answer('strike', 10).melee).toBe('11/3 4:1 10 –');
  expect(loss({ N5: being('spearman', 'panic'), Q5: 'guard' }, [7]).tested()).toHaveLength(2);
});

test('M15.1, M15.2, M16.5: a radius comes from the grade, and grows with staff', () => {
  const reach = (leader, staff = {}) => {
    return (column) => {
      const fight = skirmish({ red: { B5: leader, ...staff, [`${column}5 ${column}6`]: 'spearman' } });
      return fight.until('move').can(`${column}5`, 'call shield-wall');
    };
  };
  const limits = (drilled, inside, outside) => [drilled(inside), drilled(outside)];
  const graded = (grade) => ({ type: 'archer', grade });
  // The second man of each pair is a hex further off than the first.
  expect(limits(reach(graded('lieutenant')), 'D', 'E')).toEqual([true, false]);
  expect(limits(reach(graded('captain')), 'G', 'H')).toEqual([true, false]);
  expect(limits(reach(graded('general')), 'J', 'K')).toEqual([true, false]);
  expect(limits(reach(graded('king')), 'M', 'N')).toEqual([true, false]);
  expect(limits(reach('sergeant', { A5: having('archer', 'staff') }), 'G', 'H')).toEqual([true, false]);
  expect(limits(reach('sergeant', { 'A5 A4': having('archer', 'staff') }), 'I', 'J')).toEqual([true, false]);
  expect(reach(being('sergeant', 'stunned'))('D')).toBe(false);
});

test('M16.5: staff add 1 to initiative and to a rally', () => {
  const red = { F5: 'sergeant', E5: having('pikeman', 'staff'), F9: being('archer', 'panic') };
  const fight = skirmish({ red }).order('F5', 'rally', 8);
  expect(fight.log).toContain('Red: 13, with 3 for leadership.');
  expect([fight.needed('rally'), fight.status('F9')]).toEqual([8, 'F9']);
});

test('M15.3: standards give +2 once, and only in command', () => {
  const standards = { 'P5 P6': having('guard', 'standard-bearer'), N5: 'spearman' };
  expect([loss({ ...standards, Q5: 'sergeant' }).needed(), loss(standards).needed()]).toEqual([8, 6]);
});

test('M15.3: a musician gives one more roll, once a round', () => {
  const fight = loss({ 'N5 M6': 'spearman', P5: having('guard', 'musician'), O5: 'sergeant' }, [10]);
  fight.answer('retest', 1, 10);
  expect([fight.status('N5'), fight.status('M6')]).toEqual(['N5', 'M6 panic']);
});

test('M15.10, M15.6: a leader who moved cannot rally, and a failed rally harms nobody', () => {
  const position = { red: { F5: 'sergeant', G5: being('archer', 'panic') }, blue: { J5: 'pikeman' } };
  expect(skirmish(position).order('F5', 'move F6').until('rally').state.board.turn.number).toBe(2);
  const fight = skirmish(position).order('F5', 'rally', 10);
  expect([fight.status('F5'), fight.status('G5')]).toEqual(['F5', 'G5 panic']);
});

test('M16.1: an irregular who has fallen back cannot attack that turn', () => {
  const driven = (type) => {
    const fight = skirmish({ red: { E5: type }, blue: { E10: 'longbowman', H5: being('archer', 'stunned') } });
    fight.manual = true;
    fight.order('E5', 'move F5').answer('atWill', 5).answer('recoil G5');
    return fight.until('melee').can('E5', 'attack');
  };
  expect([driven('javelinman'), driven('spearman')]).toEqual([false, true]);
});

test('M16.2, M16.1, M10.1: elites form a shield wall unled, regulars in command, irregulars never', () => {
  const forms = (type, leader) =>
    skirmish({ red: { 'F5 F6': type, D5: leader } })
      .until('move')
      .can('F5', 'call shield-wall');
  expect([forms('guard', 'archer'), forms('spearman', 'archer'), forms('spearman', 'baron')]).toEqual([
    true,
    false,
    true,
  ]);
  expect([forms('javelinman', 'baron'), forms('pikeman', 'baron')]).toEqual([false, false]);
});

test('M10.1: a shield wall gives cover 3 for a cycle, neither moves nor attacks, and needs two', () => {
  const wall = () =>
    skirmish({ red: { 'F5 F4': 'guard' }, blue: { G5: 'spearman', F12: 'crossbowman' } })
      .order('F5', 'call shield-wall')
      .answer('form');
  const fight = wall();
  expect([fight.can('F5', 'move'), fight.until('melee').state.board.turn.number]).toEqual([false, 2]);
  expect(fight.order('F12', 'shoot F5', 10).total()).toBe('14 miss');
  expect(fight.until('move', 3).status('F5')).toBe('F5');
  const broken = wall().until('fire', 2).order('F12', 'shoot F5', 1);
  expect([broken.status('F5'), broken.status('F4')]).toEqual(['F5 stunned', 'F4']);
});

test('M16.3: the undisciplined must charge rather than shoot, shake their target, and advance', () => {
  const fight = skirmish({ red: { D5: { type: 'berserker', weapon: 'sling' } }, blue: { G5: 'spearman' } });
  expect([fight.asked, fight.decision.choices.every(({ action }) => action.kind === 'charge')]).toEqual([
    'charge',
    true,
  ]);
  expect(fight.answer('charge G5 F5').tested()).toEqual(['G5']);
  fight.order('D5', 'attack G5', 2);
  expect(new Set(fight.decision.choices.map(({ action }) => action.kind))).toEqual(new Set(['advance']));
});

test('M16.4: the honourable spare the stunned and the fleeing', () => {
  const spared = ['stunned', 'panic', 'rout'].map((state) =>
    duelOf('knight', being('archer', state)).until('melee').can('F5', 'attack'),
  );
  expect(spared).toEqual([false, false, false]);
});

test('M16.4: an honourable man must duel, others stay out of it, and a win raises his Morale', () => {
  const fight = skirmish({
    red: { F5: rider('baron'), F4: 'spearman', F9: 'spearman' },
    blue: { G5: 'knight', G9: 'spearman' },
  });
  fight.order('F5', 'challenge G5');
  expect([fight.status('G5'), fight.can('F4', 'attack')]).toEqual(['G5 duelling', false]);

  expect(duelOf('guard', 'archer').order('F5', 'challenge G5').answer('refuse').status('G5')).toBe('G5');
  const won = duelOf('knight', 'archer').order('F5', 'challenge G5').answer('accept').order('F5', 'attack G5', 3);
  expect([won.status('F5'), won.piece('F5').props.duelsWon]).toEqual(['F5', 1]);
});

test('M16.4: a duel lapses beyond 3 hexes', () => {
  const fight = duelOf('knight', 'archer').order('F5', 'challenge G5').answer('accept').until('move', 2);
  fight.order('G5', 'disengage H5').order('G5', 'move J5');
  expect([fight.status('F5'), fight.piece('F5').props.duelsWon]).toEqual(['F5', undefined]);
});

test('M17.1: a polearm or pike in command, or elite, braces for double DEF', () => {
  const charged = (blue, ...dice) =>
    skirmish({ red: { B5: rider('man-at-arms') }, blue })
      .order('B5', 'charge G5 F5', ...dice)
      .order('B5', 'attack G5', 10);
  expect(charged({ G5: 'guard' }, 1, 8).melee).toBe('18/18 3:1 10 –');
  expect(charged({ G5: 'guard' }, 1, 9).melee).toBe('18/9 4:1 10 –');
  expect(charged({ G5: 'pikeman', J5: 'sergeant' }).melee).toBe('18/36 2:1 10 –');
});

const spears = (blue) =>
  skirmish({ red: { 'F4 F5 F6': 'guard' }, blue })
    .order('F5', 'call spear-wall')
    .answer('form 0');

test('M17.2: a spear wall attacks a column worse, and guards its front but not its rear', () => {
  const fight = spears({ 'G5 E5': 'sergeant', 'N4 A4': 'longbowman' });
  expect(fight.order('F5', 'attack G5', 10).melee).toBe('10/9 <1:1 10 –');
  expect(fight.until('fire', 2).order('N4', 'shoot F4', 10).total()).toBe('13 miss');
  expect(fight.order('A4', 'shoot F4', 10).total()).toBe('11 miss');
  fight.until('melee');
  expect(
    [fight.preview('G5', 'attack F5'), fight.preview('E5', 'attack F5')].map((it) => /at (\S+)/.exec(it)![1]),
  ).toEqual(['<1:1', '1:1']);
});

test('M17.2: it pays 1 MP more a hex, cannot charge, and ends if fewer than three close up', () => {
  const fight = spears({ K5: 'pikeman' }).until('fire', 3);
  expect([fight.asked, fight.cost('F4', 'I4'), fight.cost('F4', 'J4')]).toEqual(['move', 6, undefined]);
  expect(fight.order('F4', 'move I4').status('F5')).toBe('F5 spear-wall');
  expect(fight.until('melee').log).toContain('Guard (F5) dropped out of the spear wall.');
});

test.each([
  [8, 'E4 spear-wall'],
  [10, 'E4'],
])('M17.3: a member who recoils and rolls %i is left as %s', (die, status) => {
  const fight = spears({ G4: rider('baron', 'west') }).until('melee', 2);
  fight.manual = true;
  fight.order('G4', 'attack F4').answer('finish', 2).answer('recoil E4', die);
  expect(fight.status('F4')).toBe(status);
});

test('M18.1: the undaunted skip the rout count, and only panic', () => {
  const fight = loss({ L5: { type: 'peasant', traits: ['undaunted'], states: ['panic'], strength: 1 } }, [10], {
    victim: captain,
  });
  expect([fight.tested(), fight.piece('L5').markers]).toEqual([['L5'], ['panic']]);
});

test('M18.2, M18.9: the stubborn rally once they have run, and the tough run too', () => {
  const fight = loss({ N5: having('housecarl', 'stubborn') }, [10], near);
  expect([fight.piece('N5').markers, fight.status('N5') === 'N5']).toEqual([[], false]);
});

test('M18.3: a fanatic neither rolls nor recoils', () => {
  expect(loss({ N5: having('spearman', 'fanatic') }).tested()).toEqual([]);
  expect(duelOf('sergeant', having('archer', 'fanatic')).order('F5', 'attack G5', 3).status('G5')).toBe('G5');
});

test('M18.4: faith gives a second roll, or a gift that lasts until the next Recovery', () => {
  expect(
    loss({ N5: 'spearman', Q5: having('guard', 'faith') }, [10])
      .answer('retest', 1)
      .status('N5'),
  ).toBe('N5');
  const fight = skirmish({ red: { F5: having('pikeman', 'faith'), 'I5 J5': 'pikeman' } }).skip();
  expect(() => fight.answer('bless J5 fanatic')).toThrow();
  expect(fight.answer('bless I5 fanatic').until('move', 3).status('I5')).toBe('I5 fanatic');
  expect(fight.until('move', 4).status('I5')).toBe('I5');
});

test('M18.5: hatred gives a column against those named, compels a charge, and gives no quarter', () => {
  const hater = { type: 'sergeant', hates: ['archer'] };
  const fight = duelOf(hater, being('archer', 'stunned')).until('melee');
  expect([fight.can('F5', 'summon'), fight.can('F5', 'attack G5 knock-out')]).toEqual([false, false]);
  expect(duelOf(hater, 'archer').order('F5', 'attack G5', 10).melee).toBe('11/3 4:1 10 –');
  const choice = skirmish({ red: { D5: hater }, blue: { G5: 'archer', D9: 'pikeman' } });
  expect(new Set(choice.decision.choices.map(({ action }) => action.target))).toEqual(new Set([choice.piece('G5').id]));
  const forced = duelOf(hater, 'archer').order('F5', 'attack G5', 4);
  expect(new Set(forced.decision.choices.map(({ action }) => action.kind))).toEqual(new Set(['advance']));
});

test('M18.6: fear costs an attacker who fails his attack, and shakes those it charges', () => {
  const fight = duelOf('sergeant', having('archer', 'fear')).order('F5', 'attack G5', 8);
  expect([fight.rolls('melee'), fight.status('F5'), fight.state.board.turn.number]).toEqual([[], 'F5', 2]);
  expect(duelOf('sergeant', having('archer', 'fear')).order('F5', 'attack G5', 7, 10).rolls('melee')).toHaveLength(1);
  const charge = skirmish({ red: { D5: having('spearman', 'fear') }, blue: { G5: 'pikeman' } });
  expect(charge.order('D5', 'charge G5 F5').tested()).toEqual(['G5']);
});

test('M18.7: the first harm tells, and then he is half as strong again and shrugs off stuns', () => {
  const fight = duelOf(rider('knight'), having('spearman', 'frenzy')).order('F5', 'attack G5', 1);
  expect(fight.status('G5')).toBe('G5 wounded frenzied');
  expect(fight.until('melee', 2).order('G5', 'attack F5', 10).melee).toBe('6/14 <1:1 10 –');
  fight.until('melee', 3).order('F5', 'attack G5', 4);
  expect([fight.melee, fight.status('G5')]).toEqual(['24/6 4:1 4 DR', 'G5 wounded frenzied']);
});

test('M18.8, M18.9: the tough ignore a recoil, and a tough rider still loses his horse', () => {
  expect(duelOf('sergeant', 'housecarl').order('F5', 'attack G5', 1).status('G5')).toBe('G5');
  const fight = duelOf(rider('baron'), having('horse-archer', 'tough')).order('F5', 'attack G5', 2);
  expect([fight.typesAt('G5'), fight.piece('G5').markers]).toEqual([['dead-horse'], []]);
});

test('M16.1: a recoil costs an irregular his next attack, and only that one', () => {
  const attacksIn = (fight, man, turn) => fight.until('melee', turn).can(man, 'attack');
  const driven = (type) => {
    const fight = skirmish({ red: { F5: 'sergeant' }, blue: { G5: type } });
    fight.manual = true;
    return fight.order('F5', 'attack G5', 2).answer('recoil H5').answer('advance G5');
  };
  expect(attacksIn(driven({ type: 'javelinman', quality: 'regular' }), 'G5', 2)).toBe(true);
  const beaten = driven('javelinman');
  expect([attacksIn(beaten, 'G5', 2), attacksIn(beaten, 'G5', 4)]).toEqual([false, true]);

  // Thrown back from an attack of his own, he loses the one after it.
  const repulsed = duelOf('javelinman', 'spearman');
  repulsed.manual = true;
  repulsed.order('F5', 'attack G5', 2).answer('recoil E5').answer('advance F5');
  expect([attacksIn(repulsed, 'F5', 3), attacksIn(repulsed, 'F5', 5)]).toEqual([false, true]);
});

test('M16.1: nor can he charge meanwhile, and a click on him says so', () => {
  const fight = skirmish({ red: { F5: 'sergeant', N9: 'pikeman' }, blue: { G5: 'javelinman', Q9: 'pikeman' } });
  fight.manual = true;
  fight.order('F5', 'attack G5', 2).answer('recoil H5').answer('advance G5').until('charge', 2);
  expect([fight.asked, fight.refusal('H5')]).toEqual(['charge', expect.stringMatching(/^M16.1 .*irregular/)]);
});

test('M18.5: hatred gives its column in defence too, against those named only', () => {
  const hater = { type: 'archer', hates: ['sergeant'] };
  const against = (type) =>
    skirmish({ red: { F5: type, A9: 'sergeant' }, blue: { G5: hater } }).order('F5', 'attack G5', 10).melee;
  expect([against('sergeant'), against('guard')]).toEqual(['11/3 2:1 10 –', '10/3 3:1 10 –']);
});

test('M16.4, M10.2: an honourable man does not support an attack on the helpless', () => {
  const supports = (helper) =>
    skirmish({ red: { F5: 'sapper', E5: helper }, blue: { G5: being('sergeant', 'stunned') } })
      .until('melee')
      .can('F5', 'attack G5 together');
  expect([supports('guard'), supports(having('guard', 'honourable'))]).toEqual([true, false]);
});

test('M13.8, M18.6: when fear holds back a fierce lead, his column goes with him', () => {
  const fight = skirmish({ red: { D5: 'guard', J5: 'sapper' }, blue: { G5: having('archer', 'fear') } });
  fight.order('D5', 'charge G5 F5').order('J5', 'charge G5 H5').order('D5', 'attack G5 fierce', 10, 1, 10);
  expect(fight.melee).toBe('5/3 2:1 10 –');
});
