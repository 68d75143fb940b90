import { describe, expect, test } from 'vitest';
import { melee, position } from './position';

/** South's unit has destroyed the one at F5, and has another at E4 to go for. */
const won = (attacker, dice, { north, ...rest } = {}) =>
  melee(attacker, '1 auxilia', { north: { E4: '1 auxilia', ...north }, ...rest }).attack('F6', 'F5', dice);

describe('A12.1: advance', () => {
  test('follows a retreat too, is optional, and takes the leader along', () => {
    const battle = melee('auxilia + leader', 'auxilia').attack('F6', 'F5', 'FMM').choose('fallBack E4');
    expect(battle.choices).toEqual(['advance F5', 'decline']);
    expect(battle.choose('advance F5').at('F5')).toBe('4 auxilia + leader');
  });

  test('waits for the beaten unit’s leader to leave', () => {
    const battle = melee('auxilia', '1 auxilia + leader').attack('F6', 'F5', 'LMM L');
    expect([battle.asked, battle.choose('fallBack F3').asked]).toEqual(['leaderEvades', 'advance']);
  });

  test('lapses if a fleeing friendly leader has taken the hex', () => {
    const battle = melee('auxilia', 'elephants', { south: { F3: '1 auxilia + leader' }, lake: ['F4', 'E3'] });
    battle.attack('F6', 'F5', 'FFK KK L');
    expect(battle.choose('fallBack F5', 'L').choices).toEqual(['finish']);
  });

  test('follows a unit destroyed by its blocked retreat', () => {
    expect(melee('auxilia', '1 auxilia', { lake: ['E4', 'F4'] }).attack('F6', 'F5', 'FMM').ways).toEqual(['F5']);
  });
});

describe('A12.2: the cavalry’s further step', () => {
  test('goes in any direction that movement allows', () => {
    const battle = won('medium-cavalry', 'LMM', { south: { E5: 'archers', E6: 'leader' }, lake: ['F4'] });
    expect(battle.choose('advance F5').ways).toEqual(['E6', 'F6', 'G5']);
    expect(battle.choose('advance E6').at('E6')).toBe('3 medium-cavalry + leader');
  });

  test('into a forest forbids the bonus combat', () => {
    const battle = won('medium-cavalry', 'LMM', { forest: ['F4'] }).choose('advance F5');
    expect(battle.choose('advance F4').choices).toEqual(['finish']);
  });
});

describe('A12.3: bonus combat', () => {
  test('may be against any neighbour, a lone leader too, and may be declined', () => {
    const battle = won('camels', 'LMM', { north: { G5: 'leader' } }).choose('advance F5');
    expect(battle.choices).toEqual(['attack F5 E4', 'attack F5 G5', 'decline']);
  });

  test('needs an attached leader for basic troops; one alongside is not enough', () => {
    expect(won('auxilia', 'LMM', { south: { G5: 'leader' } }).choose('advance F5').choices).toEqual(['finish']);
  });

  test('winning it allows an advance, and no further step or combat', () => {
    const battle = won('medium-cavalry', 'LMM', { north: { E3: 'auxilia' } }).choose('advance F5');
    battle.choose('decline').attack('F5', 'E4', 'LMM');
    expect(battle.choose('advance E4').choices).toEqual(['finish']);
  });

  test('its target may evade or battle back', () => {
    const pressed = () => won('camels', 'LMM', { north: { E4: 'archers' } }).choose('advance F5');
    expect(pressed().declare('F5', 'E4').choices).toEqual(['evade', 'stand']);
    expect(pressed().attack('F5', 'E4', 'MMM').asked).toBe('battleBack');
  });

  test('is never a shot', () => {
    const battle = won('horse-archers', 'LM', { north: { E4: 'leader', F3: 'auxilia' } }).choose('advance F5');
    expect(battle.choose('decline').choices).toEqual(['attack F5 E4', 'decline']);
  });
});

describe('A12.4: terrain', () => {
  test('a unit that moved into a ford this turn does not advance; one that began there does', () => {
    const moved = position({ south: { F7: 'auxilia' }, north: { F5: '1 auxilia' }, ford: ['F6'] }).move('F7', 'F6');
    expect(moved.attack('F6', 'F5', 'LM').choices).toEqual(['finish']);
    expect(won('auxilia', 'LM', { ford: ['F6'] }).ways).toEqual(['F5']);
  });

  test('cavalry that advance into a ford may fight again, but go no further', () => {
    const battle = won('medium-cavalry', 'LM', { ford: ['F5'] }).choose('advance F5');
    expect(battle.asked).toBe('bonusCombat');
    expect(battle.attack('F5', 'E4', 'LM').choices).toEqual(['finish']);
  });

  test.each([
    ['medium-cavalry', 'forest', 'fight'],
    ['medium-cavalry', 'broken-ground', 'fight'],
    ['heavy-infantry + leader', 'forest', 'fight'],
    ['heavy-infantry + leader', 'broken-ground', 'bonusCombat'],
    ['warriors', 'forest', 'bonusCombat'],
  ])('after %s advance into %s comes: %s', (attacker, terrain, next) => {
    expect(won(attacker, 'LM', { [terrain]: ['F5'] }).choose('advance F5').asked).toBe(next);
  });

  test('cavalry leaving a marsh get no further step, but keep the bonus combat', () => {
    expect(won('medium-cavalry', 'LM', { marsh: ['F6'] }).choose('advance F5').asked).toBe('bonusCombat');
  });
});
