import { describe, expect, test } from 'vitest';
import { melee, position, shot } from './position';

// A refused click names the rule and the true cause.

describe('ordering', () => {
  const army = (card, dice) =>
    position({
      south: { B6: 'archers', F6: 'auxilia + leader', G6: 'medium-infantry', H8: '1 camels', K6: 'archers' },
      north: { F2: 'auxilia' },
    }).play(card, dice);

  test.each([
    ['two-left', [], 'F6', /^A4.2 .*outside the section/],
    ['two-left', [], 'F2', /^A3.2 .*belongs to north/],
    ['two-left', [], 'A1', /^A3.2 Name every piece/],
    ['two-centre', ['F6'], 'F6', /^A3.3 .*already ordered/],
    ['all-sections', ['F6'], 'G6', /^A4.5 .*used up/],
    ['light-orders', [], 'G6', /^A4.7 Light Orders cannot order Medium infantry/],
    ['light-orders', [], 'leader F6', /^A4.7 Light Orders cannot order Leader/],
    ['quick-march', ['F6'], 'B6', /^A4.1 .*not next to/],
    ['quick-march', [], 'H8', /^A4.16 Quick March cannot order Camels/],
    ['generals-lead', ['F6'], 'B6', /^A4.1 .*not next to/],
    ['generals-lead', [], 'leader F6', /^A4.11 .*goes with his unit. Pick the unit at F6/],
  ])('under %s, after %j, %s', (card, picked, click, words) => {
    expect(
      army(card)
        .pick(...picked)
        .refusal(click),
    ).toMatch(words);
  });

  test('before a card is played', () => {
    expect(melee('auxilia', 'auxilia').refusal('F6')).toMatch(/^A3.2 Play a card first/);
  });

  test('under Surge and Regroup', () => {
    expect(army('surge', 'LSSSS').refusal('G6')).toMatch(/^A4.18 No die is left/);
    const battle = position({ south: { F6: '1 auxilia + leader', G6: '1 camels', K6: '1 archers' } });
    battle.play('regroup', 'LSSSS');
    expect(battle.refusal('G6')).toMatch(/^A4.22 No die is left/);
    expect(battle.refusal('K6')).toMatch(/^A4.22 Only a weakened unit with or beside a leader/);
  });

  test('under a mirrored General’s Lead', () => {
    const battle = position({ south: { B8: 'auxilia', K8: 'auxilia' }, north: { B2: 'auxilia + leader' } }).endTurn();
    battle.play('generals-lead').order('B2').endTurn();
    expect(battle.play('mirror').refusal('K8')).toMatch(/^A4.14 .*where your opponent used it/);
  });
});

describe('moving', () => {
  const moving = (piece, rest) =>
    position({ north: { G5: 'auxilia' }, ...rest, south: { F6: piece, E6: 'archers', H8: 'leader' } }).order('F6');

  test.each([
    ['auxilia', {}, 'F9', /^A2.1 Too far: Auxilia can move 2 hexes/],
    ['leader', {}, 'B6', /^A5.4 Too far: Leader can move 3 hexes/],
    ['auxilia', {}, 'E6', /^A5.1 E6 already holds a unit/],
    ['auxilia', {}, 'D6', /^A5.1 Pieces or terrain block every way/],
    ['auxilia', {}, 'G5', /^A3.2 All moves come before any combat/],
    ['auxilia', { lake: ['F7'] }, 'F7', /^A13.2 Auxilia cannot enter F7 \(Lake\)/],
    ['war-machine', { marsh: ['F7'] }, 'F7', /^A13.2 War machine cannot enter F7 \(Marsh\)/],
    ['auxilia', { marsh: ['F6'] }, 'F8', /^A13.3 .*one hex only/],
    ['warriors', {}, 'F8', /^A2.4 .*only to end beside an enemy/],
    ['camels + leader', {}, 'H8', /^A5.2 Two leaders/],
    ['leader', {}, 'H8', /^A5.4 Two leaders/],
  ])('%s with %j to %s', (piece, terrain, to, words) => {
    expect(moving(piece, terrain).refusal('F6', to)).toMatch(words);
  });

  test('a piece with no order, or no move left', () => {
    const battle = position({ south: { F6: 'auxilia', G6: 'auxilia', H6: 'auxilia', E6: 'leader', F8: 'auxilia' } });
    battle.order('F6', 'G6', 'H6', 'E6').move('G6', 'G5').move('E6', 'F6');
    expect(battle.refusal('F8')).toMatch(/^A3.2 .*no order/);
    expect(battle.refusal('G5')).toMatch(/^A3.3 .*already moved/);
    expect(battle.refusal('F6')).toMatch(/^A5.4 .*cannot move again/);
  });

  test('a piece’s own hex is not refused as occupied', () => {
    expect(moving('auxilia').refusal('F6', 'F6')).toBeUndefined();
    expect(moving('leader').refusal('F6', 'F6')).toBeUndefined();
  });

  test('a card that shortens the move is named as the cause', () => {
    const battle = position({ south: { F6: 'archers' } }).play('line-advance');
    expect(battle.pick('F6').refusal('F6', 'F8')).toMatch(/^A4.19 Too far: Archers can move 1 hex/);
  });
});

