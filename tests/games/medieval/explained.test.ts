import { expect, test } from 'vitest';
import { being, duelOf, having, rider, skirmish, wounded } from './skirmish';

const preview = (attacker, defender, more = {}, how = '') =>
  duelOf(attacker, defender, more).until('melee').preview('F5', `attack G5 ${how}`.trim());

test('M18.8: a preview names Tough, and gives the chances that it leaves', () => {
  // At 3:1 the table has one wound, one stun and three recoils for the defender.
  const told = preview('sergeant', having('archer', 'tough'));
  expect(told).toContain('Tough: Archer (G5) ignores a recoil.');
  expect(told).toContain('Tough: for Archer (G5) a stun becomes a recoil.');
  expect(told).toContain('Chances: defender wounded 10%, defender recoils 10%, no effect 60%, attacker recoils 10%');
});

test.each([
  ['a wound', ['sergeant', wounded('sapper')], ['so a wound or a stun kills him', 'defender killed 40%']],
  [
    'a corner',
    ['sergeant', 'archer', { terrain: { wall: ['H5', 'G4', 'G6'] } }],
    ['cannot recoil', 'defender wounded 40%'],
  ],
  ['a wounded attacker', [wounded('sergeant'), 'archer'], ['Sergeant (F5) is already wounded', 'attacker killed 10%']],
  ['a tough rider', [rider('baron'), having('horse-archer', 'tough')], ['horse killed, rider recoils 10%']],
  [
    'a polearm',
    ['spearman', 'archer', { levels: { 1: ['F5'] } }],
    ['another level: “attacker wounded” becomes “no effect”'],
  ],
  [
    'a knock-out',
    ['sergeant', 'archer', {}, 'knock-out'],
    ['Knock out: “defender wounded” becomes', 'knocked out 20%'],
  ],
  [
    'fear',
    ['sergeant', having('archer', 'fear')],
    ['Fear: Sergeant (F5) must pass a test first, and has a chance of 70%'],
  ],
  ['support', ['sergeant', 'archer', { blue: { G5: 'archer', H5: 'spearman' } }], ['Spearman (H5) may yet support']],
])('a preview names what %s changes', (_, fight, lines) => {
  const told = preview(...fight);
  for (const line of lines) expect(told).toContain(line);
});

test('M5.6, M13.5, M18.3: so does the preview of a shot', () => {
  const fight = skirmish({ red: { B5: 'archer' }, blue: { H5: having('pikeman', 'fanatic', 'missile-parry') } });
  const told = fight.preview('B5', 'shoot H5');
  expect(told).toContain('Fanatic: Pikeman (H5) ignores a recoil.');
  expect(told).toContain('Chances: defender wounded 20%, defender stunned 10%, no effect 20%, miss 50%.');
  expect(told).toContain('Missile parry: Pikeman (H5) may yet deflect a hit.');
});

test('M15.6, M15.3: a morale die says whose it is, and a second roll its chance', () => {
  const blue = { K5: 'archer', N5: 'spearman', Q5: having('guard', 'faith') };
  const fight = skirmish({ red: { B5: 'longbowman' }, blue }).order('B5', 'shoot K5', 1, 10);
  expect(fight.log).toContain('Morale check, Spearman (N5): 10 (failed)');
  expect(fight.labels).toContain('Roll again, with Guard (Q5) (60% chance)');
});

test('M15.10: a rally gives its chance on its button', () => {
  // Morale 7, less 1 for the friend who is panicking.
  const fight = skirmish({ red: { F5: 'sergeant', F7: being('archer', 'panic') } }).until('rally');
  expect(fight.labels).toContain('Rally (60% chance)');
});

test('M10.1, M17.2: the log says when and why a wall ends', () => {
  const wall = (kind) =>
    skirmish({ red: { 'F4 F5 F6': 'guard' }, blue: { F12: 'crossbowman' } })
      .order('F5', `call ${kind}-wall`)
      .answer('form');
  expect(wall('shield').until('move', 3).log).toMatch(/The shield wall of Guard \(F4\).* ended as their turn began/);
  expect(wall('spear').until('melee', 3).log).toMatch(/The spear wall of Guard \(F4\).* ended as their Melee opened/);
  const { log } = wall('spear').until('fire', 2).order('F12', 'shoot F6', 4);
  expect(log).toContain('Guard (F6) dropped out of the spear wall. He was down or fleeing.');
  expect(log).toContain('Guard (F5) dropped out of the spear wall. Too few of its men stood with him.');
});

test('M7.2: the log says why a charge lapsed', () => {
  const shaken = (blue) =>
    skirmish({ red: { B5: rider('knight') }, blue })
      .order('B5', 'charge G5 F5', 10)
      .until('move', 2).log;
  expect(shaken({ G5: 'sapper' })).toMatch(
    /The charge of Knight \(F5\) lapsed\. Sapper \(\w+\) was no longer in reach\./,
  );
  expect(shaken({ G5: 'sapper', J5: 'sergeant' })).toContain(
    'The charge of Knight (F5) lapsed. Knight (F5) is honourable',
  );
});

test('M7.2, M18.5: while a phase cannot end, the prompt says who owes what, whoever is picked', () => {
  const fight = skirmish({ red: { D5: 'sapper', F9: 'sapper' }, blue: { 'G5 G9': 'pikeman' } });
  fight.order('D5', 'charge G5 F5').until('melee');
  for (const man of ['F9', 'D5']) {
    expect([fight.can(man, 'attack'), fight.labels.includes('End turn')]).toEqual([true, false]);
    expect(fight.prompt).toMatch(/^M7.2 .*Sapper \(F5\) charged, and must attack before the turn can end\.$/);
  }
  const hater = skirmish({ red: { D5: having('sapper', 'hatred') }, blue: { G5: 'pikeman' } });
  expect(hater.prompt).toMatch(/^M18.5 .*Sapper \(D5\) must charge before this phase can end\.$/);
});

test('the buttons for mounting, jumping and doors give the MP that they then cost', () => {
  const position = { red: { F5: 'man-at-arms', E5: 'horse' }, terrain: { door: ['G5'], marsh: ['F6'] } };
  for (const [order, label, mp] of [
    ['mount', 'Mount', 3],
    ['jump', 'Jump', 2],
    ['work', 'Open', 1],
  ] as const) {
    const fight = skirmish(position).until('move');
    const [{ option, values }] = fight.offers('F5', order)[0].picks;
    expect(fight.say({ key: option, values })).toBe(`${label} (${mp} MP)`);
    expect(fight.answer(order, 1).state.vars.done[fight.piece('F5').id].spent).toBe(mp);
  }
});
