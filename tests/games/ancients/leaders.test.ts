import { describe, expect, test } from 'vitest';
import { melee, position, shot } from './position';

/** North's lone leader at F5 has been missed, with or without a flag. */
const missed = (around, dice = 'LLL') => melee('auxilia', 'leader', around).attack('F6', 'F5', dice);

describe('checks', () => {
  test('A11.1: there is none without a lost block', () => {
    expect(melee('auxilia', 'cataphracts + leader').attack('F6', 'F5', 'SKK').asked).toBe('battleBack');
  });

  test('A11.1: a blocked retreat and a marsh call for one', () => {
    const blocked = melee('auxilia', 'auxilia + leader', { lake: ['E4', 'F4'] }).attack('F6', 'F5', 'FKK');
    expect(blocked.choose('ignore 0', 'KK').at('F5')).toBe('3 auxilia');
    const bogged = position({ south: { F6: 'auxilia + leader' }, marsh: ['F5'] }).move('F6', 'F5', 'L KK');
    expect([bogged.at('F5'), bogged.banners.north]).toEqual(['3 auxilia', 1]);
  });

  test.each(['L', 'M', 'H', 'S', 'F'])('A11.2: when his unit dies, %s on one die lets him evade freely', (face) => {
    expect(melee('auxilia', '1 auxilia + leader').attack('F6', 'F5', `LFF ${face}`).ways).toContain('E4');
  });

  test('A11.2: a helmet kills him', () => {
    expect(shot('archers', '1 auxilia + leader').fire('F7', 'F5', 'LS K').banners.south).toBe(2);
  });

  test('A11.3: each attack is a new roll', () => {
    const battle = melee('auxilia', 'auxilia + leader', { south: { E6: 'auxilia' } }).order('F6', 'E6');
    battle.attack('F6', 'F5', 'LKK KL').choose('decline');
    expect(battle.attack('E6', 'F5', 'LKK KK').at('F5')).toBe('2 auxilia');
  });

  test('A11.3: a leader who checked in a rampage checks again for the battle back', () => {
    const battle = melee('auxilia + leader', 'elephants', { lake: ['E4', 'F4'] }).attack('F6', 'F5', 'FMM LM KL');
    expect(battle.choose('battleBack', 'LMM KK').at('F6')).toBe('2 auxilia');
  });

  test('A11.3: hits and the marshes of their retreat share one check', () => {
    const battle = melee('auxilia', 'archers + leader', { marsh: ['E4', 'E3'], lake: ['F4', 'F3'] });
    battle.attack('F6', 'F5', 'LFK KL').choose('ignore 0', 'L L');
    expect(battle.at('E3')).toBe('1 archers + leader');
  });
});

describe('a lone leader', () => {
  test('A11.4: dies on any helmet, and his killer does not advance', () => {
    const battle = melee('medium-cavalry', 'leader').attack('F6', 'F5', 'FKL');
    expect([battle.banners.south, battle.choices]).toEqual([1, ['finish']]);
  });

  test('A11.4: never fights', () => {
    expect(melee('leader', 'auxilia').targets('F6')).toEqual([]);
  });

  test('A11.5: passes friends, may join a unit, and cannot end with a leader', () => {
    const around = { north: { E4: 'auxilia', E3: 'auxilia + leader', E2: 'leader' }, lake: ['F4', 'F3'] };
    expect(missed(around).ways).toEqual(['D2', 'E4']);
    expect(missed(around).choose('fallBack E4').at('E4')).toBe('4 auxilia + leader');
  });

  test('A11.5: passes a lone enemy leader and stopping terrain freely', () => {
    const battle = missed({ south: { E4: 'leader' }, lake: ['F4'], forest: ['E3', 'F3'] });
    expect(battle.ways).toEqual(['D2', 'E2', 'E3', 'F2', 'F3']);
    expect(battle.choose('fallBack D2').at('D2')).toBe('leader');
  });

  test('A11.5: dies with no way out', () => {
    expect(missed({ lake: ['E4'], 'steep-hill': ['F4'] }).banners.south).toBe(1);
    expect(missed({ south: { E4: 'archers' }, lake: ['F4', 'E3', 'F3'] }).banners.south).toBe(1);
  });

  test.each([
    ['F3', 'F4', true],
    ['F4', 'F5', false],
  ])('A11.5: from %s, may leave the field if the step off is among his three', (hex, from, may) => {
    const battle = position({ south: { [from]: 'auxilia' }, north: { [hex]: 'leader' } }).attack(from, hex, 'LLL');
    expect(battle.choices.includes('leaveField')).toBe(may);
  });
});

describe('A11.6: escape', () => {
  const through = (captor, rest) => ({ south: { E4: captor }, lake: ['F4', 'F3'], ...rest });

  test.each([
    ['heavy-infantry', 'LLLLL'],
    ['heavy-chariots', 'LLLL'],
    ['warriors', 'LLLL'],
    ['3 warriors', 'LLL'],
    ['elephants', 'S'],
  ])('%s roll %s', (captor, dice) => {
    expect(missed(through(captor)).choose('fallBack E3', dice).at('E3')).toBe('leader');
  });

  test.each(['forest', 'camp'])('a %s takes no dice away, and a card adds none', (terrain) => {
    const battle = melee('auxilia', 'leader', through('medium-infantry', { [terrain]: ['E4'] }));
    battle.play('surge', 'LMSSS').order('F6', 'E4').attack('F6', 'F5', 'LLLL');
    expect(battle.choose('fallBack E3', 'LLLL').at('E3')).toBe('leader');
  });

  test('each unit on the way rolls, until one kills him', () => {
    const gauntlet = { south: { E4: 'archers', E3: 'auxilia' }, lake: ['F4', 'F3'] };
    expect(missed(gauntlet).choose('fallBack D2', 'FF LLK').banners.south).toBe(1);
    expect(missed(gauntlet).choose('fallBack D2', 'KL').banners.south).toBe(1);
  });

  test('of two ways to a hex, he takes the one with fewer dice', () => {
    const battle = missed({ south: { E4: 'heavy-infantry', F4: 'archers' } });
    expect(battle.choose('fallBack F3', 'LL').at('F3')).toBe('leader');
  });

  test('he can be caught on his way off the field', () => {
    const south = { F3: 'auxilia', F1: 'archers' };
    const battle = position({ south, north: { F2: 'leader' }, lake: ['G1'] }).attack('F3', 'F2', 'LLL KL');
    expect(battle.banners.south).toBe(1);
  });
});

describe('A11.7: a flagged leader', () => {
  test('may stop sooner only by joining a unit', () => {
    expect(missed({ north: { E4: 'auxilia' } }, 'FLL').ways).toEqual(['D2', 'E2', 'E4', 'F2', 'G2']);
  });

  test('goes as far as he can, at no cost, and more flags add nothing', () => {
    const battle = missed({ lake: ['D2', 'E2', 'F2', 'G2'] }, 'FFF');
    expect(battle.ways).toEqual(['E3', 'F3', 'G3']);
    expect(battle.choose('fallBack F3').banners.south).toBe(0);
  });

  test('near his baseline must leave the field, or join a unit', () => {
    const battle = position({ south: { F4: 'auxilia' }, north: { F3: 'leader', F1: 'auxilia' } });
    expect(battle.attack('F4', 'F3', 'FLL').choices).toEqual(['fallBack F1', 'leaveField']);
  });
});