describe('fighting', () => {
  const why = (battle, from = 'F7', to = 'F5') => {
    expect(battle.targets(from)).not.toContain(to);
    return battle.refusal(from, to);
  };

  test('range, contact and sight', () => {
    expect(why(shot('camels', 'auxilia'))).toMatch(/^A7.1 .*only attack a neighbouring hex/);
    expect(why(shot('auxilia', 'auxilia'), 'F7', 'M1')).toMatch(/^A6.1 Out of range: M1 is 10 hexes away.* reach 2/);
    expect(why(shot('archers', 'auxilia', { north: { G7: 'auxilia' } }))).toMatch(/^A6.1 .*beside an enemy unit/);
    expect(why(shot('archers', 'auxilia', { forest: ['E6', 'F6'] }))).toMatch(/^A6.4 .* by (E6, F6|F6, E6)/);
    expect(why(shot('archers', 'auxilia', { hill: ['E6', 'F6'] }))).toMatch(/^A6.6 Sight is blocked/);
    const edge = position({ south: { A5: 'archers' }, north: { A3: 'auxilia' }, forest: ['A4'] });
    expect(why(edge, 'A5', 'A3')).toMatch(/the edge of the field/);
  });

  test('the card', () => {
    expect(why(shot('horse-archers', 'auxilia').play('gallop'))).toBe('A4.21 This card allows no firing.');
    expect(why(melee('archers', 'auxilia').play('volleys'), 'F6')).toBe('A4.15 This card allows no close combat.');
  });

  test('what the unit has done this turn', () => {
    expect(why(shot('archers', 'auxilia').fire('F7', 'F5', 'KK'))).toMatch(/^A3.3 .*already fought/);
    expect(why(shot('auxilia', 'auxilia').move('F7', 'G6'), 'G6')).toMatch(/^A2.1 .*moved too far/);
    const wooded = shot('camels', 'auxilia', { forest: ['F6'] }).move('F7', 'F6');
    expect(why(wooded, 'F6')).toMatch(/^A13.2 .*entering F6 \(Forest\)/);
    const encamped = shot('archers', 'auxilia', { camp: ['G7'] }).move('F7', 'G7');
    expect(why(encamped, 'G7')).toMatch(/^A13.1 .*no dice/);
  });

  test('a leader', () => {
    expect(why(melee('leader', 'auxilia'), 'F6')).toMatch(/^A11.4 Leaders never fight/);
  });
});

test('falling back', () => {
  expect(melee('auxilia', 'auxilia').attack('F6', 'F5', 'FKK').refusal('E5')).toMatch(/^A9.4 A retreat goes/);
  expect(melee('auxilia', 'archers').declare('F6', 'F5').choose('evade', 'KKK').refusal('E4')).toMatch(/^A8.3/);
  expect(melee('auxilia', 'leader').attack('F6', 'F5', 'LLL').refusal('E5')).toMatch(/^A11.5/);
  expect(melee('auxilia', 'leader').attack('F6', 'F5', 'FLL').refusal('E4')).toMatch(/^A11.7/);
});

test('momentum', () => {
  const battle = melee('medium-cavalry', '1 auxilia', { north: { E4: 'auxilia' } }).attack('F6', 'F5', 'LKK');
  expect(battle.refusal('G5')).toMatch(/^A12.1 .*only into F5/);
  expect(battle.choose('advance F5').refusal('F3')).toMatch(/^A12.2 .*one hex/);
  expect(battle.choose('decline').refusal('M1')).toMatch(/^A12.3 .*beside F5/);
});

test('a rampage', () => {
  const battle = melee('auxilia', 'elephants', { north: { E5: 'auxilia' } }).attack('F6', 'F5', 'FKK');
  expect(battle.refusal('M1')).toMatch(/^A10.5 .*each/);
});

test('a defender who clicks a rear hex is told why he cannot evade', () => {
  const why = (...setup) =>
    melee(...setup)
      .declare('F6', 'F5')
      .refusal('E4');
  expect(why('camels', 'heavy-cavalry')).toBe('A8.1 Heavy cavalry can evade only foot and elephants, not Camels.');
  expect(why('camels', 'archers', { lake: ['E4', 'F4'] })).toMatch(/^A8.1 .*no rear hex/);
  expect(why('camels', 'archers')).toMatch(/^A15.6 .*stands or evades/);
});
